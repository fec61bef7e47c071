import { readFileSync, symlinkSync } from "node:fs";
import { relative } from "node:path";
import { gameJsonSchema, loadGame } from "@dice/core";
import { CONFIG_MERGING } from "@dice/core/engine";
import { joinPath } from "@dice/formula/runtime";
import { describe, expect, test } from "vitest";
import { folder, inRepo, problemsOf } from "../test/disk";
import { applyOverlay, MAX_LAYERS, makeBuiltText, readGame, writeAtomic } from ".";
import { withValue } from "./document/fields";

const BASE = `cost: { resource: coins, amount: 10 }
diceSets:
  - { diceSetId: main, diceCount: 1, faces: [1, 2, 3] }
  - { diceSetId: box, diceCount: 1, faces: box.csv }
rules:
  - ruleId: high
    when: number_sum > 2
    actions: [{ actionType: grant_reward, params: { amount: 20 } }]
  - { ruleId: low, priority: -1 }
`;
const BOX = "key,weight,reward.amount\ngem,1,5\ndust,9,1\n";

/** An event in a folder of its own, over a base with a sheet. */
const event = (text, others = {}) =>
  folder({
    "base/game.yaml": BASE,
    "base/box.csv": BOX,
    "events/event.yaml": `extends: ../base/game.yaml\n${text}`,
    ...others,
  });
const read = (path) => readGame(path("events/event.yaml"));
const placesOf = async (path, name = "events/event.yaml") =>
  (await problemsOf(() => readGame(path(name)))).map(
    ({ file, line, message }) => `${relative(path(), file)}:${line} ${message.replaceAll(`${path()}/`, "")}`,
  );

