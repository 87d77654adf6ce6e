import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { rollBlow } from "../action/blows.ts";
import { attackLines } from "../weapons/attack-lines.ts";
import { changeHp } from "./by-hand.ts";
import { recording } from "./receipt.ts";
import { resolveStrikes } from "./resolve.ts";
import { dueSince, rollDue, upkeep } from "./upkeep.ts";

const dummy = (game, modifiers = [], npc = {}) =>
  game.add({ npc: { hitDice: { count: 40, die: 4 }, ...npc }, modifiers });
const record = (game, uuid, changes) =>
  game.write(uuid, recording(`hand${game.head(uuid).order}`, game.head(uuid), changes));
const byHand = (game, uuid, change) => record(game, uuid, changeHp(game.get(uuid), change));
const wound = ({ wounds }, kind = "damage") => wounds.find((other) => other.kind === kind)?.amount ?? 0;

const meet = (game, uuid, strikes, row = {}) =>
  resolveStrikes({ creature: game.get(uuid), side: "foe" }, strikes, { harm: true, ...row }, game.roll);
const fire = (amount, more = {}) => [
  { outcomes: [{ effect: { kind: "damage", type: "fire" }, amount }], traits: ["fire"], ...more },
];
const REFLEX = { save: { type: "ref", result: "half", dc: 30 } };

async function strike(game, attacker, target, faces, options = {}) {
  const creature = game.get(attacker);
  const aim = { creature: game.get(target), side: "foe", feet: 5 };
  const [line] = attackLines(
    creature,
    creature.items.find(({ type }) => type === "weapon"),
    { situation: { other: aim.creature, distance: 5 } },
  );
  game.faces = faces;
  return meet(game, target, await rollBlow({ attacker: creature, line, target: aim, ...options }, game.roll));
}

describe("energy", () => {
  test.each([
    ["immunity, failed save", [{ stat: "immune.fire" }], 21, 1, 0],
    ["immunity, made save", [{ stat: "immune.fire" }], 21, 20, 0],
    ["a made save rounds down", [], 21, 20, 10],
    ["resistance, then vulnerability", [{ stat: "resist.fire", value: 10 }, { stat: "vulnerable.fire" }], 20, 1, 15],
    ["the save comes before resistance", [{ stat: "resist.fire", value: 10 }], 30, 20, 5],
    ["evasion", [{ stat: "evasion" }], 21, 20, 0],
    ["evasion, failed save", [{ stat: "evasion" }], 21, 1, 21],
    ["improved evasion, failed save", [{ stat: "improvedEvasion" }], 21, 1, 10],
  ])("%s", async (_, modifiers, amount, die, taken) => {
    const game = new Game();
    game.faces = [die];
    expect(wound(await meet(game, dummy(game, modifiers), fire(amount, REFLEX)))).toBe(taken);
  });

  test("the GM's halving and unticking", async () => {
    const game = new Game();
    expect(wound(await meet(game, dummy(game), fire(9), { halve: true }))).toBe(4);
    expect(wound(await meet(game, dummy(game), fire(9), { skip: true }))).toBe(0);
  });

  test("spell resistance is checked once for all of a spell's missiles", async () => {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(9, ["magic-missile"]), dummy(game, [{ stat: "sr", value: 20 }])];
    for (const [die, taken] of [
      [10, 0],
      [11, 15],
    ]) {
      game.faces = [];
      const card = await game.cast(pip, "magic-missile", { foes: [foe], apply: false });
      game.faces = [die, 1, 1, 1, 1];
      await game.apply(card);
      expect(game.get(foe).standing.wounds.damage ?? 0).toBe(taken);
    }
  });

  test("cure wounds the undead and inflict heals them", async () => {
    const game = new Game();
    const [pip, zombie] = [
      game.sorcerer(1, ["cure-light-wounds", "inflict-light-wounds"]),
      dummy(game, [], { creatureType: "undead" }),
    ];
    game.faces = [8, 15, 1];
    expect((await game.cast(pip, "cure-light-wounds", { foes: [zombie] })).rows[0].harm).toBe(true);
    game.faces = [2];
    expect((await game.cast(pip, "inflict-light-wounds", { allies: [zombie] })).rows[0].harm).toBe(false);
    expect(game.get(zombie).standing.wounds.damage).toBe(9 - 3);
  });

  test("protection from energy absorbs 12 a level, then ends and frees its caster's tokens", async () => {
    const game = new Game();
    const pip = game.sorcerer(6, ["protection-from-energy"]);
    await game.cast(pip, "protection-from-energy", { choices: { energy: "fire" } });
    record(game, pip, await meet(game, pip, fire(70)));
    expect([game.get(pip).standing.wounds.damage, game.cups(pip)]).toEqual([undefined, [7, 0, 3]]);
    record(game, pip, await meet(game, pip, fire(5)));
    expect([game.get(pip).standing.wounds.damage, game.cups(pip)]).toEqual([3, [7, 3, 0]]);
  });
});

