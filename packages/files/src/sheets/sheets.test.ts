import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { folder, inRepo, problemsOf } from "../../test/disk";
import { workbook, workbookParts, zip } from "../../test/workbook";
import { readGame, writeAtomic } from "..";
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "./sheet";
import { MAX_UNPACKED_SIZE } from "./xlsx/archive";

const GAME = readFileSync(inRepo("examples/sheets/game.yaml"), "utf8");

function gameWith(content, path = typeof content === "string" ? "pool.csv" : "pool.xlsx") {
  const name = path.replace(/#.*/, "").replace("\\", "/");
  return folder({ "game.yaml": GAME.replace(": pool.csv", `: ${path}`), [name]: content })("game.yaml");
}

const candidates = async (content, path) => (await readGame(gameWith(content, path))).config.luckyCandidates;
const faults = async (content, path) =>
  (await problemsOf(() => readGame(gameWith(content, path)))).map(({ cell, message }) => `${cell ?? "-"} ${message}`);

const HEADER = ["resultKey", "targetKey", "weight"];
const weighted = (delimiter, ...weights) =>
  [HEADER, ...weights.map((weight, i) => [["rocket", "thief"][i], "slap_down", `"${weight}"`])]
    .map((row) => row.join(delimiter))
    .join("\n");
const withWeight = (weight) => ({ rows: [HEADER, ["rocket", "slap_down", weight]] });

test("the example's CSV and xlsx are one game", async () => {
  const csv = await readGame(inRepo("examples/sheets/game.yaml"));
  const xlsx = await readGame(gameWith(readFileSync(inRepo("examples/sheets/pool.xlsx"))));
  expect(xlsx.game.configHash).toBe(csv.game.configHash);
  expect(csv.files).toEqual([inRepo("examples/sheets/game.yaml"), inRepo("examples/sheets/pool.csv")]);
  expect(csv.game.config.luckyCandidates).toMatchObject([
    { resultKey: "rocket", weight: 10, isDefault: true, sourceFilter: [] },
    { weight: 2.5, sourceFilter: ["normal_roll", "free_roll"] },
    { weight: "1 + player_level / 10", minLevel: 5, cooldownRule: { rolls: 20 }, resultSlotCount: 4 },
    { weight: 0.75, enabled: false },
  ]);
});

describe("CSV", () => {
  test.each([
    ["clean", "resultKey,targetKey,weight,enabled,cooldownRule.rolls\nrocket,slap_down,1.5,true,2\n"],
    [
      "from Excel",
      "\uFEFFresultKey,targetKey,weight,enabled,cooldownRule.rolls,,\r\nrocket,slap_down,1.5,TRUE,2,,\r\n,,,,,,\r\n",
    ],
    [
      "from German Excel",
      "sep=;\r\nresultKey;targetKey;weight;enabled;cooldownRule.rolls\r\nrocket;slap_down;1,5;WAHR;2,00",
    ],
    [
      "with a title",
      'The "spring" pool, v2\n\n, Result Key ,TARGET_KEY,Weight,Enabled,Cooldown Rule Rolls\n\n,rocket , "slap_down",1.5,yes,2',
    ],
    [
      "with remarks",
      'resultKey\ttargetKey\tweight\tenabled\tcooldownRule.rolls\t# who\rrocket\tslap_down\t150%\t1\t2\t"a\nb"\r\t\t\t\t\tonly a note',
    ],
  ])("%s", async (_, text) => {
    expect(await candidates(text)).toEqual([
      { resultKey: "rocket", targetKey: "slap_down", weight: 1.5, enabled: true, cooldownRule: { rolls: 2 } },
    ]);
  });

  test.each([
    [",", ["1.125", "2.5"], 1.125],
    [";", ["1,125", "0,750"], 1.125],
    [",", ["1.500", "2,5"], 1500],
    [",", ["0,125"], 0.125],
    [",", ["1,234.5"], 1234.5],
    [";", ["1.234,5"], 1234.5],
    [";", ["1\u00a0234"], 1234],
    [",", ["1,000", "0.5"], 1000],
    [";", ["1.000", "0,5"], 1000],
    [";", ["1,5E+03"], 1500],
    [",", ["1.125E+02"], 112.5],
    [",", ["0.7%"], 0.007],
    [";", ["max(1,5)"], "max(1,5)"],
    [",", ['{""type"": ""saturn:constant"", ""value"": 2}'], { type: "saturn:constant", value: 2 }],
  ])("with %j between cells, %j starts with %j", async (delimiter, weights, value) => {
    expect((await candidates(weighted(delimiter, ...weights)))[0].weight).toEqual(value);
  });

  test.each([
    [",", "1,000", /^C2 "1,000" could be 1000 or 1\./],
    [";", "1.000", /^C2 "1.000" could be 1 or 1000\./],
    [";", "2,500", /could be/],
    // How LibreOffice saves thousands: in German with its default commas, and in English with semicolons.
    [",", "1.500", /could be 1.5 or 1500/],
    [";", "1,125", /could be 1125 or 1.125/],
    [",", "#VALUE!", /^C2 #VALUE! is a spreadsheet error/],
    [";", "#NV", /spreadsheet error/],
    [",", " ", /^C2 The weight cell is empty/],
    [",", "1/2/2027", /holds a date/],
    [",", "2027-01-02", /holds a date/],
    [",", "(5)", /could be negative/],
    [",", "lots", /^C2 Unknown variable "lots"/],
  ])("with %j between cells, %j is refused", async (delimiter, weight, message) => {
    expect(await faults(weighted(delimiter, weight))).toEqual([expect.stringMatching(message)]);
  });

  test("gives the cells' and the game's problems at once, each at its cell", async () => {
    const text = [
      "Pool",
      "resultKey,targetKey,wieght,enabled,cooldownRule.rolls,sourceFilter",
      "rockit,slap_down,1,maybe",
      "",
      ',slap_down,1,,,"a,b"',
      "chest,slap_down,1,,-1,,5",
    ].join("\n");
    expect(await faults(text)).toEqual([
      expect.stringMatching(/^C2 Unknown column "wieght". Did you mean "weight"\?/),
      expect.stringMatching(/^A3 Unknown result "rockit"/),
      'D3 Expected TRUE or FALSE, found "maybe".',
      "A5 The resultKey cell is empty.",
      'F5 Put | between the items of "a,b".',
      "E6 Expected at least 0, found -1.",
      'G6 "5" is in a column that has no header. Head it # to have it ignored.',
    ]);
  });

  test.each([
    ["", "A1 The file is empty."],
    ["a,b\n1,2", "A1 No row has the headers resultKey and targetKey."],
    ["resultKey,weight\nrocket,1", "A1 There is no targetKey column."],
    ["resultKey,targetKey,Target Key", "C1 There are two targetKey columns."],
    ['resultKey,targetKey\nrocket,"slap_down\nthief,x', "B2 The quote that opens this cell is never closed."],
  ])("refuses %j", async (text, message) => {
    expect(await faults(text)).toEqual([message]);
  });

  test("reads to the limits of rows and columns, and no further", async () => {
    const at = (row, column) =>
      `resultKey,targetKey${",".repeat(column - 2)}notes${"\n".repeat(row - 1)}rocket,slap_down${"\n,".repeat(50_000)}`;
    expect(await candidates(at(MAX_SHEET_ROWS, MAX_SHEET_COLUMNS))).toHaveLength(1);
    for (const text of [
      at(MAX_SHEET_ROWS + 1, 3),
      at(MAX_SHEET_ROWS + 9, 3),
      at(2, MAX_SHEET_COLUMNS + 1),
      at(2, MAX_SHEET_COLUMNS + 9),
    ])
      expect(await faults(text)).toEqual([expect.stringMatching(/11000 rows and 256 columns at most/)]);
  });
});

describe("xlsx", () => {
  test.each([
    [{ xml: "<f>0.1+0.2</f><v>0.30000000000000004</v>" }, 0.3],
    [{ attributes: 's="3"', xml: "<v>4</v>" }, 4],
    [{ attributes: 't="inlineStr"', xml: "<is><r><t>1 + </t></r><r><t>2</t></r><rPh><t>x</t></rPh></is>" }, "1 + 2"],
    [" 2.5 ", 2.5],
  ])("reads %j", async (cell, weight) => {
    expect((await candidates(workbook(withWeight(cell))))[0].weight).toBe(weight);
  });

  test.each([
    [{ attributes: 't="e"', xml: "<f>A1*2</f><v>#VALUE!</v>" }, /^C2 #VALUE! is a spreadsheet error/],
    [{ xml: "<f>1+1</f><v/>" }, /^C2 This formula was saved without its value/],
    [{ attributes: 's="1"', xml: "<v>46389</v>" }, /^C2 This cell holds a date/],
    [{ attributes: 's="2"', xml: "<v>46389</v>" }, /^C2 This cell holds a date/],
    [undefined, /^C2 The weight cell is empty/],
  ])("refuses %j", async (cell, message) => {
    expect(await faults(workbook(withWeight(cell)))).toEqual([expect.stringMatching(message)]);
  });

  test("a merged cell belongs to each of its rows", async () => {
    const rows = [
      [...HEADER, "enabled"],
      ["rocket", "slap_down", 1, false],
      ["thief", "slap_down", 1],
    ];
    const merged = await candidates(workbook({ rows, after: '<mergeCells><mergeCell ref="D2:D3"/></mergeCells>' }));
    expect(merged.map(({ enabled }) => enabled)).toEqual([false, false]);
  });

  test("finds the worksheet with the header, and asks if there are two", async () => {
    const [live, draft] = [
      { name: "Live", ...withWeight(1) },
      { name: "Draft", ...withWeight(2) },
    ];
    expect(await candidates(workbook({ rows: [["Read me"]] }, { ...draft, hidden: true }, live))).toMatchObject([
      { weight: 1 },
    ]);
    expect(await faults(workbook(live, draft))).toEqual([expect.stringMatching(/"Live" and "Draft" both/)]);
    expect(await candidates(workbook(live, draft), "data\\pool.xlsx#draft")).toMatchObject([{ weight: 2 }]);
    expect(await faults(workbook(live), "pool.xlsx#Lvie")).toEqual([
      '- Unknown worksheet "Lvie". Did you mean "Live"?',
    ]);
  });

  test("refuses a far cell, a bomb, a bomb that lies about its size, and what is no workbook", async () => {
    const far = workbookParts(withWeight(1));
    far["xl/worksheets/s0.xml"] = far["xl/worksheets/s0.xml"].replace('r="C2"', 'r="XFD1048576"');
    expect(await faults(zip(far))).toEqual([expect.stringMatching(/^XFD1048576 A sheet may have/)]);

    const parts = workbookParts(withWeight(1));
    const declaring = (name, size) => {
      const bytes = Buffer.from(zip({ ...parts, pad: "x" }));
      bytes.writeUInt32LE(size, bytes.lastIndexOf(name) - 22);
      return bytes;
    };
    const room = MAX_UNPACKED_SIZE - Object.values(parts).join("").length;
    expect(await candidates(declaring("pad", room))).toHaveLength(1);
    expect(await faults(declaring("pad", room + 1))).toEqual([expect.stringMatching(/limit of 64 MiB/)]);
    expect(await faults(declaring("xl/worksheets/s0.xml", 10))).toEqual([expect.stringMatching(/too many bytes/)]);
    expect(await faults(Buffer.from("resultKey,targetKey"))).toEqual([expect.stringMatching(/not an xlsx workbook/)]);
  });
});

test("a sheet that is missing or of another kind is told at the config's line", async () => {
  for (const [path, code] of [
    ["none.csv", "unreadable"],
    ["pool.xls", "bad-value"],
  ]) {
    const file = folder({ "game.yaml": GAME.replace(": pool.csv", `: ${path}`) })("game.yaml");
    expect(await problemsOf(() => readGame(file))).toMatchObject([{ code, file, line: 7 }]);
  }
});

describe("editing a cell", () => {
  test.each([
    ['\uFEFF"A, title"\r\nresultKey,targetKey,weight,notes\r\n"rocket",slap_down,@,"a ""b"",\nc"\r\n', 2.5, "2.5"],
    ['notes;resultKey;targetKey;weight\n"x;\ny";rocket;slap_down;@', 2.5, "2,5"],
    ["resultKey;targetKey;weight\nrocket;slap_down;@\n", 1.125, "1,1250"],
    ["resultKey,targetKey,weight\nrocket,slap_down,@\n", 1.125, "1.1250"],
    ['notes,resultKey,targetKey,weight\n\t"x, y",rocket,slap_down,@\n', 2.5, "2.5"],
    ['resultKey,targetKey,notes,weight\nrocket,slap_down,\u00a0"x, y",@\n', 2.5, "2.5"],
    ["resultKey,targetKey,weight\nrocket,slap_down,@\n", "max(1, 2)", '"max(1, 2)"'],
  ])("in %j changes nothing else", async (text, value, written) => {
    const game = gameWith(text.replace("@", "1"));
    const { file, content } = await (await readGame(game)).edit("luckyCandidates[0].weight", value);
    expect(content).toBe(text.replace("@", written));
    writeAtomic(file, content);
    expect((await readGame(game)).config.luckyCandidates[0].weight).toBe(value);
  });

  test("keeps the decimal mark that another cell is read by", async () => {
    const game = gameWith(weighted(",", "0,5", "1.000"));
    const { file, content } = await (await readGame(game)).edit("luckyCandidates[0].weight", 2);
    writeAtomic(file, content);
    expect((await readGame(game)).config.luckyCandidates.map(({ weight }) => weight)).toEqual([2, 1000]);
  });

  test("in a workbook keeps the other cells and parts", async () => {
    const bytes = readFileSync(inRepo("examples/sheets/pool.xlsx"));
    const game = gameWith(bytes);
    const before = await readGame(game);
    const { file, content } = await before.edit("luckyCandidates[2].weight", 7.25);
    writeAtomic(file, content);
    const pool = before.config.luckyCandidates;
    expect((await readGame(game)).config.luckyCandidates).toEqual(pool.with(2, { ...pool[2], weight: 7.25 }));
    const others = (zipped) => ({ ...unzipSync(zipped), "xl/worksheets/sheet1.xml": null });
    expect(others(content)).toEqual(others(new Uint8Array(bytes)));
  });

  test("is refused where a formula may depend on it, or there is no such column", async () => {
    const rows = [HEADER, ["rocket", "slap_down", 40], ["thief", "slap_down", { xml: "<f>100-C2</f><v>60</v>" }]];
    const { edit } = await readGame(gameWith(workbook({ rows })));
    expect(await problemsOf(() => edit("luckyCandidates[0].weight", 1))).toMatchObject([
      { code: "cannot-edit", cell: "C3" },
    ]);
    expect(await problemsOf(() => edit("luckyCandidates[0].minLevel", 1))).toMatchObject([{ code: "cannot-edit" }]);
  });
});
