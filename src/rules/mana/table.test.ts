import { expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { readTable, writeTable } from "./table.ts";

const RANGER_LIKE = [
  [null, 0, null],
  [null, 1, null],
  [null, 2, 1],
];

test.each(
  Object.entries({
    tabs: "Level\t1st\t2nd\n1\t0\t—\n2\t1\t—\n3\t2\t1",
    "commas and empty cells": "Level,1st,2nd\r\n1,0,\r\n2,1,\r\n\r\n3,2,1\r\n,,",
    "semicolons and quotes": '\uFEFFsep=;\n"Level";"1";"2"\n"1st";"0";"-"\n"2nd";"1";"-"\n"3rd";"2";"1"',
    "spaces, with cells left off": "Level 1st 2nd\n1 0\n2  1\n3\u00a02 1",
    "no class levels": "1st 2nd\n0 -\n1 -\n2 1",
    Markdown: "| Level | 1st | 2nd |\n|---|:---:|---|\n| 1 | 0 | – |\n| 2 | 1 | – |\n| 3 | 2 | 1 |",
    "a web page": [
      "Table 2-1: The Warden",
      "Level\tBase Attack Bonus\tFort Save\tRef Save\tWill Save\tSpecial\tSpells per Day",
      "1st\t2nd",
      "1st\t+0\t+0\t+2\t+0\tSneak attack +1d6, poison use\t0¹\t—",
      "2nd\t+1\t+0\t+3\t+0\t\t1\t—",
      "3rd\t+6/+1\t+1\t+3\t+1\t—\t2\t1",
      "1 Provided the warden has a high enough score.",
    ].join("\n"),
    "a page flattened to spaces": [
      "Level Base Attack Bonus Fort Ref Will Special 1st 2nd",
      "1st +0 +0 +2 +0 1st favored enemy, Track 0 —",
      "2nd +1 +0 +3 +0 — 1 —",
      "3rd +2 +1 +3 +1 Smite 2/day 2 1",
    ].join("\n"),
    "a spreadsheet that dropped the signs":
      "Level,BAB,Fort,Ref,Will,1st,2nd\n1,0,0,2,0,0,\n2,1,0,3,0,1,\n3,2,1,3,1,2,1",
    "saves on the right": "Level;1st;2nd;BAB;Will\n1;0;;0;2\n2;1;;1;3\n3;2;1;2;3",
  }),
)("reads %s", (_, text) => expect(readTable(text)).toEqual({ ok: true, table: { spellsPerDay: RANGER_LIKE } }));

test("+1 at every level from 1st is a domain slot, and any other plus is added", () => {
  expect(readTable("Level 0 1st\n1 3 1+1\n2 4 2 + 1").table).toEqual({
    spellsPerDay: [
      [3, 1],
      [4, 2],
    ],
    domainSlots: true,
  });
  expect(readTable("Level 0 1st\n1 3+1 1+1").table).toEqual({ spellsPerDay: [[4, 2]], domainSlots: false });
});

test("ten columns need no header", () => {
  expect(readTable("1 3 1 - - - - - - - -\n2 4 2 - - - - - - - -").table.spellsPerDay[1].slice(0, 3)).toEqual([
    4,
    2,
    null,
  ]);
});

test.each([
  ["no-header", 1, "1 3 1\n2 4 2"],
  ["order", 3, "Level 0 1st\n1 3 1\n3 4 2"],
  ["cell", 3, "Level,0,1st\n1,3,1\n2,4,two"],
  ["cell", 2, "Level 0 1st 2nd\n1 3 l 1"],
  ["cell", 2, "Level 0 1st\n1 3 01"],
  ["gap", 2, "Level 0 1st 2nd\n1 3 - 1"],
  ["columns", 3, "Level 0 1st\n1 3 1\n2 4 2 1"],
  ["columns", 3, "Level,0,1st\n1,3,1\n2,4,2,1"],
  ["columns", 2, "Level BAB Special 0 1st 2nd\n1 +0 — 3"],
  ["stray-column", 2, "Level,Cantrips,1st,2nd\n1,3,1,-"],
  ["two-tables", 1, "Level 0 1st 0 1st\n1 5 3 4 2"],
  ["first-column", 2, "0 1st 2nd\n1 3 1\n2 4 2"],
])("is refused for %s, naming row %i", (fault, row, text) => {
  expect(readTable(text)).toMatchObject({ ok: false, fault, data: { row } });
});

test("refuses nothing at all, and far too much", () => {
  expect([readTable("Spells\n").fault, readTable("1 ".repeat(20_000)).fault]).toEqual(["empty", "long"]);
});

test("every class's table reads back as it is written", () => {
  const tables = slugsIn("classes").map((slug) => entry(slug).system.spellsPerDay);
  for (const table of tables.filter(({ length }) => length > 0)) {
    expect(readTable(writeTable(table, "Level")).table.spellsPerDay).toEqual(table);
  }
});
