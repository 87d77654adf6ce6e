import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { spendsAfterRecovery } from "../ledger/repay.ts";
import { usablesOf } from "../action/usable.ts";
import { restWait } from "../resolve/rest.ts";
import { recoveryAction } from "./recovery.ts";
import { poolListing, spellsKnown, spellsKnownLimit } from "./spells-known.ts";

const HOUR = 3600;
const limits = (level) => Array.from({ length: 10 }, (_, spellLevel) => spellsKnownLimit(level, spellLevel));

describe("spells known", () => {
  test("five and three at first, three of each new level, one more a level up to nine", () => {
    expect(limits(1)).toEqual([5, 3, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(limits(4)).toEqual([8, 6, 3, 0, 0, 0, 0, 0, 0, 0]);
    expect(limits(10)).toEqual([9, 9, 9, 7, 5, 3, 0, 0, 0, 0]);
    expect(limits(20)).toEqual([9, 9, 9, 9, 9, 9, 9, 9, 7, 5]);
  });

  test("a spell is learned at its lowest level on three lists, and on no other", () => {
    expect(poolListing(entry("hold-person").system)).toEqual({ level: 2, list: "cleric" });
    expect(poolListing(entry("hideous-laughter").system)?.level).toBe(2);
    expect(poolListing(entry("glibness").system)).toBeUndefined();
  });

  test("Extra Spell pays for one more, and the next is over the limit", () => {
    const game = new Game();
    const pip = game.sorcerer(1, ["extra-spell", "shield", "bless", "sleep", "grease", "mage-armor"]);
    expect(spellsKnown(game.get(pip)).levels[1]).toMatchObject({ known: 5, limit: 3, extra: 1, over: 1 });
  });

  test("a gnome's cantrips are spells known outside the limits, and daily uses for a fighter", async () => {
    const game = new Game();
    const kinds = (uuid) => Object.fromEntries(usablesOf(game.get(uuid), entry).map(({ slug, kind }) => [slug, kind]));
    const pip = game.sorcerer(4, ["gnome"]);
    const cantrips = (kind) => ({ prestidigitation: kind, "ghost-sound": kind, "dancing-lights": kind });
    expect(kinds(pip)).toEqual({ ...cantrips("spell"), "speak-with-animals": "spell-like" });
    expect(spellsKnown(game.get(pip)).levels[0].known).toBe(0);

    const fighter = game.add({ levels: { fighter: 1 }, items: ["gnome"] });
    expect(kinds(fighter)).toMatchObject(cantrips("spell-like"));
    await game.cast(fighter, "ghost-sound");
    expect(await game.cast(fighter, "ghost-sound")).toMatchObject({ code: "no-uses" });
    game.rest(fighter);
    expect(game.plan(fighter, "ghost-sound").ok).toBe(true);
  });
});

describe("casting", () => {
  test("the DC is 10 + the level learned + Charisma, and only Heighten raises it", () => {
    const game = new Game();
    const pip = game.sorcerer(10, ["hold-person", "silent-spell", "heighten-spell"]);
    expect(game.plan(pip, "hold-person")).toMatchObject({ cost: 2, dc: 17 });
    expect(game.plan(pip, "hold-person", { metamagic: ["silent-spell"] })).toMatchObject({ cost: 3, dc: 17 });
    const heightened = game.plan(pip, "hold-person", { metamagic: ["heighten-spell"], choices: { heighten: 5 } });
    expect(heightened).toMatchObject({ cost: 5, dc: 20 });
  });

  test("metamagic adds its levels within the rate, once each, and only where it fits", () => {
    const game = new Game();
    const pip = game.sorcerer(10, ["magic-missile", "fireball", "quicken-spell", "extend-spell", "silent-spell"]);
    const plan = (slug, ...metamagic) => game.plan(pip, slug, { metamagic });
    expect(plan("magic-missile", "quicken-spell")).toMatchObject({ cost: 5, action: { time: "swift" } });
    expect(plan("fireball", "quicken-spell")).toMatchObject({ code: "over-rate", data: { cost: 7, rate: 5 } });
    expect(plan("fireball", "silent-spell", "silent-spell").code).toBe("metamagic-repeated");
    expect(plan("fireball", "extend-spell").code).toBe("metamagic-unfit");
    expect(plan("fireball", "empower-spell").code).toBe("metamagic-unknown");
  });

  test("Enlarge, Widen and Extend double range, area and duration", async () => {
    const game = new Game();
    const pip = game.sorcerer(20, ["fireball", "haste", "enlarge-spell", "widen-spell", "extend-spell"]);
    const { facts } = await game.cast(pip, "fireball", { metamagic: ["enlarge-spell", "widen-spell"] });
    expect(facts).toContainEqual({ key: "range", data: { feet: 2400 } });
    expect(facts).toContainEqual({ key: "burst", data: { feet: 40 } });
    expect((await game.cast(pip, "haste", { metamagic: ["extend-spell"] })).runs.seconds).toBe(40 * 6);
  });

  test.each([
    [["empower-spell"], 45],
    [["maximize-spell"], 60],
    [["empower-spell", "maximize-spell"], 75],
  ])("10d6 showing 30 with %j is %i", async (metamagic, damage) => {
    const game = new Game();
    const pip = game.sorcerer(20, ["fireball", ...metamagic]);
    expect((await game.cast(pip, "fireball", { metamagic })).strikes[0].outcomes[0].amount).toBe(damage);
  });

  test("a cantrip works with an empty pool, and nothing else does", async () => {
    const game = new Game();
    const pip = game.sorcerer(1, ["magic-missile", "ray-of-frost"]);
    for (let i = 0; i < 4; i++) await game.cast(pip, "magic-missile");
    expect(game.plan(pip, "magic-missile")).toMatchObject({ code: "too-few-tokens", data: { cost: 1, free: 0 } });
    expect(game.plan(pip, "ray-of-frost")).toMatchObject({ ok: true, cost: 0 });
  });

  test("a low Charisma refuses the spell and leaves the rate", () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["bulls-strength", "shield"], { abilities: { cha: 11 } });
    expect(game.plan(pip, "bulls-strength")).toMatchObject({ code: "low-score", data: { needs: 12, score: 11 } });
    expect([game.plan(pip, "shield").ok, game.get(pip).pool.rate]).toEqual([true, 2]);
  });

  test.each([
    ["shield", [], [3, 1, 0]],
    ["magic-missile", [], [3, 1, 0]],
  ])("%s in a chain shirt fails on 20, and its token is Used", async (slug, metamagic, cups) => {
    const game = new Game();
    const pip = game.sorcerer(1, [slug, "chain-shirt"]);
    game.faces = [20];
    expect((await game.cast(pip, slug, { metamagic })).rows).toEqual([]);
    expect(game.cups(pip)).toEqual(cups);
    game.faces = [21];
    expect((await game.cast(pip, slug)).strikes).toHaveLength(1);
  });

  test("a still spell can't fail, and broken concentration costs the tokens as Used", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["shield", "chain-shirt", "still-spell"]);
    game.faces = [1];
    await game.cast(pip, "shield", { metamagic: ["still-spell"] });
    expect(game.cups(pip)).toEqual([6, 0, 2]);
    game.faces = [15];
    await game.cast(pip, "shield", { metamagic: ["still-spell"], concentration: 15 });
    expect(game.cups(pip)).toEqual([4, 2, 2]);
  });
});

