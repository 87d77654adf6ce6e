import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { mimicking } from "../magic/mimic.ts";
import { dueSince, rollDue } from "../resolve/upkeep.ts";
import { performAction } from "./perform.ts";
import { planAction } from "./plan.ts";
import { usablesOf } from "./usable.ts";

/** Unset dice show half their size, so a d20 is 10 and a d6 is 3. */

const tough = (game, modifiers = [], more = {}) =>
  game.add({ levels: { fighter: 10 }, stored: { modifiers: [{ stat: "hp", value: 500 }, ...modifiers] }, ...more });
const lost = (game, uuid) => game.get(uuid).hp.max - game.get(uuid).hp.value;
const has = (game, uuid, condition) => game.get(uuid).conditions.has(condition);

describe("prismatic spray", () => {
  /** The first two dice are the rounds of blindness. */
  async function spray(faces, add = tough) {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(14, ["prismatic-spray"]), add(game)];
    game.faces = [2, 2, 3, ...faces];
    await game.cast(pip, "prismatic-spray", { foes: [foe] });
    return { game, pip, foe };
  }

  test.each([
    [1, 20],
    [2, 40],
    [3, 80],
  ])("beam %i deals %i, or half on a Reflex save", async (beam, damage) => {
    const failed = await spray([beam, 1, 20]);
    expect(lost(failed.game, failed.foe)).toBe(damage);
    const saved = await spray([beam, 20]);
    expect(lost(saved.game, saved.foe)).toBe(damage / 2);
  });

  test("the green beam kills, or takes 1d6 Constitution from one who saves", async () => {
    const failed = await spray([4, 1]);
    expect(failed.game.get(failed.foe).health).toBe("dead");
    const saved = await spray([4, 20]);
    expect(saved.game.get(saved.foe).abilities.con.total).toBe(7);
  });

  test("an 8 is two beams, each with its own save", async () => {
    const { game, foe } = await spray([8, 1, 7, 20, 1]);
    expect([lost(game, foe), has(game, foe, "banished"), has(game, foe, "blinded")]).toEqual([10, true, false]);
  });

  test("curing the blindness leaves the stone, and Undo brings the blindness back", async () => {
    const { game, foe } = await spray([5, 1], (table) => table.add({ levels: { fighter: 8 } }));
    const state = () => [has(game, foe, "blinded"), has(game, foe, "petrified")];
    expect(state()).toEqual([true, true]);
    const cure = await game.cast(game.sorcerer(6, ["remove-blindness-deafness"]), "remove-blindness-deafness", {
      allies: [foe],
    });
    expect(state()).toEqual([false, true]);
    const key = Object.keys(game.ledgers.get(foe)).find((other) => other.startsWith(cure.id));
    game.undo({ actor: foe, id: key });
    expect(state()).toEqual([true, true]);
  });
});

test("crossing a prismatic wall meets all seven colours, and what they leave outlasts the wall", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(16, ["prismatic-wall"]), tough(game)];
  const wall = await game.cast(pip, "prismatic-wall");
  // The Constitution die, then saves against red, orange, yellow, green, blue, indigo and violet.
  game.faces = [2, 1, 1, 20, 20, 1, 20, 20];
  await game.sequel(wall, [foe], { index: 1 });
  game.dismiss(pip, "prismatic-wall");
  expect(game.get(foe).standing.wounds).toEqual({ damage: 20 + 40 + 40, "damage-con": 2 });
  expect(has(game, foe, "petrified")).toBe(true);
});

test("a wall of thorns deals 25 less the Armor Class without Dexterity", async () => {
  const game = new Game();
  const items = ["chain-shirt"];
  const [pip, foe] = [game.sorcerer(10, ["wall-of-thorns"]), tough(game, [], { abilities: { dex: 18 }, items })];
  await game.cast(pip, "wall-of-thorns", { foes: [foe] });
  expect(lost(game, foe)).toBe(25 - 14);
});

