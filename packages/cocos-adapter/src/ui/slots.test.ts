import { expect, test, vi } from "vitest";
import { createSlots } from "./slots";

test("a watcher hears of its own slot until it stops", () => {
  const slots = createSlots(vi.fn(), { "room.table": "felt" });
  const show = vi.fn();
  const stop = slots.watch("room.table", show);
  slots.fill("lobby.side", "advert");
  slots.fill("room.table", undefined);
  stop();
  slots.fill("room.table", "late");
  expect(show.mock.calls).toEqual([["felt"], [undefined]]);
});

test("a name that is not in the contract is logged", () => {
  const log = vi.fn();
  createSlots(log, { "room.tabel": "felt" });
  expect(log).toHaveBeenCalledWith({ code: "ui", message: 'There is no slot "room.tabel".' });
});
