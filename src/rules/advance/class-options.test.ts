import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { familiarFeat } from "../companions/bond.ts";
import { abilitiesAt } from "../companions/familiar.ts";
import { skillRanks } from "../creature/ranks.ts";
import { makeCreature } from "../testing.ts";
import { ALIGNMENTS } from "../vocabulary/terms.ts";
import { takeGiven } from "./choose.ts";
import { dropClassSkill, setSpecialty, withFirstLists } from "./class-options.ts";
import { faultsOf } from "./faults.ts";
import { missingForLevel, takeBack } from "./levels.ts";
import { usualAlignment } from "./nature.ts";
import { openChoices } from "./open-choices.ts";
import { followPlan } from "./plan.ts";
import { missingPrerequisites } from "./prerequisites.ts";

const blank = (alignment = "n", items = []) =>
  makeCreature({ settings: { rules: "mana" }, stored: { alignment }, items });
const raise = (creature, slug, levels, more) => followPlan(creature, { class: entry(slug), levels, ...more });
const taking = (...slugs) => ({ feats: slugs.map((slug) => entry(slug)) });
const open = (creature, wanted) => openChoices(creature).find(({ kind }) => kind === wanted)?.count ?? 0;
const allowed = (slug) =>
  ALIGNMENTS.filter((each) =>
    missingPrerequisites(blank(each), entry(slug)).every(({ needs }) => needs !== "alignment"),
  ).join(" ");

describe("alignment", () => {
  test.each([
    ["barbarian", "ng cg n cn ne ce"],
    ["bard", "ng cg n cn ne ce"],
    ["druid", "ng ln n cn ne"],
    ["monk", "lg ln le"],
    ["paladin", "lg"],
    ["assassin", "le ne ce"],
    ["blackguard", "le ne ce"],
    ["stirge-familiar", "lg ng cg ln n cn le ne ce"],
    ["formian-worker-familiar", "lg ng ln n le ne"],
    ["imp-familiar", "ln n le ne"],
    ["pseudodragon-familiar", "lg ng cg ln n cn"],
    ["quasit-familiar", "n cn ne ce"],
  ])("%s: %s", (slug, alignments) => expect(allowed(slug)).toBe(alignments));

  test("a monk who is no longer lawful gains no more levels as one", () => {
    const missing = (alignment) => missingForLevel(blank(alignment, [entry("monk", { levels: 3 })]), entry("monk"));
    expect([missing("ln"), missing("n")]).toEqual([[], [{ needs: "alignment", what: "lawful" }]]);
  });

  test("one that was never chosen is a fault to mend, and keeps nobody from a base class", () => {
    const paladin = raise(blank(), "paladin", 2, { isUnaligned: true });
    expect([paladin.level, paladin.stored.alignment]).toEqual([2, "n"]);
    expect(faultsOf(paladin)).toMatchObject([{ name: "Paladin", missing: [{ needs: "alignment" }] }]);
    expect(raise(blank("n", [entry("assassin", { levels: 1 })]), "assassin", 1, { isUnaligned: true }).code).toBe(
      "not-qualified",
    );
  });

  test("a character that is given none has one that suits its class", () => {
    expect(["druid", "monk", "paladin"].map((slug) => usualAlignment([entry(slug)]))).toEqual(["n", "ln", "lg"]);
  });
});

test("a ranger keeps to one combat style, whichever level is chosen first", () => {
  const ranger = raise(blank(), "ranger", 11, taking("two-weapon-fighting"));
  expect(raise(ranger, "ranger", 0, taking("manyshot")).code).toBe("not-qualified");
  expect(
    faultsOf(raise(ranger, "ranger", 0, taking("improved-two-weapon-fighting", "greater-two-weapon-fighting"))),
  ).toEqual([]);
  expect(raise(blank(), "ranger", 6, taking("manyshot", "two-weapon-fighting")).code).toBe("not-qualified");
});

