import { readFileSync } from "node:fs";
import { loadGame } from "@dice/core";
import { describe, expect, test } from "vitest";
import { folder, inRepo, problemsOf } from "../../test/disk";
import { workbook, workbookParts, zip } from "../../test/workbook";
import { makeCsvFile, readGame, writeAtomic } from "..";

const fixture = (name) => readFileSync(inRepo(`packages/files/fixtures/sheets/${name}`));

function gameWith(content, name = typeof content === "string" ? "p.csv" : "p.xlsx", more = "") {
  return folder({ "game.yaml": more + String(fixture("game.yaml")).replace("SHEET", name), [name]: content })(
    "game.yaml",
  );
}

const poolOf = async (file) => (await readGame(file)).config.luckyCandidates;
const weightsOf = async (file) => Object.fromEntries((await poolOf(file)).map((row) => [row.resultKey, row.weight]));
const faultsOf = async (file) =>
  (await problemsOf(() => readGame(file))).map(({ cell, message }) => `${cell ?? "-"} ${message}`);

async function edited(file, path, value) {
  const edit = await (await readGame(file)).edit(path, value);
  writeAtomic(edit.file, edit.content);
  return readFileSync(edit.file);
}

const USUAL = { rocket: 10, thief: 5, chest: 1 };
const HEAD = "resultKey,targetKey,weight\n";
const BODY = "rocket,t,10\nthief,t,5\nchest,t,1\n";
const HEADER = ["resultKey", "targetKey", "weight"];
const merged = (...ranges) => `<mergeCells>${ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells>`;
const percent = (value) => ({ attributes: 's="4"', xml: `<v>${value}</v>` });
const weighted = (...weights) => [HEADER, ...weights.map((weight, i) => [Object.keys(USUAL)[i], "t", weight])];

describe("samples", () => {
  test.each([
    ["luban-commented-row.csv", { rocket: 10, chest: 1 }],
    ["luban.csv", USUAL],
    ["cn-below.csv", USUAL],
    ["merge-hidden-values.xlsx", { rocket: 10, thief: 10, chest: 10 }],
    ["tiny-percent.csv", { rocket: 0.999996, thief: 0.0000025, chest: 0.0000015 }],
    ["totals.xlsx", USUAL],
    ["zip-case.xlsx", USUAL],
  ])("%s", async (name, weights) => {
    expect(await weightsOf(gameWith(fixture(name), name))).toEqual(weights);
  });

  test.each([
    ["formula-placeholder-zero.xlsx", /^C4 This formula was saved without its value\. Open/],
    ["percent-mixed.csv", /^C3 .*5\.1 could be 5\.1% or 510%/],
    ["range-weight.csv", /^C2 "10-20" looks like a range/],
    ["gbk.csv", /not UTF-8.*"sheetEncoding: gbk"/],
    ["header-only.csv", /^A1 There are no candidates/],
  ])("%s is refused", async (name, message) => {
    expect(await faultsOf(gameWith(fixture(name), name))).toEqual([expect.stringMatching(message)]);
  });
});

describe("rows that are no candidates", () => {
  test.each([
    ["types and descriptions above", `结果,目标,权重\nstring,string,int\n${HEAD}${BODY}`],
    ["descriptions above that look like headers", `Result key,Goal,Weight\n${HEAD}${BODY}`],
    ["descriptions alone", `${HEAD}What comes up,Where it leads,Weight (1-100)\n${BODY}`],
    ["descriptions, types and export flags", `${HEAD}结果,目标,权重（万分比）\nstr,str,int32\ncs,cs,s\n\n${BODY}`],
    ["units", `${HEAD},,%\n${BODY}`],
    ["## in the first cell", `${HEAD}## spring\n##rocket,t,99\n${BODY}＃＃key,t,#REF!\n`],
    ["## under no header", `,${HEAD}##,rocket,t,99\n${BODY.replace(/^(?=.)/gm, ",")}`],
    ["Luban's tags", `##,${HEAD}##+,,,\n${BODY.replace(/^(?=.)/gm, "test,")}`],
    ["a heading in a note", `notes,${HEAD}##,rocket,t,99\n${BODY.replace(/^(?=.)/gm, "## Spring,")}`],
    ["totals and subtotals", `${HEAD}rocket,t,10\n小计,,10\nthief,t,5\nchest,t,1\n-,Total:,16\n`],
    ["a sum with no label", `${HEAD}${BODY},,16\n`],
  ])("%s", async (_, text) => {
    expect(await weightsOf(gameWith(text))).toEqual(USUAL);
    const grid = text.split("\n").map((line) => line.split(",").map((cell) => Number(cell) || cell || undefined));
    expect(await weightsOf(gameWith(workbook({ rows: grid })))).toEqual(USUAL);
  });

  test.each([
    ["a misspelt first row", `${HEAD}rockit,tt,10\n`, /^A2 Unknown result/],
    ["one with a formula", `${HEAD}rockit,tt,player_level\nthief,t,1`, /^A2 Unknown result/],
    ["one with a word for a weight", `${HEAD}rockit,t,lots\nthief,t,1`, /^A2 Unknown result/],
    ["one with no weights", "resultKey,targetKey\nrockit,tt\nthief,t", /^A2 Unknown result/],
    ["words further down", `${HEAD}${BODY}a,b,c\n`, /^A5 Unknown result/],
    ["a weight with no keys", `${HEAD}${BODY},,15\n`, /^A5 The resultKey cell is empty/],
    ["a whole row named total", `${HEAD}${BODY}total,t,16\n`, /^A5 Unknown result/],
    ["another mark than ##", `##var,${HEAD}#,rocket,t,10\n`, /^A2 "#" does not switch a row off/],
    [
      "a narrow first column",
      "weight,resultKey,targetKey\n####,rocket,t\n1,thief,t",
      /^A2 #### is a spreadsheet error/,
    ],
    ["every row switched off", `${HEAD}string,string,int\n##rocket,t,1\n`, /no candidates/],
  ])("%s is told, and not skipped", async (_, text, message) => {
    expect((await faultsOf(gameWith(text)))[0]).toMatch(message);
  });
});

