import { decodeFrame, type Envelope, encodeFrame, labelOf, type WireProfile } from "@dice/protocol";
import type { Host, Socket } from "./host";
import type { Timing } from "./timing";

/** Where and how to connect. */
export interface ConnectionOptions extends Host {
  readonly servers: readonly string[];
  readonly profile: WireProfile;
  readonly timing: Timing;
}

/** What the layer above hears. */
export interface ConnectionListener {
  /** A socket opened to the server at this index. */
  opened(server: number): void;
  /** A socket ended or never opened, and another will be tried. `failures` counts since the last `confirm`. */
  lost(failures: number): void;
  received(envelope: Envelope): void;
}

function ignore(): void {}

/**
 * One link that outlives its sockets. It trusts nothing about them: the first error or close is final, whatever an
 * old socket says later is ignored, and silence is a failure too.
 */
export class Connection {
  private readonly options: ConnectionOptions;
  private readonly listener: ConnectionListener;
  private state: "stopped" | "waiting" | "connecting" | "open" = "stopped";
  private socket: Socket | undefined;
  /** Each state has one timer: the retry, the connect time-out or the watchdog. */
  private cancelTimer: () => void = ignore;
  private server = 0;
  private failures = 0;
  private confirmed = false;
  private heardAt = 0;
  private hiddenAt: number | undefined;
  private answerMs: number | null | undefined;
  /** When something must have been heard, since a frame was sent that the server is bound to answer. */
  private dueAt = Infinity;

  constructor(options: ConnectionOptions, listener: ConnectionListener) {
    if (options.servers.length === 0) throw new RangeError("servers is empty; give at least one ws:// or wss:// URL.");
    options.servers.forEach((url, index) => {
      if (!/^wss?:\/\/\S/i.test(url)) throw new RangeError(`servers[${index}] must begin with ws:// or wss://.`);
    });
    this.options = options;
    this.listener = listener;
  }

  /** Connects, and keeps reconnecting until `stop`. */
  start(): void {
    this.stop();
    this.failures = 0;
    this.connect();
  }

  stop(): void {
    const { socket } = this;
    this.cancelTimer();
    this.state = "stopped";
    this.socket = undefined;
    this.confirmed = false;
    this.dueAt = Infinity;
    if (!socket) return;
    // Native builds complain of a null handler, and abort if `close` is passed anything.
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = ignore;
    try {
      socket.close();
    } catch {
      // Some hosts refuse to close a socket that never opened. It is detached all the same.
    }
  }

  /** Says that this server works. Opening proves too little: a server that accepts and hangs up must be backed off. */
  confirm(answerMs?: number | null): void {
    this.answerMs = answerMs;
    this.confirmed = true;
    this.failures = 0;
  }

  /** Gives up on the socket. A confirmed server is tried once more; any other gives way to the next. */
  drop(reason: string): void {
    const { servers, timing, random, log } = this.options;
    log({ code: "link_lost", message: `servers[${this.server}]: ${reason}.` });
    if (!this.confirmed) this.server = (this.server + 1) % servers.length;
    this.stop();
    this.state = "waiting";
    const pass = Math.floor(this.failures++ / servers.length);
    const half = Math.ceil(Math.min(timing.maxRetryMs, timing.retryMs * 2 ** pass) / 2);
    if (this.hiddenAt === undefined) this.setTimer(half + random.int(half + 1), () => this.connect());
    this.listener.lost(this.failures);
  }

  /** Hands an envelope to the socket, or logs why not and returns false. Nothing is ever queued. */
  send(envelope: Envelope): boolean {
    if (this.state !== "open") return this.refuse(envelope, "the link is down");
    let frame: string;
    try {
      frame = encodeFrame(envelope, this.options.profile);
    } catch (cause) {
      return this.refuse(envelope, "it is too long or is not JSON", cause);
    }
    if (!this.write(frame)) return this.refuse(envelope, "the socket failed");
    if (this.confirmed && this.answerMs && this.hiddenAt === undefined) {
      this.dueAt = Math.min(this.dueAt, this.options.clock.now() + this.answerMs);
      this.watch();
    }
    return true;
  }

