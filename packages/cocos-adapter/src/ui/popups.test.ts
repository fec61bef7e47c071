import { expect, test, vi } from "vitest";
import { manualClock } from "../testing";
import { createPopups } from "./popups";

test("the newest three toasts show for three seconds, and a repeat starts its time again", () => {
  const clock = manualClock();
  const popups = createPopups(clock, vi.fn());
  for (const text of "abcd") popups.toast(text);
  clock.advance(2000);
  popups.toast("b");
  expect(popups.toasts.value).toEqual(["c", "d", "b"]);
  clock.advance(1000);
  expect(popups.toasts.value).toEqual(["b"]);
  clock.advance(2000);
  expect(popups.toasts.value).toEqual([]);
});

test("dialogs take turns, a double tap answers one, and dismissing answers no to the rest", async () => {
  const popups = createPopups(manualClock(), vi.fn());
  const shown = [];
  popups.current.subscribe((dialog) => shown.push(dialog?.text));
  const answers = ["a", "b", "c"].map((text) => popups.dialog({ text }));
  const { answer } = popups.current.value;
  answer(true);
  answer(true);
  popups.dismissDialogs();
  expect(await Promise.all(answers)).toEqual([true, false, false]);
  expect(shown).toEqual([undefined, "a", "b", undefined]);
});