describe("merged cells", () => {
  test("headers merged down, beside one of two levels", async () => {
    const rows = [
      [...HEADER, "cooldownRule"],
      [undefined, undefined, "hidden", "rolls", "seconds"],
      ["rocket", "t", 10, 3],
      ["thief", "t", 5, undefined, 60],
    ];
    expect(await poolOf(gameWith(workbook({ rows, after: merged("A1:A2", "B1:B2", "C1:C2", "D1:E1") })))).toEqual([
      { resultKey: "rocket", targetKey: "t", weight: 10, cooldownRule: { rolls: 3 } },
      { resultKey: "thief", targetKey: "t", weight: 5, cooldownRule: { seconds: 60 } },
    ]);
  });

  test("headers merged down beside a description", async () => {
    const rows = weighted(10, 5, 1).toSpliced(1, 0, [undefined, undefined, "权重"]);
    expect(await weightsOf(gameWith(workbook({ rows, after: merged("A1:A2", "B1:B2") })))).toEqual(USUAL);
  });

  test("reach past an empty row, and hide all that they cover", async () => {
    const rows = [[...HEADER, "minLevel"], ["rocket", "t", 10, 7], ["key", "t", 99], [], ["thief", undefined, 5, 8]];
    expect(await poolOf(gameWith(workbook({ rows, after: merged("A2:A3", "B2:B5", "C2:D3") })))).toEqual([
      { resultKey: "rocket", targetKey: "t", weight: 10 },
      { resultKey: "thief", targetKey: "t", weight: 5, minLevel: 8 },
    ]);
  });

  test("that overlap without end are refused", async () => {
    const rows = Object.assign(weighted(1), { 9000: ["thief", "t", 1] });
    const content = workbook({
      rows: Array.from(rows, (row) => row ?? []),
      after: merged(...Array(50).fill("A2:IV9001")),
    });
    expect(await faultsOf(gameWith(content))).toEqual([expect.stringMatching(/merged cells overlap/)]);
  });
});

describe("numbers", () => {
  test.each([
    [
      [percent(0.999996), percent("2.5000000000000002E-6"), percent("1.5E-6")],
      [0.999996, 0.0000025, 0.0000015],
    ],
    [
      [percent(0.9), 0.1, 0],
      [0.9, 0.1, 0],
    ],
    [
      [percent(0.5), "25%", 0],
      [0.5, 0.25, 0],
    ],
    [
      [10, { xml: "<f>0*1</f><v>0</v>" }, "100-99"],
      [10, 0, "100-99"],
    ],
  ])("%j are read", async (cells, weights) => {
    expect(Object.values(await weightsOf(gameWith(workbook({ rows: weighted(...cells) }))))).toEqual(weights);
  });

  test.each([
    [[percent(0.943), 5.1, percent(0.006)], /^C3 Among percentages, 5.1 could be 5.1% or 510%/],
    [[90, percent(0.07), 3], /^C3 Among plain numbers, 7% could be 7 or 0.07/],
    [["10%-20%"], /^C2 .* looks like a range/],
    [["10 ~ 20"], /^C2 .* looks like a range/],
    [["5% + player_level"], /^C2 .* Write 5% as 0.05/],
  ])("%j are refused", async (cells, message) => {
    expect(await faultsOf(gameWith(workbook({ rows: weighted(...cells) })))).toEqual([expect.stringMatching(message)]);
  });
});