describe("the three cups", () => {
  test("mage armor holds its token and gives +4 AC for an hour a level", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["mage-armor"]);
    await game.cast(pip, "mage-armor");
    game.time = 4 * HOUR - 1;
    expect([game.cups(pip), game.get(pip).ac.total]).toEqual([[7, 0, 1], 14]);
    game.time += 1;
    expect([game.cups(pip), game.get(pip).ac.total]).toEqual([[7, 1, 0], 10]);
  });

  test("a player dismisses mage armor but not bless", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["mage-armor", "bless"]);
    await game.cast(pip, "mage-armor");
    await game.cast(pip, "bless");
    expect(game.dismiss(pip, "bless").code).toBe("not-dismissible");
    game.dismiss(pip, "mage-armor");
    expect(game.cups(pip)).toEqual([6, 1, 1]);
    game.dismiss(pip, "bless", true);
    expect(game.cups(pip)).toEqual([6, 2, 0]);
  });

  test("a spell holds until it has ended on every target, or at once if it takes hold on none", async () => {
    const game = new Game();
    const pip = game.sorcerer(6, ["haste", "hold-person"]);
    const [a, b] = [game.add({ levels: { fighter: 1 } }), game.add({ levels: { rogue: 1 } })];
    await game.cast(pip, "haste", { allies: [a, b] });
    game.ledgers.delete(a);
    expect(game.cups(pip)).toEqual([7, 0, 3]);
    game.write(b, { [game.get(b).standing.running[0].key]: { ended: "x" } });
    expect(game.cups(pip)).toEqual([7, 3, 0]);

    const card = await game.cast(pip, "hold-person", { foes: [b], apply: false });
    expect(game.cups(pip)).toEqual([5, 3, 2]);
    game.faces = [20];
    await game.apply(card);
    expect(game.cups(pip)).toEqual([5, 5, 0]);
  });

  test("only a rest frees a permanent spell's tokens, and it does not end the spell", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["blindness-deafness"]);
    const foe = game.add({ levels: { rogue: 1 } });
    await game.cast(pip, "blindness-deafness", { foes: [foe] });
    game.time += 100 * HOUR;
    expect(game.recover(pip).code).toBe("nothing-to-recover");
    game.rest(pip);
    expect([game.cups(pip), game.get(foe).conditions.has("blinded")]).toEqual([[8, 0, 0], true]);

    await game.cast(pip, "blindness-deafness", { foes: [foe] });
    game.dismiss(pip, "blindness-deafness");
    game.dismiss(pip, "blindness-deafness");
    expect([game.cups(pip), game.get(foe).conditions.has("blinded")]).toEqual([[6, 0, 2], false]);
  });

  test.each([
    ["cure-light-wounds", "kind:healing", 1],
    ["cure-minor-wounds", "kind:healing", 1],
    ["goodberry", "kind:healing", 1],
    ["polymorph", "kind:healing", 4],
    ["sacred-healing", "kind:healing", 2],
    ["teleport", "teleport", 5],
    ["dimension-door", "kind:teleportation", 4],
  ])("%s, declared problematic as %s, holds %i until rest", async (slug, declared, cost) => {
    const game = new Game({ problematic: [declared] });
    const pip = game.sorcerer(10, [slug]);
    await game.cast(pip, slug);
    game.time += 999 * HOUR;
    expect(game.cups(pip)).toEqual([15 - cost, 0, cost]);
    game.rest(pip);
    expect(game.cups(pip)).toEqual([15, 0, 0]);
  });

  test("a pool that shrinks ends no spell, and recovery pays off the excess first", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["mage-armor", "scorching-ray"]);
    await game.cast(pip, "mage-armor");
    for (let i = 0; i < 3; i++) await game.cast(pip, "scorching-ray");
    game.setLevel(pip, 3);
    expect(game.cups(pip)).toEqual([0, 6, 1]);
    game.fight(pip);
    game.recover(pip);
    expect(game.cups(pip)).toEqual([0, 5, 1]);
    game.nextTurn();
    game.recover(pip);
    expect(game.cups(pip)).toEqual([1, 4, 1]);
  });
});

