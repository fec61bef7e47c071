import { expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const BANNER = example("gacha-banner.yaml");
const disclose = (...more) => dice("odds", BANNER, "--disclosure", "md", ...more);

test.each([
  ["names.json", '{"five_star": "星5", "banner": null}'],
  ["names.yaml", "five_star: { en: Hero, ja: 星5 }"],
  ["names.csv", "\uFEFFKey;Name;ja-JP;Notes\r\nfive_star;Hero;星5;the top prize\r\ngems;;;\r\n"],
])("display names come from %s, and what lacks one is told", async (name, text) => {
  const { code, out, err } = await disclose("--lang", "ja", "--names", folder({ [name]: text })(name));
  expect([code, err]).toEqual([0, "No display name in ja for 3 keys: heroes, gems, banner\n"]);
  expect(out).toContain("| 星5 | 0.6% | 1.61% |");
});

test("a sheet of faces gives its names, and a later file adds to them", async () => {
  const more = folder({ "more.yaml": "dragon: { ko: 해룡 }" })("more.yaml");
  const names = ["--names", example("box-gacha-prizes.csv"), "--names", more];
  const { out } = await dice("odds", example("box-gacha.yaml"), "--disclosure", "csv", "--lang", "ko", ...names);
  expect(out).toMatch(/,해룡,.*,1,2\.00%,3\.92%\r\n.*,Chest of gems,/);
});

test("bad names and languages are refused with their cause", async () => {
  const at = folder({ "list.yaml": "five_star: [a]", "bare.csv": "id,text\nfive_star,Hero" });
  expect((await disclose("--names", at("list.yaml"))).err).toMatch(/list\.yaml:1:1.*Expected a name/);
  expect((await disclose("--names", at("bare.csv"))).err).toMatch(/bare\.csv.*No row has the header key/);
  expect(await disclose("--names", at("absent.csv"))).toMatchObject({
    out: "",
    err: expect.stringContaining("absent.csv"),
  });
  expect(await disclose("--lang", "fr")).toMatchObject({ code: 2, out: "" });
  expect((await dice("odds", BANNER, "--lang", "ja")).err).toContain("go with --disclosure");
});