describe("encodings", () => {
  const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const noted = `resultKey\ttargetKey\tweight\t备注\r\nrocket\tt\t10\t普通\r\n`;

  test("one that is named is no part of the game or its hash", async () => {
    const { game, config } = await readGame(gameWith(fixture("gbk.csv"), "p.csv", "SheetEncoding: GB2312\n"));
    expect(game.configHash).toBe((await readGame(gameWith(HEAD + BODY))).game.configHash);
    expect(loadGame(config).configHash).toBe(game.configHash);
  });

  test.each([
    ["gbk", fixture("gbk.csv")],
    ["windows-1252", Buffer.from("resultKey;targetKey;weight;notes\r\nrocket;t;10;f\xfcr 5 \x80\r\n", "latin1")],
    ["gbk", Buffer.from(`\uFEFF${noted}`)],
  ])("%s is read, unless a mark says otherwise, and kept by an edit", async (encoding, bytes) => {
    const game = gameWith(bytes, "p.csv", `sheetEncoding: ${encoding}\n`);
    const after = await edited(game, "luckyCandidates[0].weight", 42);
    expect(after.toString("latin1")).toBe(bytes.toString("latin1").replace("10", "42"));
  });

  test.each([wide, (text) => wide(text).swap16()])("UTF-16 is read and kept, in sheets and configs", async (save) => {
    const sheet = gameWith(save(noted), "p.txt");
    expect(await edited(sheet, "luckyCandidates[0].weight", 42)).toEqual(save(noted.replace("10", "42")));
    const config = readFileSync(sheet, "utf8");
    writeAtomic(sheet, save(config));
    const after = await edited(sheet, "targets[0].modes[0].payout.coins", 2);
    expect(after).toEqual(save(config.replace("coins: 1", "coins: 2")));
  });

  test("one that is unknown or wrong is told, and so is a character that it lacks", async () => {
    const gbk = (encoding) => gameWith(fixture("gbk.csv"), "p.csv", `sheetEncoding: ${encoding}\n`);
    expect(await problemsOf(() => readGame(gbk("ansi")))).toMatchObject([{ line: 1, path: "sheetEncoding" }]);
    expect(await faultsOf(gbk("iso-2022-jp"))).toEqual([expect.stringMatching(/not ISO-2022-JP text/)]);
    const edit = () => edited(gbk("gbk"), "luckyCandidates[0].resultKey", "🎲");
    expect(await problemsOf(edit)).toMatchObject([{ code: "cannot-edit" }]);
  });
});

describe("editing", () => {
  test.each([
    ["luban.csv", 1, { ...USUAL, thief: 7 }],
    ["luban-commented-row.csv", 1, { rocket: 10, chest: 7 }],
    ["cn-below.csv", 0, { ...USUAL, rocket: 7 }],
    ["totals.xlsx", 2, { ...USUAL, chest: 7 }],
    ["zip-case.xlsx", 0, { ...USUAL, rocket: 7 }],
  ])("%s at %i", async (name, position, weights) => {
    const game = gameWith(fixture(name), name);
    await edited(game, `luckyCandidates[${position}].weight`, 7);
    expect(await weightsOf(game)).toEqual(weights);
  });

  test("a workbook whose worksheet is stored in another letter case", async () => {
    const { "xl/worksheets/s0.xml": xml, ...parts } = workbookParts({ rows: weighted(10) });
    const game = gameWith(zip({ ...parts, "xl/Worksheets/S0.xml": xml }));
    await edited(game, "luckyCandidates[0].weight", 7);
    expect(await weightsOf(game)).toEqual({ rocket: 7 });
  });

  test("percentages stay percentages", async () => {
    const csv = gameWith(`${HEAD}rocket,t,90%\nthief,t,0\n`);
    expect(String(await edited(csv, "luckyCandidates[1].weight", 0.007))).toBe(`${HEAD}rocket,t,90%\nthief,t,0.7%\n`);
    const xlsx = gameWith(workbook({ rows: weighted(percent(0.9), "10%") }));
    await edited(xlsx, "luckyCandidates[0].weight", 0.5);
    await edited(xlsx, "luckyCandidates[1].weight", 0.007);
    expect(await weightsOf(xlsx)).toEqual({ rocket: 0.5, thief: 0.007 });
  });

  test("is refused if the sheet would then read otherwise", async () => {
    const edit = () => edited(gameWith(`${HEAD}${BODY},,16\n`), "luckyCandidates[0].weight", 7);
    expect(await problemsOf(edit)).toMatchObject([{ code: "cannot-edit", cell: "C2" }]);
  });
});

test("what Excel would convert is written as text, and read back as it was", async () => {
  const text = makeCsvFile([
    [...HEADER, "sourceFilter"],
    ["rocket", "t", "1/3", "007"],
  ]);
  expect(text).toBe("\uFEFFresultKey,targetKey,weight,sourceFilter\r\nrocket,t,'1/3,'007\r\n");
  expect(await poolOf(gameWith(text))).toMatchObject([{ weight: "1/3", sourceFilter: ["007"] }]);
});