describe("weapons", () => {
  const armed = (game, slug, system, more = {}) =>
    game.add({ levels: { fighter: 1 }, items: [entry(slug, system)], ...more });

  test("a critical doubles the Strength penalty too, and not the sneak attack die", async () => {
    const game = new Game();
    const weak = { abilities: { str: 8 } };
    expect(wound(await strike(game, armed(game, "rapier", {}, weak), dummy(game), [19, 15, 4, 5]))).toBe(7);
    const rogue = armed(game, "rapier", {}, { ...weak, levels: { rogue: 1 }, toggles: { flanking: 1 } });
    expect(wound(await strike(game, rogue, dummy(game), [19, 15, 4, 5, 3]))).toBe(10);
  });

  test("an unconfirmed threat is a hit, a natural 1 a miss, and the undead take no critical", async () => {
    const game = new Game();
    const fighter = armed(game, "longsword", { enhancement: 20 });
    expect(wound(await strike(game, fighter, dummy(game), [19, 1, 4]))).toBe(24);
    expect((await strike(game, fighter, dummy(game), [1])).notes).toEqual(["missed"]);
    expect(wound(await strike(game, fighter, dummy(game, [], { creatureType: "undead" }), [20, 20, 4, 4]))).toBe(24);
  });

  test.each([
    ["mace-heavy", "dr.magic+slashing", 2],
    ["longsword", "dr.magic+slashing", 12],
    ["mace-heavy", "dr.magic|slashing", 12],
    ["longsword", "dr.none", 2],
  ])("12 from a +1 %s against %s 10 is %i", async (slug, stat, taken) => {
    const game = new Game();
    const fighter = armed(game, slug, { enhancement: 1 }, { abilities: { str: 16 } });
    expect(wound(await strike(game, fighter, dummy(game, [{ stat, value: 10 }]), [15, 8]))).toBe(taken);
  });

  test("an ordinary spear can't touch a shadow, and a magic one does half the time", async () => {
    const game = new Game();
    const shadow = dummy(game, [], { creatureType: "undead", subtypes: ["incorporeal"] });
    expect(wound(await strike(game, armed(game, "spear"), shadow, [18, 8, 100]))).toBe(0);
    const magic = armed(game, "spear", { enhancement: 1 });
    expect(wound(await strike(game, magic, shadow, [18, 8, 50]))).toBe(0);
    expect(wound(await strike(game, magic, shadow, [18, 8, 51]))).toBe(9);
  });

  test("concealment makes a hit miss on 20 or less", async () => {
    const game = new Game();
    const blurred = dummy(game, [{ stat: "missChance", value: 20 }]);
    expect(wound(await strike(game, armed(game, "club"), blurred, [15, 20]))).toBe(0);
    expect(wound(await strike(game, armed(game, "club"), blurred, [15, 21, 6]))).toBe(6);
  });

  test("a coup de grace is a critical, then Fortitude against 10 + the damage", async () => {
    const game = new Game();
    const changes = await strike(game, armed(game, "longsword"), dummy(game), [8, 8, 2], { coupDeGrace: true });
    expect([wound(changes), changes.checks[0].against, wound(changes, "death")]).toEqual([16, 26, 1]);
  });

  test("regeneration makes all but its bane nonlethal", async () => {
    const game = new Game();
    const troll = dummy(game, [{ stat: "regeneration.fire|acid", value: 5 }]);
    const cut = await strike(game, armed(game, "club"), troll, [15, 6]);
    expect([wound(cut), wound(cut, "nonlethal"), wound(await meet(game, troll, fire(4)))]).toEqual([0, 6, 4]);
    record(game, troll, cut);
    expect(wound(await upkeep(game.get(troll), 1, true, game.roll), "nonlethal")).toBe(-5);
  });
});