describe("a warm fire shield at caster level 10", () => {
  async function shielded(weapon = "longsword") {
    const game = new Game();
    const pip = game.sorcerer(10, ["fire-shield", "mirror-image"], {
      stored: { modifiers: [{ stat: "hp", value: 100 }] },
    });
    await game.cast(pip, "fire-shield", { action: "warm shield" });
    return { game, pip, foe: tough(game, [], { items: [weapon] }) };
  }

  test("answers each melee hit with 1d6 + 10 fire, which goes when the attack is undone", async () => {
    const { game, pip, foe } = await shielded();
    const card = await game.attack(foe, "longsword", [pip], { full: true });
    expect(lost(game, foe)).toBe(2 * 13);
    game.undo(card);
    expect([lost(game, foe), lost(game, pip)]).toEqual([0, 0]);
  });

  test("does not answer a miss or a reach weapon", async () => {
    const { game, pip, foe } = await shielded();
    game.faces = [1];
    expect((await game.attack(foe, "longsword", [pip])).rows).toHaveLength(1);
    const far = await shielded("glaive");
    await far.game.attack(far.foe, "glaive", [far.pip]);
    expect([lost(far.game, far.pip) > 0, lost(far.game, far.foe)]).toEqual([true, 0]);
  });

  test("does not answer a hit that struck a double", async () => {
    const { game, pip, foe } = await shielded();
    await game.cast(pip, "mirror-image");
    const card = await game.attack(foe, "longsword", [pip], { full: true, apply: false });
    game.faces = [2, 1];
    await game.apply(card);
    expect(lost(game, foe)).toBe(13);
  });

  test("does not answer a hit that the GM unticks", async () => {
    const { game, pip, foe } = await shielded();
    const card = await game.attack(foe, "longsword", [pip], { apply: false });
    card.rows[0].skip = true;
    await game.apply(card);
    expect([lost(game, pip), lost(game, foe)]).toEqual([0, 0]);
  });

  test("answers a touch spell", async () => {
    const { game, pip } = await shielded();
    const foe = game.sorcerer(10, ["shocking-grasp"]);
    await game.cast(foe, "shocking-grasp", { foes: [pip] });
    expect(lost(game, foe)).toBe(13);
  });

  test("halves cold, and leaves none on a Reflex save", async () => {
    const { game, pip } = await shielded();
    const foe = game.sorcerer(10, ["cone-of-cold"]);
    const blast = async (save) => {
      game.faces = [...Array(10).fill(4), save];
      await game.cast(foe, "cone-of-cold", { foes: [pip] });
      return lost(game, pip);
    };
    expect([await blast(20), await blast(1)]).toEqual([0, 20]);
  });
});

test("a disrupting weapon destroys the undead of up to the caster's level that fail a Will save", async () => {
  const game = new Game();
  const [pip, ally] = [game.sorcerer(10, ["disrupting-weapon"]), tough(game, [], { items: ["longsword"] })];
  await game.cast(pip, "disrupting-weapon", { allies: [ally] });
  const strike = async (hitDice, save) => {
    const foe = game.add({ npc: { creatureType: "undead", hitDice: { count: hitDice } } });
    game.faces = [15, 1, save];
    await game.attack(ally, "longsword", [foe]);
    return game.get(foe).health;
  };
  expect([await strike(10, 1), await strike(10, 20), await strike(11, 1)]).toEqual(["dead", "well", "well"]);
});

test("holy aura blinds an evil attacker alone", async () => {
  const game = new Game();
  const pip = game.sorcerer(16, ["holy-aura"]);
  await game.cast(pip, "holy-aura");
  const blinded = async (alignment) => {
    const foe = game.add({ levels: { fighter: 10 }, items: ["longsword"], stored: { alignment } });
    await game.attack(foe, "longsword", [pip]);
    return has(game, foe, "blinded");
  };
  expect([await blinded("ne"), await blinded("n")]).toEqual([true, false]);
});

test("a lesser geas takes 2 from each score a day, to at most 8, until it ends", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(8, ["geas-lesser"]), game.add({ levels: { fighter: 3 }, abilities: { str: 16 } })];
  const geas = await game.cast(pip, "geas-lesser", { foes: [foe] });
  const after = async (amount) => {
    await game.sequel(geas, [foe], { amount });
    return game.get(foe).abilities.str.total;
  };
  expect([await after(1), await after(2), await after(9)]).toEqual([14, 12, 8]);
  game.dismiss(pip, "geas-lesser");
  expect(game.get(foe).abilities.str.total).toBe(16);
});

test("an instant spell's sequel is on offer until its caster casts another", async () => {
  const game = new Game();
  const pip = game.sorcerer(10, ["teleport", "light"]);
  const card = await game.cast(pip, "teleport");
  await game.sequel(card, [pip]);
  expect(lost(game, pip)).toBe(5);
  await game.cast(pip, "light");
  expect(game.sequels(card)).toEqual([]);
});

test("chill touch is good for one touch a level", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(3, ["chill-touch"]), tough(game)];
  const card = await game.cast(pip, "chill-touch", { foes: [foe] });
  await game.sequel(card, [foe]);
  const last = await game.sequel(card, [foe]);
  expect([lost(game, foe), game.sequels(card).length]).toEqual([9, 0]);
  game.undo(last);
  expect(game.sequels(card)).toHaveLength(1);
});

