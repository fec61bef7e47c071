import { expect, test } from "vitest";
import { draftOf, fileTextOf, nextDraft } from "./draft";

const typed = (text) => ({ type: "typed", text });
const disk = (text) => ({ type: "disk", text });

test.each([
  ["an untouched draft follows the file", [disk("b")], "b", false],
  ["edits survive changes on disk", [typed("mine"), disk("b"), disk("c")], "mine", true],
  ["keeping them ends the question", [typed("mine"), disk("b"), { type: "keep-mine" }], "mine", false],
  ["until the file changes again", [typed("mine"), disk("b"), { type: "keep-mine" }, disk("c")], "mine", true],
  ["loading the file takes its text", [typed("mine"), disk("b"), { type: "take-disk" }], "b", false],
  ["saving the edits to the file is no conflict", [typed("x\ny"), disk("\uFEFFx\r\ny"), disk("c")], "c", false],
])("%s", (_name, events, text, asks) => {
  const draft = events.reduce(nextDraft, draftOf("a"));
  expect([draft.text, draft.base !== draft.disk]).toEqual([text, asks]);
});

test("a download has the file's line endings and byte order mark", () => {
  const file = "\uFEFFa\r\nb\r\n";
  expect(fileTextOf(draftOf(file), file)).toBe(file);
});