describe("recovery and rest", () => {
  test("each feat of the chain makes it a step quicker", () => {
    const game = new Game();
    const chain = ["quick-recovery", "rapid-recovery", "swift-recovery"];
    const actions = [0, 1, 2, 3].map((count) => recoveryAction(game.get(game.sorcerer(12, chain.slice(0, count)))));
    expect(actions).toEqual(["full-round", "standard", "move", "swift"]);
    expect(chain.map((slug) => entry(slug).system.prerequisites.find(({ needs }) => needs === "cl").min)).toEqual([
      1, 6, 12,
    ]);
  });

  test.each([false, true])("one token a round, never one spent in it (strict: %s)", async (strictRecovery) => {
    const game = new Game({ strictRecovery });
    const pip = game.sorcerer(4, ["scorching-ray"]);
    game.fight(pip);
    await game.cast(pip, "scorching-ray");
    expect(game.recover(pip).code).toBe("spent-this-round");
    game.nextTurn();
    expect(game.recover(pip).tokens).toBe(1);
    expect(game.recover(pip).code).toBe("recovered-this-round");
    game.nextTurn();
    await game.cast(pip, "scorching-ray");
    expect(game.recover(pip).ok).toBe(!strictRecovery);
  });

  test("strict recovery also sees a spend that follows a recovery in its round", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["scorching-ray"]);
    const spends = (amount) =>
      spendsAfterRecovery(game.book(pip), { next: { ...game.head(pip), spend: amount && { by: "tokens", amount } } });
    game.fight(pip);
    await game.cast(pip, "scorching-ray");
    game.nextTurn();
    game.recover(pip);
    expect([spends(1), spends(undefined)]).toEqual([true, false]);
    game.nextTurn();
    expect(spends(1)).toBe(false);
  });

  test("outside combat all Used tokens come back, and no Held one", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["scorching-ray", "mage-armor"]);
    for (const slug of ["scorching-ray", "scorching-ray", "mage-armor"]) await game.cast(pip, slug);
    expect([game.recover(pip).tokens, game.cups(pip)]).toEqual([4, [7, 0, 1]]);
  });

  test("a rest frees what ran out during it, leaves the rest Held, and heals a point a level", async () => {
    const game = new Game();
    const pip = game.sorcerer(9, ["mage-armor", "shield", "magic-missile"]);
    await game.cast(pip, "magic-missile", { foes: [pip] });
    for (const slug of ["mage-armor", "shield"]) await game.cast(pip, slug);
    game.rest(pip);
    expect([game.cups(pip), game.get(pip).standing.wounds.damage]).toEqual([[13, 0, 1], 15 - 9]);
  });

  test("the next rest can start 16 hours after the last one ended", () => {
    const game = new Game();
    const pip = game.sorcerer(1);
    expect(restWait(game.book(pip))).toBe(0);
    const rest = game.rest(pip);
    game.time += 6 * HOUR;
    expect(restWait(game.book(pip))).toBe(10 * HOUR);
    game.undo(rest);
    expect(restWait(game.book(pip))).toBe(0);
  });
});