test("a long fight gives back no touch of a chill touch", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(3, ["chill-touch", "dagger"]), tough(game)];
  const card = await game.cast(pip, "chill-touch", { foes: [foe] });
  await game.sequel(card, [foe]);
  for (let i = 0; i < 60; i++) await game.attack(pip, "dagger", [foe]);
  expect(game.sequels(card).map(({ left }) => left)).toEqual([1]);
});

test("the last bolt of call lightning ends it, and its tokens become Used", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(6, ["call-lightning"]), tough(game)];
  const card = await game.cast(pip, "call-lightning", { foes: [foe] });
  for (let bolt = 2; bolt < 6; bolt++) await game.sequel(card, [foe]);
  expect(game.cups(pip)).toEqual([7, 0, 3]);
  await game.sequel(card, [foe]);
  expect(game.cups(pip)).toEqual([7, 3, 0]);
});

test("a symbol of death claims 150 hit points, nearest first, and skips one with more than remain", async () => {
  const game = new Game();
  const pip = game.sorcerer(16, ["symbol-of-death"], { stored: { money: { gp: 10_000 } } });
  const foes = [40, 100, 60, 10].map((hp, i) => {
    const uuid = game.add({ levels: { fighter: 1 }, stored: { modifiers: [{ stat: "hp", value: hp - 10 }] } });
    game.feet.set(uuid, [20, 5, 10, 30][i]);
    return uuid;
  });
  await game.cast(pip, "symbol-of-death", { foes });
  expect(foes.map((uuid) => game.get(uuid).health)).toEqual(["dead", "dead", "well", "dead"]);
});

describe("mirror image", () => {
  const images = (game, uuid) => game.get(uuid).stat("absorb.images").total;

  test.each([
    [4, 2, 3],
    [18, 4, 8],
  ])("at caster level %i a roll of %i gives %i doubles", async (level, die, count) => {
    const game = new Game();
    const pip = game.sorcerer(level, ["mirror-image"]);
    game.faces = [die];
    await game.cast(pip, "mirror-image");
    expect(images(game, pip)).toBe(count);
  });

  test("a blow may strike a double instead, an area never does, and the last double ends the spell", async () => {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(4, ["mirror-image"]), game.sorcerer(4, ["burning-hands", "longsword"])];
    game.faces = [1];
    await game.cast(pip, "mirror-image");
    const swing = async (pick) => {
      game.faces = [18, 2, pick];
      await game.attack(foe, "longsword", [pip]);
      return [images(game, pip), lost(game, pip)];
    };
    expect([await swing(1), await swing(3)]).toEqual([
      [2, 2],
      [1, 2],
    ]);
    await game.cast(foe, "burning-hands", { foes: [pip] });
    expect(images(game, pip)).toBe(1);
    await swing(2);
    expect(game.cups(pip)).toEqual([6, 2, 0]);
  });
});

test("a globe of invulnerability stops spells of up to 4th level, unless they are heightened past it", async () => {
  const game = new Game();
  const [pip, foe] = [
    game.sorcerer(12, ["globe-of-invulnerability"]),
    game.sorcerer(12, ["magic-missile", "heighten-spell"]),
  ];
  await game.cast(pip, "globe-of-invulnerability");
  const missile = async (heighten) => {
    await game.cast(foe, "magic-missile", { foes: [pip], metamagic: ["heighten-spell"], choices: { heighten } });
    return lost(game, pip);
  };
  expect([await missile(4), await missile(5)]).toEqual([0, 15]);
});

test("spell immunity stops the spells named, one for every four caster levels", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(8, ["spell-immunity"]), game.sorcerer(1, ["magic-missile", "burning-hands"])];
  const name = (spells) => game.cast(pip, "spell-immunity", { choices: { spells } });
  expect((await name("sleep, web, fireball")).code).toBe("too-many-spells");
  await name(" Fireball ,Magic Missile");
  await game.cast(foe, "magic-missile", { foes: [pip] });
  expect(lost(game, pip)).toBe(0);
  await game.cast(foe, "burning-hands", { foes: [pip] });
  expect(lost(game, pip)).toBe(2);
});

test("a spell that lingers holds its tokens for a round a level after concentration stops", async () => {
  const game = new Game();
  const pip = game.sorcerer(8, ["wall-of-fire"]);
  await game.cast(pip, "wall-of-fire");
  game.time += 600;
  const stopped = game.dismiss(pip, "wall-of-fire");
  expect(game.dismiss(pip, "wall-of-fire").code).toBe("not-dismissible");
  game.time += 7 * 6;
  expect(game.cups(pip)).toEqual([9, 0, 4]);
  game.time += 6;
  expect(game.cups(pip)).toEqual([9, 4, 0]);
  game.undo(stopped);
  expect(game.cups(pip)).toEqual([9, 0, 4]);
});

