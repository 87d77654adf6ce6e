import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shelf } from "../../../../test/support/shelf.ts";
import { CLASSIC, SECTIONED, wrapped } from "../../../../test/support/stat-blocks.ts";
import { atRest } from "../build/draft.ts";
import { buildNpc } from "../build/npc.ts";
import { compareFigures } from "../compare.ts";
import { readRoutines } from "./attacks.ts";
import { readStatBlock } from "./read.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const caseless = (text) => JSON.parse(JSON.stringify(readStatBlock(text)).toLowerCase());

test("the SRD's layout is read in full", () => {
  const { block, doubts } = readStatBlock(CLASSIC);
  const bite = {
    name: "bite",
    bonus: [11],
    dice: "1d8",
    flat: 5,
    threat: 19,
    extra: [{ amount: "1d6", type: "cold" }],
  };
  expect(doubts).toEqual([]);
  expect(plain(block)).toEqual({
    name: "Fen Stalker",
    cr: 6,
    size: "large",
    creatureType: "magical-beast",
    subtypes: ["aquatic", "cold"],
    alignment: "ne",
    languages: "",
    hitDice: [{ count: 6, die: 10 }],
    classes: {},
    hp: 54,
    initiative: 6,
    speed: { land: 40, swim: 30 },
    space: 10,
    ac: { total: 17, touch: 11, flatFooted: 15, parts: [{ value: 6, source: "natural" }] },
    bab: 6,
    grapple: 15,
    attack: [bite],
    fullAttack: [[bite, { name: "claw", count: 2, bonus: [5], dice: "1d6", flat: 2, multiplier: 3 }]],
    saves: { fort: 8, ref: 7, will: 4 },
    abilities: { str: 20, dex: 15, con: 17, int: 6, wis: 12, cha: 11 },
    skills: { hide: 4, "knowledge-nature": 1, "move-silently": 6 },
    feats: ["Improved Initiative", "Toughness", "Weapon Focus (bite)"],
    bonusFeats: ["Track"],
    modifiers: [
      { stat: "dr.cold-iron|good", value: 5 },
      { stat: "sense.darkvision", value: 90 },
      { stat: "immune.acid" },
      { stat: "immune.poison" },
      { stat: "immune.sleep" },
      { stat: "resist.electricity", value: 10 },
      { stat: "resist.sonic", value: 5 },
      { stat: "sense.scent" },
      { stat: "sr", value: 15 },
    ],
    specials: [{ name: "Pounce" }, { name: "Marsh Call", text: "It imitates a crying child." }],
    spellLike: [
      {
        grants: [
          { spell: "obscuring-mist", casterLevel: 7 },
          { spell: "greater-invisibility", perDay: 2, casterLevel: 7 },
          { spell: "fear", perDay: 2, casterLevel: 7, dc: 14 },
        ],
      },
    ],
    casts: [],
    gear: [],
  });
});

test("the sectioned layout is read", () => {
  const { block, doubts } = readStatBlock(SECTIONED);
  expect(doubts).toEqual([]);
  expect(block).toMatchObject({
    name: "Captain Orsolya Vane",
    cr: 7,
    alignment: "le",
    classes: { fighter: 4, sorcerer: 3 },
    hitDice: [{ count: 7 }],
    hp: 47,
    ac: { total: 19, touch: 12, flatFooted: 18 },
    saves: { fort: 7, ref: 3, will: 4 },
    bab: 5,
    grapple: 8,
    fullAttack: [
      [{ name: "+1 longsword", bonus: [10], flat: 6 }],
      [{ name: "mwk light crossbow", bonus: [7], ranged: true }],
    ],
    skills: { listen: 2, spot: 3, intimidate: 9, ride: 5 },
    modifiers: [
      { stat: "sense.lowLight" },
      { stat: "dr.none", value: 2 },
      { stat: "sr", value: 12 },
      { stat: "immune.fear" },
      { stat: "resist.fire", value: 5 },
    ],
    casts: [{ class: "sorcerer", level: 3, spells: ["magic-missile", "shield", "true-strike", "daze", "light"] }],
  });
});

describe.each([
  ["SRD", CLASSIC],
  ["sectioned", SECTIONED],
])("the %s layout reads the same", (_, text) => {
  test.each([
    ["with Windows line ends", text.replaceAll("\n", "\r\n")],
    ["with blank lines between", text.replaceAll("\n", "\n\n")],
    ["with tabs", text.replaceAll(": ", ":\t").replace(/^(\w+) /gm, "$1\t")],
    ["with hard spaces", text.replaceAll(" ", "\u00a0")],
    ["with minus signs", text.replaceAll("–", "−")],
    ["with hyphens and x", text.replace(/[–—]/g, "-").replaceAll("×", "x")],
    ["with ligatures", text.replaceAll("fl", "ﬂ").replaceAll("fi", "ﬁ")],
    ["in capitals", text.toUpperCase()],
    ["in small letters", text.toLowerCase()],
    ...Array.from({ length: 12 }, (_, i) => [`wrapped at ${36 + 3 * i}`, wrapped(text, 36 + 3 * i)]),
  ])("%s", (_, variant) => expect(caseless(variant)).toEqual(caseless(text)));

  test("under a title, which is listed", () => {
    const { block, doubts } = readStatBlock(`Appendix B: Foes\n\n${text}`);
    expect(block).toEqual(readStatBlock(text).block);
    expect(doubts).toEqual([{ kind: "unread", field: "name", text: "Appendix B: Foes" }]);
  });
});

