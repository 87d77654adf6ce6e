import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { rollBlow } from "../action/blows.ts";
import { missingPrerequisites } from "../advance/prerequisites.ts";
import { speeds } from "../creature/movement.ts";
import { formatDice } from "../dice/formula.ts";
import { fitsTarget } from "../resolve/reach.ts";
import { resolveStrikes } from "../resolve/resolve.ts";
import { makeCreature, makeRunning } from "../testing.ts";
import { attackLines } from "./attack-lines.ts";

/** A fighter of base attack +11, and its rolls with one weapon. */
function fighter(slug, items = [], toggles = {}, choices = {}) {
  const weapon = entry(slug);
  const attacker = makeCreature({ items: [entry("fighter", { levels: 11 }), weapon, ...items], toggles });
  const lines = attackLines(attacker, weapon, choices);
  return { attacker, lines, line: lines[0], bonuses: lines.map(({ attack }) => attack.total) };
}

const dummy = (recipe) => ({ creature: makeCreature({ npc: { hitDice: { count: 20 } }, ...recipe }), side: "foe" });
const blows = (armed, ...faces) => rollBlow({ ...armed, target: dummy() }, Object.assign(new Game(), { faces }).roll);
const amounts = (strikes) => strikes.map(({ outcomes }) => outcomes[0]?.amount);

test("Rapid Reload gives a full attack with a light crossbow, but not a heavy one", () => {
  const shots = (slug, choice) => fighter(slug, [entry("rapid-reload", { choice })], {}, { full: true }).bonuses;
  expect(shots("crossbow-light", "crossbow-light")).toEqual([11, 6, 1]);
  expect([shots("crossbow-light", "crossbow-hand"), shots("crossbow-heavy", "crossbow-heavy")]).toEqual([[11], [11]]);
});

test("Manyshot's arrows share one roll, within 30 ft, and only the first is critical", async () => {
  const archer = (distance) => fighter("longbow", [entry("manyshot")], { manyshot: 2 }, { situation: { distance } });
  expect([archer(30).bonuses, archer(30).line.outOfRange, archer(35).line.outOfRange]).toEqual([[5], false, true]);
  expect(amounts(await blows(archer(30), 20, 20))).toEqual([12, 4, 4]);
  expect(await blows(archer(30), 1)).toHaveLength(1);
});

test("a mounted charge multiplies damage, and its multiplier adds to a critical's", async () => {
  const rider = (slug, ...feats) =>
    fighter(
      slug,
      feats.map((feat) => entry(feat)),
      { charging: 1, mounted: 1 },
    );
  const dealt = async (armed, ...faces) => amounts(await blows(armed, ...faces))[0];
  expect(await dealt(fighter("lance", [], { charging: 1 }), 10)).toBe(4);
  expect([await dealt(rider("lance"), 10), await dealt(rider("longsword", "spirited-charge"), 10)]).toEqual([8, 8]);
  const spirited = rider("lance", "spirited-charge");
  expect([await dealt(spirited, 10), await dealt(spirited, 20, 20)]).toEqual([12, 20]);
});

test("Whirlwind Attack is one roll at the best bonus for each foe", () => {
  const whirl = fighter("longsword", [entry("whirlwind-attack")], { "whirlwind-attack": 1 }, { full: true, foes: 4 });
  expect(whirl.bonuses).toEqual([11, 11, 11, 11]);
});

test("Improved Natural Attack makes 1d8 into 2d6", () => {
  const bite = entry("bite", { damage: "1d8" });
  const beast = makeCreature({ npc: {}, items: [bite, entry("improved-natural-attack", { choice: "bite" })] });
  expect(formatDice(attackLines(beast, bite)[0].dice)).toBe("2d6");
});

test("a sap deals lethal damage at −4", () => {
  expect(fighter("sap", [], { lethal: 1 }).line).toMatchObject({ nonlethal: false, attack: { total: 7 } });
  expect(fighter("longsword", [], { lethal: 1 }).bonuses).toEqual([11]);
});

test("the War domain is Weapon Focus, and doesn't stack with it", () => {
  const [war, focus] = ["war-domain", "weapon-focus"].map((slug) => entry(slug, { choice: "longsword" }));
  expect(fighter("longsword", [war, focus]).bonuses).toEqual([12]);
  const { attacker } = fighter("longsword", [war]);
  expect(missingPrerequisites(attacker, entry("weapon-specialization"), "longsword")).toEqual([]);
  expect(missingPrerequisites(attacker, focus)).toEqual([{ needs: "repeat", max: 1 }]);
});

test("Deflect Arrows stops one missile a round, and none while flat-footed", async () => {
  const [arrow] = await blows(fighter("longbow"), 10);
  const taken = async (more) => {
    const monk = dummy({ items: [entry("deflect-arrows")], toggles: { "deflect-arrows": 1 }, ...more });
    const changes = await resolveStrikes(monk, [arrow, arrow], { harm: true }, new Game().roll);
    return { ...changes, damage: changes.wounds.reduce((sum, { amount }) => sum + amount, 0) };
  };
  const first = await taken();
  const spent = await taken({ standing: { running: [makeRunning("longbow", first.lasting[0].modifiers)] } });
  expect([first.damage, spent.damage, (await taken({ surprised: true })).damage]).toEqual([4, 8, 8]);
});

test("haste adds 30 ft to every speed, but no more than doubles one", async () => {
  const game = new Game();
  const bird = game.add({ npc: { landSpeed: 20 }, modifiers: [{ stat: "speed.fly", value: 60 }] });
  await game.cast(game.sorcerer(6, ["haste"]), "haste", { allies: [bird] });
  expect(speeds(game.get(bird))).toMatchObject({ land: { total: 40 }, fly: { total: 90 } });
});

test("the first ray of a spell can be a sneak attack", async () => {
  const game = new Game();
  const caster = game.add({ levels: { sorcerer: 7, rogue: 3 }, abilities: { cha: 20 }, items: ["scorching-ray"] });
  const rays = async (surprised) => {
    const card = await game.cast(caster, "scorching-ray", { foes: [game.add({ npc: {}, surprised })], apply: false });
    return amounts(card.rows[0].strikes);
  };
  expect([await rays(true), await rays(false)]).toEqual([
    [18, 12],
    [12, 12],
  ]);
});

test("an effect's `within:30` asks how far its target is", () => {
  expect([30, 35, undefined].map((feet) => fitsTarget(["within:30"], { ...dummy(), feet }))).toEqual([
    true,
    false,
    true,
  ]);
});