test("a lullaby fades from its listeners with the spell", async () => {
  const game = new Game();
  const pip = game.sorcerer(2, [entry("lullaby", { levels: { sorcerer: 0 } })]);
  const foe = game.add({ levels: { fighter: 1 } });
  await game.cast(pip, "lullaby", { foes: [foe] });
  game.dismiss(pip, "lullaby");
  game.time += 6;
  expect(game.get(foe).standing.running.map(({ left }) => left)).toEqual([6]);
  game.time += 6;
  expect(game.get(foe).standing.running).toEqual([]);
});

test("polymorph heals a hit point for each Hit Die", async () => {
  const game = new Game();
  const [pip, ally] = [game.sorcerer(10, ["polymorph", "magic-missile"]), tough(game)];
  await game.cast(pip, "magic-missile", { foes: [ally] });
  await game.cast(pip, "polymorph", { allies: [ally] });
  expect(lost(game, ally)).toBe(15 - 10);
});

test("two hits at once can't both be stopped by the last of a ward", async () => {
  const game = new Game();
  const [pip, ally] = [game.sorcerer(6, ["protection-from-energy"]), tough(game)];
  await game.cast(pip, "protection-from-energy", { allies: [ally], choices: { energy: "fire" } });
  const before = game.ledgers.get(ally);
  const receipts = [];
  for (const foe of [game.sorcerer(10, ["fireball"]), game.sorcerer(10, ["fireball"])]) {
    game.ledgers.set(ally, before);
    game.faces = [...Array(10).fill(4), 1];
    await game.cast(foe, "fireball", { foes: [ally] });
    receipts.push(game.ledgers.get(ally));
  }
  game.ledgers.set(ally, Object.assign({}, ...receipts));
  expect(lost(game, ally)).toBe(80 - 72);
});

describe("a shadow spell", () => {
  async function shadow(slug, copy, faces) {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(16, [slug]), tough(game)];
    const usable = mimicking(usablesOf(game.get(pip), entry)[0], entry(copy));
    const plan = usable && planAction(game.get(pip), usable);
    game.faces = faces;
    if (plan) await game.finish(pip, await performAction(game.turn(pip, usable, [foe]), plan));
    return { game, pip, foe, plan };
  }

  test.each([
    ["shadow-evocation", 1, 1, 50],
    ["shadow-evocation", 20, 1, 10],
    ["shadow-evocation", 20, 20, 5],
    ["shadow-evocation-greater", 20, 1, 30],
  ])("%s of a 50-point fireball, with Will %i and Reflex %i, deals %i", async (slug, will, reflex, damage) => {
    const { game, foe } = await shadow(slug, "fireball", [...Array(10).fill(5), will, reflex]);
    expect(lost(game, foe)).toBe(damage);
  });

  test("has its own level's cost and DC, and the copy's duration", async () => {
    const { game, pip, plan } = await shadow("shadow-conjuration", "web", [1, 1]);
    expect([plan.dc, game.cups(pip)]).toEqual([10 + 4 + 5, [19, 0, 4]]);
  });

  test.each([
    [20, true],
    [21, false],
  ])("entangles a disbeliever on a d%% of %i: %s", async (die, entangled) => {
    const { game, foe } = await shadow("shadow-conjuration", "web", [20, die, 1]);
    expect(has(game, foe, "entangled")).toBe(entangled);
  });

  test("deals a disbeliever its share of all its missiles together", async () => {
    const { game, foe } = await shadow("shadow-evocation", "magic-missile", [3, 1, 1, 1, 2, 20]);
    expect(lost(game, foe)).toBe(Math.floor(13 / 5));
  });

  test("burns on in a disbeliever at its share of the damage", async () => {
    const { game, foe } = await shadow("shadow-conjuration-greater", "acid-arrow", [4, 4, 15, 20]);
    const before = game.now;
    game.time += 6;
    game.faces = [4, 4];
    const [{ outcomes }] = await rollDue(dueSince(game.book(foe), before)[0], game.roll);
    expect([lost(game, foe), outcomes[0].amount]).toEqual([4, 4]);
  });

  test.each(["cone-of-cold", "web", "flame-strike"])("as shadow evocation can't copy %s", async (copy) => {
    expect((await shadow("shadow-evocation", copy, [])).plan).toBeUndefined();
  });
});