test("a ranger is given Track, and still chooses a favored enemy", () => {
  const ranger = takeGiven(raise(blank(), "ranger", 1), taking("track", "favored-enemy", "endurance").feats);
  expect([ranger.items.map(({ name }) => name), open(ranger, "pick")]).toEqual([["Ranger", "Track"], 1]);
});

test("an expert chooses ten class skills, and one given up returns its points", () => {
  const ten = "appraise balance bluff climb disguise heal hide jump listen spot".split(" ");
  expect(open(raise(blank(), "expert", 1), "classSkills")).toBe(10);
  const expert = raise(blank(), "expert", 1, { classSkills: ten, skills: { hide: 4, swim: 4 } });
  expect([open(expert, "classSkills"), skillRanks(expert, "hide"), skillRanks(expert, "swim")]).toEqual([0, 4, 2]);
  expect(raise(expert, "expert", 0, { classSkills: ["ride"] }).code).toBe("no-room");
  expect(open(dropClassSkill(expert, blank(), "expert", "hide"), "skills")).toBe(24 - 4);
});

describe("a specialist", () => {
  const library = ["daze", "light", "disrupt-undead"].map((slug) => entry(slug));
  const specialty = { school: "evocation", barred: ["enchantment", "necromancy"] };
  const book = ({ items }) => items.flatMap(({ type, system }) => (type === "spell" ? system.slug : []));
  const evoker = raise(blank(), "wizard", 2, { library, specialty });

  test("has no spell of a barred school in the new book, and learns none", () => {
    expect(book(evoker)).toEqual(["light"]);
    expect(raise(evoker, "wizard", 0, { spells: [entry("sleep")] }).code).toBe("no-room");
    expect(withFirstLists(evoker, blank()).wizard.slots).toMatchObject([{ spell: "light", kind: "school" }]);
  });

  test("bars two schools, or as a diviner one, and never divination", () => {
    const as = (school, barred) => raise(blank(), "wizard", 1, { specialty: { school, barred } }).code;
    expect([
      as("divination", ["illusion"]),
      as("illusion", ["evocation"]),
      as("illusion", ["evocation", "divination"]),
    ]).toEqual([undefined, "bad-schools", "bad-schools"]);
  });

  test("gets cantrips back with a change of mind, and loses the specialty with the class", () => {
    const undecided = setSpecialty(evoker, blank(), "wizard", { school: "evocation", barred: ["necromancy"] }, library);
    expect([book(takeBack(undecided)), open(undecided, "barred")]).toEqual([["light", "daze"], 1]);
    expect(takeBack(takeBack(evoker)).stored.preparation).toEqual({});
  });
});

describe("familiars", () => {
  test("a sorcerer picks one, and no second", () => {
    const sorcerer = raise(blank(), "sorcerer", 1, taking("toad-familiar"));
    expect([familiarFeat(sorcerer).system.familiar, sorcerer.hp.max]).toEqual(["toad", 4 + 3]);
    expect(raise(sorcerer, "sorcerer", 0, taking("cat-familiar")).code).toBe("not-qualified");
  });

  test("an improved one takes the feat and its arcane caster level, and goes with the level that brought it", () => {
    const pick = (levels, ...slugs) => raise(blank(), "wizard", levels, taking(...slugs));
    expect([pick(7, "imp-familiar").code, pick(6, "improved-familiar", "imp-familiar").code]).toEqual([
      "not-qualified",
      "not-qualified",
    ]);
    expect(familiarFeat(pick(6, "improved-familiar", "stirge-familiar")).system.familiar).toBe("stirge");
    const wizard = pick(7, "improved-familiar", "imp-familiar");
    expect([familiarFeat(wizard).system.familiar, faultsOf(wizard), familiarFeat(takeBack(wizard))]).toEqual([
      "imp",
      [],
      undefined,
    ]);
  });

  test("an improved one never learns to speak with its kind", () => {
    const speaks = (creatureType) =>
      abilitiesAt(makeCreature({ npc: { creatureType } }).stored, 7).includes("speak-with-its-kind");
    expect([speaks("animal"), speaks("outsider")]).toEqual([true, false]);
  });
});