test("a table's labels need no colons", () => {
  expect(caseless(CLASSIC.replace(/^([\w /]+): /gm, "$1\t"))).toEqual(caseless(CLASSIC));
});

test.each([
  ["2 hooves –1 melee (1d6+1)".replace("–", "-"), { name: "hoof", count: 2, bonus: [-1] }],
  ["+2 composite longbow (+4 Str bonus) +12/+7 ranged (1d8+6/x3)", { bonus: [12, 7], ranged: true, multiplier: 3 }],
  ["Incorporeal touch +3 melee (1d6 Str)", { touch: true, plus: ["1d6 str"] }],
  ["Spark +4 ranged touch (2d6 electricity)", { touch: true, dice: "2d6", type: "electricity" }],
  ["Swarm (2d6 plus poison)", { bonus: [], dice: "2d6", plus: ["poison"] }],
])("the attack %s", (text, attack) => {
  expect(readRoutines(text, expect.fail)).toMatchObject([[attack]]);
});

test.each([
  ["Ref +7,", "Ref +7 (+9 in water),", { kind: "unread", field: "saves", text: "(+9 in water)" }],
  ["Hide +4", "Skulk +4", { kind: "unread", field: "skills", text: "Skulk +4" }],
  ["and 2 claws +5 melee", "and 2 claws", { kind: "unread", field: "fullAttack", text: "2 claws (1d6+2/x3)" }],
  ["Initiative: +6\n", "", { kind: "missing", field: "initiative", text: "" }],
  ["neutral evil", "evil (any)", { kind: "assumed", field: "alignment", text: "Usually evil (any)" }],
])("nothing is guessed in silence: %s", (from, to, doubt) => {
  expect(readStatBlock(CLASSIC.replace(from, to)).doubts).toEqual([doubt]);
});

test.each([
  [" \n", "empty", []],
  ["Dear diary, today we met an owlbear.", "no-block", []],
  [`${CLASSIC}\n${CLASSIC}`, "several", []],
  [`${SECTIONED}\n${SECTIONED}`, "several", []],
  [`${CLASSIC}\n${SECTIONED}`, "several", []],
  [CLASSIC.replace("(54 hp)", "(54 hp)\t9d10+27 (76 hp)"), "several", []],
  [CLASSIC.replace(/^Saves.*\n/m, "").replace("Wis 12, ", ""), "lacking", ["saves", "abilities"]],
  [CLASSIC.replace("Str 20", "Str 2000"), "impossible", ["abilities"]],
  [CLASSIC.padEnd(100_001), "too-long", []],
  [CLASSIC + "—".repeat(34_000), "too-long", []],
])("refusal %#", (text, code, fields) => {
  expect(readStatBlock(text)).toEqual({ ok: false, code, fields });
});

test.each(["(", "1", "+1 ", "a ", "\n", "melee a\n", "or ", "1d", "large ", "a (Ex): ", "-", ", "])(
  "a flood of %j anywhere is read to the end",
  (piece) => {
    for (const size of [2000, 95_000]) {
      const flood = piece.repeat(size / piece.length);
      for (const text of [CLASSIC, SECTIONED]) {
        const texts = [
          flood + text,
          text + flood,
          ...["Skills", "Speed", "+1"].map((at) => text.replace(at, `${at}: ${flood}`)),
        ];
        for (const each of texts) expect(readStatBlock(each)).toHaveProperty("ok");
      }
    }
  },
);

test("a mangled block is refused with a reason, or makes a creature", () => {
  const words = [
    ...new Set(`${CLASSIC} ${SECTIONED}`.split(/\s+|(?=[(),;/])/)),
    "\n",
    "0",
    "999",
    "0d0",
    "1/0",
    "constructor",
    "__proto__",
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary" })));
  const mangled = fc
    .tuple(fc.constantFrom(CLASSIC, SECTIONED), fc.array(edit, { maxLength: 8 }))
    .map(([text, edits]) =>
      edits.reduce(
        (left, [at, cut, word]) => left.slice(0, at % left.length) + word + left.slice((at % left.length) + cut),
        text,
      ),
    );
  fc.assert(
    fc.property(mangled, (text) => {
      const reading = readStatBlock(text);
      expect([undefined, "no-block", "several", "lacking", "impossible"]).toContain(reading.code);
      if (!reading.ok) return;
      const { system, items, attacks } = buildNpc(reading.block, shelf);
      const [hp] = compareFigures(reading.block, atRest(system, items), attacks);
      expect(hp.derived).toBe(hp.printed);
    }),
    { seed: 35, numRuns: 300 },
  );
});
