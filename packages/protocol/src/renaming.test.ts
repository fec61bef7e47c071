import { expect, test } from "vitest";
import { renaming } from "./renaming";

test.each([
  [{ fields: { playerid: "uid", ownerid: "uid" } }, '"playerid" and "ownerid" cannot both become "uid"'],
  [{ rpcs: { create_room: "sit", join_room: "sit" } }, '"create_room" and "join_room" cannot both become "sit"'],
])("%j could not be read back, and is refused", (names, message) => {
  expect(() => renaming(names)).toThrow(message);
});