describe("applyOverlay", () => {
  const set = (faces) => ({ diceSets: [{ diceSetId: "d", faces }] });
  const rule = (fields) => ({ rules: [{ ruleId: "r", ...fields }] });
  const mode = (payout) => ({ targets: [{ targetKey: "t", modes: [{ modeKey: "m", payout }] }] });
  const table = (...rows) => ({ tables: [{ tableId: "t", rows }] });
  const ids = (...names) => names.map((ruleId) => ({ ruleId }));
  const uniform = { type: "dice:uniform_int", min: 1, max: 2 };

  test.each([
    [
      "objects merge",
      { cost: { resource: "a", amount: 1 } },
      { cost: { amount: 2 } },
      { cost: { resource: "a", amount: 2 } },
    ],
    [
      "fields match in any case",
      { Rules: [{ RuleId: "r", Priority: 1 }] },
      rule({ priority: 2 }),
      { Rules: [{ RuleId: "r", Priority: 2 }] },
    ],
    ["names do not", mode({ Coins: 1 }), mode({ coins: 2, new: true }), mode({ Coins: 1, coins: 2 })],
    ["null drops", mode({ a: 1, b: 2 }), mode({ a: null }), mode({ b: 2 })],
    [
      "entries change in place, go, and come at the end",
      { rules: ids("a", "b", "c") },
      { rules: [{ ruleId: "d" }, { ruleId: "b", priority: 1, remove: false }, { ruleId: "a", remove: true }] },
      { rules: [{ ruleId: "b", priority: 1 }, ...ids("c", "d")] },
    ],
    [
      "an entry that is removed may start afresh",
      rule({ priority: 1 }),
      { rules: [{ ruleId: "r", remove: true }, { ruleId: "r" }] },
      rule({}),
    ],
    ["null drops a whole list", rule({}), { rules: null }, {}],
    ["a series goes on", { rules: ids("tier1") }, { rules: ids("tier2") }, { rules: ids("tier1", "tier2") }],
    [
      "a rule for every roll may be marked",
      rule({}),
      { rules: [{ ruleId: "gift", grant: 1, new: true }] },
      { rules: [{ ruleId: "r" }, { ruleId: "gift", grant: 1 }] },
    ],
    ["a near id may be marked", set(["sr"]), set([{ key: "ssr", new: true }]), set(["sr", { key: "ssr" }])],
    [
      "or take another's place",
      set(["sword"]),
      set([{ key: "swords" }, { key: "sword", remove: true }]),
      set([{ key: "swords" }]),
    ],
    ["so may a column", table({ at: 1, xp: 1 }), table({ at: 1, hp: 2, new: true }), table({ at: 1, xp: 1, hp: 2 })],
    [
      "a list without ids is replaced",
      rule({ actions: [{ a: 1 }, { b: 1 }] }),
      rule({ actions: [{ c: 1 }] }),
      rule({ actions: [{ c: 1 }] }),
    ],
    [
      "so is a matcher",
      rule({ matcher: { minSum: 1 } }),
      rule({ matcher: { maxSum: 2 } }),
      rule({ matcher: { maxSum: 2 } }),
    ],
    ["and a provider", mode({ a: uniform }), mode({ a: { type: "x" } }), mode({ a: { type: "x" } })],
    [
      "faces merge by key",
      set([{ key: "1" }, { key: 2 }]),
      set([{ key: "2", weight: 3 }]),
      set([{ key: "1" }, { key: "2", weight: 3 }]),
    ],
    ["bare faces replace", set([{ key: 1 }]), set([2, { key: 3 }]), set([2, { key: 3 }])],
    ["as does a list of them all", set([1, 2]), set([{ key: 2, weight: 3 }, 1]), set([{ key: 2, weight: 3 }, 1])],
    ["a bare face can be changed", set([1, 2]), set([{ key: 2, weight: 3 }]), set([1, { key: 2, weight: 3 }])],
    ["a repeated one goes whole", set([1, 2, 1]), set([{ key: 1, remove: true }]), set([2])],
    [
      "or takes the weight whole",
      set([1, 2, { key: 1, numberValue: 0 }]),
      set([{ key: 1, weight: 5 }]),
      set([{ key: 1, numberValue: 0, weight: 5 }, 2]),
    ],
    [
      "or keeps its weights",
      set([1, 1]),
      set([{ key: 1, numberValue: 0 }]),
      set(Array(2).fill({ key: 1, numberValue: 0 })),
    ],
    [
      "or its stocks",
      set(Array(2).fill({ key: 1, stock: 4 })),
      set([{ key: 1, weight: 2 }]),
      set(Array(2).fill({ key: 1, stock: 4, weight: 2 })),
    ],
    [
      "rows merge by at",
      table({ at: 1, a: 1 }, { at: 2, a: 1, b: 1 }),
      table({ at: 1, remove: true }, { at: 2, a: 5 }),
      table({ at: 2, a: 5, b: 1 }),
    ],
    [
      "a column may be named remove",
      table({ at: 1, remove: 1 }),
      table({ at: 1, remove: 2 }),
      table({ at: 1, remove: 2 }),
    ],
  ])("%s", (_, base, overlay, expected) => {
    const before = structuredClone([base, overlay]);
    expect(applyOverlay(base, { extends: "anywhere", ...overlay })).toStrictEqual(expected);
    expect([base, overlay]).toEqual(before);
  });

  const params = (fields) => ({ targets: [{ targetKey: "t", modes: [{ modeKey: "m", params: fields }] }] });

  test.each([
    [set(["rare"]), set([{ key: "Rare" }]), /no key "Rare". Did you mean "rare"\?.*new: true/],
    [set(["007"]), set([{ key: 7 }]), /Did you mean "007"/],
    [set(["gem1", "gem2"]), set([{ key: "gme2" }]), /Did you mean "gem2"/],
    [rule({}), { rules: [{ ruleId: "ｒ", actions: [] }] }, /Did you mean "r"/],
    [{ counters: [{ name: "pity" }] }, { counters: [{ name: "pitty", max: 9 }] }, /Did you mean "pity"/],
    [table({ at: 1, coins: 1 }), table({ at: 1, Coins: 2 }), /Did you mean "coins"/],
    [mode({ pearls: 1 }), mode({ pearl: 2 }), /Did you mean "pearls"/],
    [params({ rounds: 1 }), params({ ruonds: 2 }), /Did you mean "rounds"/],
    [{ inputs: { bet: 1 } }, { inputs: { Bet: 2 } }, /Did you mean "bet"/],
    [rule({}), { rules: [{ ruleId: "jackpot", grant: 500 }] }, /"jackpot".*match every roll.*new: true/],
    [set(["a"]), set([{ key: "a", new: true }]), /already has "a"/],
    [set(["a"]), set([{ key: "a" }, { key: "a" }]), /given twice/],
    [set(["a", "b"]), set([{ key: "a", weight: 4 }, "c"]), /drop "b". Write it as { key: c }/],
    [set(["a"]), set([]), /remove: true.*null/],
    [mode({ a: 1 }), mode({}), /An empty object changes nothing/],
  ])("over %j, %j is refused", (base, overlay, message) => {
    expect(() => applyOverlay(base, overlay)).toThrow(message);
  });

  test("every new id is checked against every known one, or else refused", () => {
    const word = (n) => Array.from(String(n), (digit) => "abcdefghij"[digit].repeat(4)).join("");
    const base = set([...Array.from({ length: 9000 }, (_, n) => word(n)), "sword"]);
    const series = Array.from({ length: 500 }, (_, n) => ({ key: `aaaa${n}` }));
    expect(() => applyOverlay(base, set([...series, { key: "swrod" }]))).toThrow(/Did you mean "sword"/);
    const others = Array.from({ length: 500 }, (_, n) => ({ key: `${"z".repeat(30)}${word(n)}` }));
    expect(() => applyOverlay(base, set(others))).toThrow(/too many new names/);
    const marked = others.map((face) => ({ ...face, new: true }));
    expect(applyOverlay(base, set(marked)).diceSets[0].faces).toHaveLength(9501);
  });

  test("a field named __proto__ stays a field", () => {
    const config = applyOverlay({ inputs: {} }, JSON.parse('{"inputs": {"__proto__": {"a": 1}}}'));
    expect(Object.keys(config.inputs)).toEqual(["__proto__"]);
  });

  test("a sheet that was not read is not lost in silence", () => {
    expect(() => applyOverlay(set("box.csv"), set([{ key: 1 }]))).toThrow(/no list to lay this over/);
  });

  test("loadGame says what to do with an overlay", () => {
    expect(() => loadGame({ extends: "base.yaml" })).toThrow(/readGame or applyOverlay/);
  });

  test("every list of the format whose entries are objects either merges or is known to be replaced", () => {
    function replaced(schema, merging, path) {
      const options = schema?.anyOf ?? schema?.oneOf;
      if (options) return options.flatMap((option) => replaced(option, merging, path));
      if (!merging) return JSON.stringify(schema).includes('"properties"') ? [path.replace(/.*\./, "")] : [];
      if (schema.items) return replaced(schema.items, merging, path);
      return Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
        replaced(field, merging.parts?.[name] ?? merging.each, `${path}.${name}`),
      );
    }
    expect(new Set(replaced({ ...gameJsonSchema(), anyOf: undefined }, CONFIG_MERGING, ""))).toEqual(
      new Set(["dice", "actions", "luckyFilters", "payTable"]),
    );
  });
});