describe("hit points", () => {
  const fighter = (game) => game.add({ levels: { fighter: 3 } });

  test("10 of 20 with 8 nonlethal, cured for 6, is 16 with 2", () => {
    const game = new Game();
    const uuid = fighter(game);
    byHand(game, uuid, { damage: 10, nonlethal: 8 });
    byHand(game, uuid, { heal: 6 });
    expect(game.get(uuid).hp).toMatchObject({ value: 16, max: 20, nonlethal: 2 });
  });

  test("temporary hit points go first, don't stack with their own kind, and leave no wound when they end", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["false-life"]);
    game.faces = [6, 2];
    await game.cast(pip, "false-life");
    await game.cast(pip, "false-life");
    expect(game.get(pip).hp.temp).toBe(10);
    byHand(game, pip, { damage: 7 });
    expect([game.get(pip).hp.temp, game.cups(pip)]).toEqual([3, [4, 2, 2]]);
    game.time += 4 * 3600;
    expect(game.get(pip).hp).toMatchObject({ value: 15, temp: 0 });
  });

  test.each([
    [false, 1],
    [true, 0],
  ])("50 damage calls for a save against death unless it is nonlethal (%s)", async (nonlethal, death) => {
    const game = new Game();
    game.faces = [1];
    const blow = { outcomes: [{ effect: { kind: "damage", nonlethal }, amount: 50 }], traits: [] };
    expect(wound(await meet(game, dummy(game), [blow]), "death")).toBe(death);
  });

  test("two hits at once both count, though each took the same temporary hit points", () => {
    const game = new Game();
    const uuid = dummy(game);
    byHand(game, uuid, { temp: 5 });
    const hits = [4, 3].map((damage) => changeHp(game.get(uuid), { damage }));
    for (const hit of hits) record(game, uuid, hit);
    expect(game.get(uuid).standing).toMatchObject({ temp: 0, wounds: { damage: 2 } });
  });

  test("the dying lose a point a round until they stabilise, any healing stops that, and the dead can't be healed", async () => {
    const game = new Game();
    const uuid = fighter(game);
    byHand(game, uuid, { damage: 25 });
    game.faces = [11];
    record(game, uuid, await upkeep(game.get(uuid), 1, true, game.roll));
    expect(game.get(uuid)).toMatchObject({ health: "dying", hp: { value: -6 } });
    byHand(game, uuid, { heal: 1 });
    expect(game.get(uuid).health).toBe("stable");
    byHand(game, uuid, { damage: 5 });
    byHand(game, uuid, { heal: 20 });
    expect(game.get(uuid)).toMatchObject({ health: "dead", hp: { value: -10 } });
  });
});

describe("running spells", () => {
  test("two bull's strength are +4, and still +4 when the first ends", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["bulls-strength"]);
    await game.cast(pip, "bulls-strength");
    game.time += 60;
    await game.cast(pip, "bulls-strength");
    expect(game.get(pip).abilities.str.total).toBe(14);
    game.time += 200;
    expect([game.get(pip).abilities.str.total, game.cups(pip)]).toEqual([14, [4, 2, 2]]);
  });

  test("dispel magic rolls against each spell, and one that it ends frees its caster's tokens", async () => {
    const game = new Game();
    const [weak, strong, foe] = [
      game.sorcerer(1, ["mage-armor"]),
      game.sorcerer(10, ["bulls-strength"]),
      game.sorcerer(6, ["dispel-magic"]),
    ];
    await game.cast(weak, "mage-armor");
    await game.cast(strong, "bulls-strength", { allies: [weak] });
    game.faces = [14, 6];
    await game.cast(foe, "dispel-magic", { foes: [weak] });
    expect([game.cups(weak), game.cups(strong)]).toEqual([
      [3, 1, 0],
      [13, 0, 2],
    ]);
  });

  test("acid arrow at level 6 falls due in each of the next two rounds", async () => {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(6, ["acid-arrow"]), dummy(game)];
    game.fight(pip, foe);
    await game.cast(pip, "acid-arrow", { foes: [foe] });
    const counts = Array.from({ length: 7 }, () => {
      const before = game.now;
      game.nextTurn();
      return dueSince(game.book(foe), before).length;
    });
    expect(counts).toEqual([0, 1, 0, 1, 0, 0, 0]);
  });

  test("sleep takes 4 Hit Dice, the weakest first, and passes over the undead", async () => {
    const game = new Game();
    const foes = [3, 2, 1].map((count) => dummy(game, [], { hitDice: { count } }));
    foes.push(dummy(game, [], { hitDice: { count: 1 }, creatureType: "undead" }));
    await game.cast(game.sorcerer(1, ["sleep"]), "sleep", { foes });
    expect(foes.map((foe) => game.get(foe).conditions.has("asleep"))).toEqual([false, true, true, false]);
  });

  test("raise dead takes 5,000 gp, and is refused without them", () => {
    const game = new Game();
    const plan = (gp) => game.plan(game.sorcerer(10, ["raise-dead"], { stored: { money: { gp } } }), "raise-dead");
    expect([plan(4999).code, plan(5000).paid.gp]).toEqual(["cannot-afford", 5000]);
  });
});