describe("Turn Undead", () => {
  const undead = (game, turnResistance, subtypes = []) =>
    game.add({
      npc: { creatureType: "undead", subtypes, hitDice: { count: 2, die: 12 } },
      abilities: { con: null },
      modifiers: [
        { stat: "turnResistance", value: turnResistance },
        { stat: "dr.none", value: 10 },
      ],
    });

  test("one roll of 1d6 a token + Charisma, less each one's turn resistance, past DR and incorporeality", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["turn-undead"]);
    const foes = [
      undead(game, 0),
      undead(game, 2, ["incorporeal"]),
      undead(game, 20),
      game.add({ levels: { fighter: 1 } }),
    ];
    game.faces = [6, 2];
    await game.cast(pip, "turn-undead", { tokens: 2, foes });
    expect(foes.map((foe) => game.get(foe).standing.wounds.damage ?? 0)).toEqual([13, 11, 0, 0]);
    expect([game.get(foes[0]).health, game.cups(pip)]).toEqual(["dead", [6, 2, 0]]);
  });

  test("Improved Turning adds 1 a die", async () => {
    const game = new Game();
    const pip = game.sorcerer(6, ["turn-undead", "improved-turning"]);
    expect((await game.cast(pip, "turn-undead", { tokens: 3 })).strikes[0].outcomes[0].amount).toBe(9 + 5 + 3);
  });

  test.each([
    [1, 1, 1],
    [4, 2, 3],
    [10, 5, 7],
    [18, 9, 13],
  ])("at level %i it takes up to %i tokens, or %i with the Sun domain", (level, rate, sun) => {
    const game = new Game();
    for (const [items, most] of [
      [[], rate],
      [["sun-domain"], sun],
    ]) {
      const pip = game.sorcerer(level, ["turn-undead", ...items]);
      expect(game.plan(pip, "turn-undead", { tokens: most }).cost).toBe(most);
      expect(game.plan(pip, "turn-undead", { tokens: most + 1 }).code).toBe("over-rate");
    }
  });

  test.each([0, -1, 1.5, Number.NaN])("%s tokens are refused", (tokens) => {
    const game = new Game();
    expect(game.plan(game.sorcerer(4, ["turn-undead"]), "turn-undead", { tokens }).code).toBe("bad-amount");
  });
});
