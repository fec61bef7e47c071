// Sockets that misbehave as each platform's do. `faults` lists what the client did that the platform forbids.

function base(faults, Class) {
  const socket = Object.assign(new Class(), {
    readyState: 0,
    onopen: null,
    onmessage: null,
    onerror: null,
    onclose: null,
  });
  const end = { socket, sent: [], closed: false, faults };
  end.deliver = (data) => socket.onmessage?.({ data });
  end.open = () => {
    socket.readyState = 1;
    socket.onopen?.({ type: "open" });
  };
  return end;
}

function browser(faults) {
  const end = base(faults, class extends EventTarget {});
  const { socket } = end;
  socket.send = (frame) => {
    if (socket.readyState === 0) throw new Error("InvalidStateError");
    if (socket.readyState === 1) end.sent.push(frame);
  };
  socket.close = () => {
    end.closed = true;
    socket.readyState = 2;
  };
  end.cut = end.refuse = () => {
    socket.readyState = 3;
    socket.onerror?.({ type: "error" });
    socket.onclose?.({ code: 1006 });
  };
  return end;
}

function wechat(faults) {
  const end = base(faults, Object.assign(class {}, { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 }));
  const { socket } = end;
  let dead = false;
  end.open = () => {
    socket.readyState = 1;
    socket.onopen?.();
  };
  socket.send = (frame) => {
    if (typeof frame !== "string") faults.push("sent something other than text");
    if (!dead) end.sent.push(frame);
  };
  socket.close = () => {
    end.closed = true;
  };
  // An error brings no close event and leaves readyState alone; a failed connect reports nothing.
  end.cut = () => {
    dead = true;
    socket.onerror?.({ errMsg: "fail" });
  };
  end.refuse = () => {};
  return end;
}

function native(faults) {
  const end = base(faults, class {});
  const { socket } = end;
  const fire = (name, event) => (socket[name] ? socket[name](event) : faults.push(`${name} was null`));
  socket.send = (frame) => {
    if (typeof frame !== "string") faults.push("abort: sent an object");
    end.sent.push(frame);
  };
  socket.close = (...args) => {
    if (args.length > 0 && args[0] === undefined) faults.push("abort: close(undefined)");
    end.closed = true;
    fire("onclose", { code: 1000 });
  };
  end.deliver = (data) => fire("onmessage", { data });
  end.cut = end.refuse = () => {
    const { onclose } = socket;
    socket.readyState = 3;
    fire("onclose", { code: 1006 });
    fire("onclose", { code: 1006 });
    onclose({ code: 1006 });
  };
  return end;
}

export const socketKinds = { browser, wechat, native };