test("vampiric touch feeds its caster only if it hurts", async () => {
  for (const [modifiers, temp] of [
    [[], 9],
    [[{ stat: "sr", value: 99 }], 0],
  ]) {
    const game = new Game();
    const pip = game.sorcerer(6, ["vampiric-touch"]);
    await game.cast(pip, "vampiric-touch", { foes: [dummy(game, modifiers)] });
    expect([game.get(pip).hp.temp, game.cups(pip)[2]]).toEqual([temp, temp > 0 ? 3 : 0]);
  }
});

test("meteor swarm on an area is four blasts, each with its own save", async () => {
  const game = new Game();
  const foes = [dummy(game), dummy(game)];
  await game.cast(game.sorcerer(20, ["meteor-swarm"]), "meteor-swarm", { foes });
  for (const foe of foes)
    expect(Object.values(game.ledgers.get(foe))[0]).toMatchObject({ checks: { length: 4 }, wounds: [{ amount: 72 }] });
});

test("lesser restoration eases a friend's exhaustion to fatigue, with no save", async () => {
  const game = new Game();
  const [pip, friend] = [game.sorcerer(4, ["restoration-lesser"]), dummy(game)];
  record(game, friend, { lasting: [{ modifiers: [{ stat: "condition.exhausted" }] }], ends: [] });
  game.faces = [1, 20];
  await game.cast(pip, "restoration-lesser", { allies: [friend] });
  expect([...game.get(friend).conditions]).toEqual(["fatigued"]);
});

describe("a rogue's special abilities", () => {
  const blow = (amount) => [{ outcomes: [{ effect: { kind: "damage" }, amount, types: ["slashing"] }], traits: [] }];

  test("a defensive roll halves a felling blow once a day, and Undo gives it back", async () => {
    const game = new Game();
    // 6 + 9 × 3 hit points, and Reflex +7.
    const rogue = game.add({ levels: { rogue: 10 }, items: ["defensive-roll"] });
    byHand(game, rogue, { value: 20 });
    const struck = (amount, die) => meet(Object.assign(game, { faces: [die] }), rogue, blow(amount));
    expect([wound(await struck(19, 20)), wound(await struck(20, 12))]).toEqual([19, 20]);
    game.write(rogue, recording("blow", game.head(rogue), await struck(20, 13)));
    expect([game.get(rogue).hp.value, wound(await struck(20, 20))]).toEqual([10, 20]);
    game.undo({ actor: rogue, id: "blow" });
    expect(wound(await struck(20, 20))).toBe(10);
  });

  test("a crippling strike spares what a sneak attack can't hurt", async () => {
    const game = new Game();
    const rogue = game.add({ levels: { rogue: 10 }, items: ["dagger", "crippling-strike"], toggles: { flanking: 1 } });
    const sapped = async (creatureType) =>
      wound(await strike(game, rogue, dummy(game, [], { creatureType }), [15]), "damage-str");
    expect([await sapped("giant"), await sapped("plant")]).toEqual([2, 0]);
  });
});

test("Slippery Mind gives a second save against an enchantment, a round later", async () => {
  const game = new Game();
  const [pip, rogue] = [game.sorcerer(4, ["bane"]), game.add({ levels: { rogue: 10 }, items: ["slippery-mind"] })];
  game.faces = [1, 20];
  await game.cast(pip, "bane", { foes: [rogue] });
  expect(game.cups(pip)).toEqual([7, 0, 1]);
  const before = game.now;
  game.time += 6;
  const [due] = dueSince(game.book(rogue), before);
  record(game, rogue, await meet(game, rogue, await rollDue(due, game.roll)));
  expect([game.get(rogue).standing.running, game.cups(pip)]).toEqual([[], [7, 1, 0]]);
});
