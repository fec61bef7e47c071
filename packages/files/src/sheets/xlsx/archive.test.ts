import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { openArchive } from "./archive";

test("a part with one digit damaged is refused, not read as another number", () => {
  const bytes = Buffer.from(zipSync({ "sheet.xml": Buffer.from("<v>60</v>") }, { level: 0 }));
  expect(String(openArchive(bytes, "pool.xlsx").read("sheet.xml"))).toBe("<v>60</v>");
  bytes.write("9", bytes.indexOf("<v>60") + 3);
  expect(() => openArchive(bytes, "pool.xlsx").read("sheet.xml")).toThrow(/checksum of sheet.xml/);
});