describe("readGame", () => {
  test("gives the game and the hash of the same config written out", async () => {
    const text = readFileSync(inRepo("examples/games/treasure-tide.yaml"), "utf8");
    const flat = folder({
      "a.yaml": text
        .replace("weight: 3", "weight: 6")
        .replace("pearls: 1", "pearls: 3")
        .replace(/^title: .*/m, 'title: { en: "Treasure Tide: Pearl Weekend", zh: 寻宝潮汐：珍珠周末 }'),
    });
    const [{ game, config }, same] = await Promise.all(
      [inRepo("examples/games/treasure-tide-weekend.yaml"), flat("a.yaml")].map((file) => readGame(file)),
    );
    expect([config, game.configHash]).toEqual([same.config, same.game.configHash]);
  });

  test("follows a chain of JSON and YAML, and reads each sheet beside the file that names it", async () => {
    const path = event("diceSets: [{ diceSetId: box, faces: [{ key: gem, weight: 2 }] }]", {
      "events/box.csv": "key\nwrong",
      "top.json": '{"Extends": "events\\\\event.yaml", "tables": [{"tableId": "t", "rows": "t.csv"}]}',
      "t.csv": "at,n\n1,2",
    });
    const { config, files, locate } = await readGame(path("top.json"));
    expect(config.diceSets[1].faces).toEqual([
      { key: "gem", weight: 2, reward: { amount: 5 } },
      { key: "dust", weight: 9, reward: { amount: 1 } },
    ]);
    expect(files).toEqual(["top.json", "events/event.yaml", "base/game.yaml", "t.csv", "base/box.csv"].map(path));
    expect(
      ["diceSets[1].faces[0].weight", "diceSets[1].faces[0].reward.amount", "rules[1].when"].map(locate),
    ).toMatchObject([
      { file: path("events/event.yaml"), line: 2 },
      { file: path("base/box.csv"), cell: "C2" },
      { file: path("base/game.yaml"), line: 9 },
    ]);
  });

  test("an overlay's sheet is the whole list, and in its base's encoding unless it names one", async () => {
    const path = event("diceSets: [{ diceSetId: box, faces: box.csv }]", {
      "base/game.yaml": `sheetEncoding: windows-1252\n${BASE}`,
      "events/box.csv": Buffer.from("key\népée", "latin1"),
    });
    expect((await read(path)).config.diceSets[1].faces).toEqual([{ key: "épée" }]);
  });

  test("an overlay may call a column of its base's sheet that the base does not", async () => {
    const path = event("cost: { amount: t_entry_fee(1) }", {
      "base/game.yaml": `${BASE}tables: [{ tableId: t, rows: t.csv }]`,
      "base/t.csv": "at,Entry Fee\n1,7",
    });
    expect((await read(path)).config.tables[0].rows).toEqual([{ at: 1, entry_fee: 7 }]);
  });

  test("names the file and the line of each problem, though entries have moved", async () => {
    const path = event(
      "rules:\n  - { ruleId: high, remove: true }\n  - { ruleId: added, priorty: 1 }\ndiceSets: [{ diceSetId: main, remove: true }]",
      { "base/game.yaml": BASE.replace("-1", "last"), "base/box.csv": BOX.replace("9", "") },
    );
    expect(await placesOf(path)).toEqual([
      expect.stringMatching(/^events.event.yaml:4 Unknown field "priorty"/),
      expect.stringMatching(/^base.game.yaml:9 Expected a number/),
      expect.stringMatching(/^base.box.csv:3 /),
    ]);
  });

  test.each([
    ["rules: [{ ruleId: hihg, remove: true }]", /:2 This cannot be removed.*Did you mean "high"/],
    ["rules: [{ ruleId: High, priority: 1 }]", /:2 The base has no ruleId "High". Did you mean "high"/],
    ["diceSets: [{ diceSetId: crate, faces: [{ key: gem, remove: true }] }]", /:2 .*id of the entry that holds/],
    ["rules: [{ remove: true }]", /:2 The field "ruleId" is missing/],
    ["rules: [{ priority: 1 }]", /:2 The field "ruleId" is missing/],
    ["rules: [{ ruleId: low, remove: yes }]", /:2 Expected true or false/],
    ["rules:\n  - { ruleId: low, priority: 1 }\n  - { ruleId: low, priority: 2 }", /event.yaml:4 .*"low"/],
    ["rules:\n  # - { ruleId: low, priority: 1 }", /:2 "rules" has no value.*To drop the base's, write null/],
    ["cost: { amount: 1, Amount: 2 }", /:2 The field "Amount" is given twice/],
    ["diceSets: [{ diceSetId: main, faces: [{ key: 1, remove: true }, 4] }]", /:2 A list with a bare face/],
  ])("refuses %j", async (text, expected) => {
    expect(await placesOf(event(text))).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ["b.yaml", {}, "a.yaml:1 b.yaml: Cannot read this file: there is no such file or folder."],
    ["a.yaml", {}, "a.yaml:1 A config cannot extend itself: a.yaml → a.yaml."],
    [
      "b.yaml",
      { "b.yaml": "\nextends: ./a.yaml" },
      "b.yaml:2 A config cannot extend itself: a.yaml → b.yaml → a.yaml.",
    ],
    ["[b.yaml, c.yaml]", {}, "a.yaml:1 Expected the path of one config, found a list."],
    ["b.yaml", { "b.yaml": "- 1" }, "a.yaml:1 b.yaml holds a list, not a config."],
    ["b.csv", { "b.csv": BOX }, "a.yaml:1 b.csv is a sheet. Only a JSON or YAML config can be extended."],
    ["b.yaml", { "b.yaml": "a: 1\na: 2" }, 'b.yaml:2 The key "a" is given twice in one object.'],
  ])("refuses the base %s of %j", async (base, others, expected) => {
    expect(await placesOf(folder({ "a.yaml": `extends: ${base}`, ...others }), "a.yaml")).toEqual([expected]);
  });

  test("refuses a circle through a link, and a built game", async () => {
    const { game } = await read(event(""));
    const path = folder({
      "a.yaml": "extends: loop/a.yaml",
      "b.yaml": "extends: c.json",
      "c.json": makeBuiltText(game, ""),
    });
    symlinkSync(path(), path("loop"), "junction");
    expect(await placesOf(path, "a.yaml")).toEqual([expect.stringContaining("cannot extend itself")]);
    expect(await placesOf(path, "b.yaml")).toEqual([expect.stringContaining("the config that it was built from")]);
  });

  test("takes as many files as the docs say, and no more", async () => {
    const chain = Array.from({ length: MAX_LAYERS }, (_, n) => [`${n + 1}.yaml`, `extends: ${n}.yaml`]);
    const path = folder({ "0.yaml": BASE, "box.csv": BOX, ...Object.fromEntries(chain) });
    expect((await readGame(path(`${MAX_LAYERS - 1}.yaml`))).config).toEqual((await readGame(path("0.yaml"))).config);
    expect(await placesOf(path, `${MAX_LAYERS}.yaml`)).toEqual([expect.stringMatching(/^1.yaml:1 .*limit of 16/)]);
    expect(readFileSync(inRepo("docs/overlays.md"), "utf8")).toContain(`${MAX_LAYERS} files`);
  });
});

describe("an edit", () => {
  test.each([
    ["cost: { amount: 9 } # cheap\n", "cost.amount", "cost: { amount: 7 } # cheap\n"],
    ["# Nothing yet.\n", "cost.amount", "cost: { amount: 7 }\n# Nothing yet.\n"],
    ["rules:\n  - ruleId: low # last\n", "rules[1].priority", "rules:\n  - ruleId: low # last\n    priority: 7\n"],
    ["rules:\n- ruleId: low\n", "rules[0].priority", "rules:\n- ruleId: low\n- { ruleId: high, priority: 7 }\n"],
    [
      "rules: [{ ruleId: high, remove: true }]",
      "rules[0].priority",
      "rules: [{ ruleId: low, priority: 7 }, { ruleId: high, remove: true }]",
    ],
    [
      "",
      "rules[0].actions[0].params.amount",
      "rules: [{ ruleId: high, actions: [{ actionType: grant_reward, params: { amount: 7 } }] }]\n",
    ],
    ["", "diceSets[1].faces[1].weight", "diceSets: [{ diceSetId: box, faces: [{ key: dust, weight: 7 }] }]\n"],
    ["", "defaultReward.amount", "defaultReward: { amount: 7 }\n"],
  ])("of %j at %s goes into the overlay", async (text, at, expected) => {
    const path = event(text);
    expect(await (await read(path)).edit(at, 7)).toEqual({
      file: path("events/event.yaml"),
      content: `extends: ../base/game.yaml\n${expected}`,
    });
  });

  test("goes into the overlay's own sheet, unless the base reads that too", async () => {
    const own = event("diceSets: [{ diceSetId: box, faces: box.csv }]", { "events/box.csv": BOX });
    expect((await (await read(own)).edit("diceSets[1].faces[1].weight", 7)).file).toBe(own("events/box.csv"));
    const { edit } = await read(event("diceSets: [{ diceSetId: box, faces: ../base/box.csv }]"));
    expect(await problemsOf(() => edit("diceSets[1].faces[1].weight", 7))).toMatchObject([{ code: "cannot-edit" }]);
  });

  test.each(["e.yaml", "e.json"])("of every number of a game in turn, in %s, changes just that", async (name) => {
    const path = folder({
      [name]: `${name === "e.json" ? '{\n  "extends": "g.yaml"\n}' : "extends: g.yaml"}\n`,
      "g.yaml": readFileSync(inRepo("examples/games/treasure-tide.yaml")),
    });
    const numbers = (value, keys) =>
      typeof value === "object"
        ? Object.entries(value).flatMap(([key, part]) =>
            numbers(part, [...keys, Array.isArray(value) ? Number(key) : key]),
          )
        : typeof value === "number" && /priority|weight|amount|coins|max|rolls/.test(keys.at(-1))
          ? [[keys, value]]
          : [];
    let { config } = await readGame(path(name));
    const all = numbers(config, []);
    expect(all.length).toBeGreaterThan(15);
    for (const [keys, value] of all) {
      const { file, content } = await (await readGame(path(name))).edit(joinPath("", ...keys), value + 1);
      expect(file).toBe(path(name));
      writeAtomic(file, content);
      config = withValue(config, keys, value + 1);
    }
    expect((await readGame(path(name))).config).toEqual(config);
  });
});
