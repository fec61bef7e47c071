import { expect, test } from "vitest";
import { createEventBus } from "./event-bus";

test("listeners run in order, past one that throws, and once means once", () => {
  const seen = [];
  const bus = createEventBus(({ code }) => seen.push(code));
  bus.once("constructor", (n) => seen.push(`once ${n}`));
  bus.on("constructor", () => JSON.parse(""));
  bus.on("constructor", (n) => seen.push(n));
  bus.emit("constructor", 1);
  bus.emit("constructor", 2);
  expect(seen).toEqual(["once 1", "listener_failed", 1, "listener_failed", 2]);
});

test("a listener removed during an emit does not run, and one added waits for the next", () => {
  const seen = [];
  const bus = createEventBus(() => {});
  bus.once("x", () => {
    stop();
    bus.on("x", (n) => seen.push(`added ${n}`));
  });
  const stop = bus.on("x", () => seen.push("removed"));
  bus.emit("x", 1);
  bus.emit("x", 2);
  expect(seen).toEqual(["added 2"]);
});