  /** Logs a send that did not happen. */
  refuse(envelope: Envelope, reason: string, cause?: unknown): false {
    this.options.log({ code: "send_refused", message: `${labelOf(envelope)} was not sent: ${reason}.`, cause });
    return false;
  }

  /** The app went to the background, where timers stall and sockets die: suspends the watchdog and retries. */
  hide(): void {
    this.hiddenAt ??= this.options.clock.now();
    if (this.state !== "connecting") this.cancelTimer();
  }

  /** The app is back. Replaces at once a socket that is gone, or that may have died without a word. */
  show(): void {
    const { hiddenAt, heardAt } = this;
    if (hiddenAt === undefined) return;
    this.hiddenAt = undefined;
    const { clock, timing } = this.options;
    if (this.state === "open") {
      const now = clock.now();
      // Only a frame heard well into the background proves that this host keeps sockets alive there.
      const survives = heardAt - hiddenAt > 2 * timing.backgroundMs && now - heardAt < timing.watchdogMs;
      if (survives || now - hiddenAt < timing.backgroundMs) this.watch();
      else this.drop("the socket may have died in the background");
    }
    if (this.state === "waiting") this.connect();
  }

  private connect(): void {
    const { servers, timing, clock } = this.options;
    let socket: Socket;
    this.state = "connecting";
    try {
      socket = this.options.openSocket(servers[this.server] ?? "");
    } catch (cause) {
      // The host's message may quote the URL, and a URL may hold a credential.
      this.drop(`the host refused to open a socket (${cause instanceof Error ? cause.name : "unknown"})`);
      return;
    }
    this.socket = socket;
    this.setTimer(timing.connectMs, () => this.drop(`no connection within ${timing.connectMs} ms`));
    const ended = (reason: string) => () => {
      if (this.socket === socket) this.drop(reason);
    };
    socket.onerror = ended("the socket failed");
    socket.onclose = ended("the socket closed");
    socket.onopen = () => {
      if (this.socket !== socket || this.state === "open") return;
      this.state = "open";
      this.heardAt = clock.now();
      this.cancelTimer();
      if (this.hiddenAt === undefined) this.watch();
      this.listener.opened(this.server);
    };
    socket.onmessage = (event: { data: unknown }) => {
      if (this.socket === socket) this.receive(event.data);
    };
  }

  private receive(frame: unknown): void {
    const { clock, profile, log } = this.options;
    this.heardAt = clock.now();
    this.dueAt = Infinity;
    const decoded = decodeFrame(frame, profile);
    if (decoded.kind === "envelope") this.listener.received(decoded.envelope);
    else if (decoded.kind === "invalid") log({ code: "invalid_frame", message: decoded.message });
    else if (decoded.control === "heartbeat" && profile.heartbeatReply) this.write(profile.heartbeatReply);
  }

  private write(frame: string): boolean {
    try {
      this.socket?.send(frame);
      return true;
    } catch {
      this.drop("the socket refused a frame");
      return false;
    }
  }

  /** Frames only note the time; the timer works out what is left when it fires. That keeps timers off the hot path. */
  private watch(): void {
    const { clock, timing } = this.options;
    const now = clock.now();
    this.heardAt = Math.min(this.heardAt, now); // The device's clock may have been set back.
    const left = Math.min(this.heardAt + timing.watchdogMs, this.dueAt) - now;
    if (left > 0) this.setTimer(left, () => this.watch());
    else this.drop(`nothing heard for ${now - this.heardAt} ms`);
  }

  private setTimer(delay: number, task: () => void): void {
    this.cancelTimer();
    this.cancelTimer = this.options.clock.after(delay, task);
  }
}
