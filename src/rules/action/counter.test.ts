import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";

const SPELLS = ["haste", "slow", "fireball", "ice-storm", "dispel-magic", "cure-light-wounds", "silence", "shield"];

const TRAINED = { stored: { skills: { spellcraft: { points: { sorcerer: 10 } } } } };

function duel(feats = []) {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(8, [...SPELLS, ...feats], TRAINED), game.sorcerer(8, SPELLS)];
  game.fight(foe, pip);
  return { game, pip, foe, counter: (slug) => game.cast(pip, slug, { foes: [foe], counter: true }) };
}

describe("a counterspell", () => {
  test("of the same spell spends both casters' tokens, and the first can no longer be applied", async () => {
    const { game, pip, foe, counter } = duel();
    const fireball = await game.cast(foe, "fireball", { foes: [pip], apply: false });
    await counter("fireball");
    await game.apply(fireball);
    expect(game.get(pip).standing.wounds).toEqual({});
    expect([game.cups(pip), game.cups(foe)]).toEqual([
      [10, 3, 0],
      [10, 3, 0],
    ]);
  });

  test("of the opposite spell takes back what was applied at once", async () => {
    const { game, foe, counter } = duel();
    await game.cast(foe, "haste");
    expect(game.get(foe).ac.total).toBe(11);
    await counter("slow");
    expect([game.get(foe).ac.total, game.cups(foe)]).toEqual([10, [10, 3, 0]]);
  });

  test("costs nothing, and has no second try, if Spellcraft misses 15 + the spell's level", async () => {
    const { game, pip, foe, counter } = duel();
    await game.cast(foe, "haste");
    game.faces = [7];
    expect((await counter("haste")).rows).toEqual([]);
    expect(game.cups(pip)).toEqual([13, 0, 0]);
    expect((await counter("haste")).code).toBe("unrecognised");
    await game.cast(foe, "haste");
    game.faces = [8];
    expect((await counter("haste")).rows).toHaveLength(1);
  });

  test("by dispel magic needs 11 + the caster level, and is spent either way", async () => {
    const { game, pip, foe, counter } = duel();
    await game.cast(foe, "haste");
    game.faces = [10, 11];
    await counter("dispel-magic");
    expect(game.get(foe).ac.total).toBe(11);
    await counter("dispel-magic");
    expect([game.get(foe).ac.total, game.cups(pip)]).toEqual([10, [7, 6, 0]]);
  });

  test("of the same school takes Improved Counterspell and a higher level", async () => {
    const plain = duel();
    await plain.game.cast(plain.foe, "fireball");
    expect((await plain.counter("ice-storm")).code).toBe("no-counter");
    const { game, foe, counter } = duel(["improved-counterspell"]);
    await game.cast(foe, "ice-storm");
    expect((await counter("fireball")).code).toBe("no-counter");
    await game.cast(foe, "fireball");
    expect((await counter("ice-storm")).rows).toHaveLength(1);
  });

  test.each([
    ["reduce-person", "enlarge-person", undefined],
    ["daylight", "darkness", undefined],
    ["light", "darkness", "no-counter"],
    ["remove-paralysis", "slow", "no-counter"],
  ])("of %s against %s is refused as %s", async (answer, spell, code) => {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(8, [answer], TRAINED), game.sorcerer(8, [spell])];
    await game.cast(foe, spell);
    expect((await game.cast(pip, answer, { foes: [foe], counter: true })).code).toBe(code);
  });

  test("takes a rank in Spellcraft, unless it is a dispelling", async () => {
    const { game, pip, foe } = duel();
    await game.cast(pip, "haste");
    const counter = (slug, action) => game.cast(foe, slug, { foes: [pip], counter: true, action });
    expect((await counter("haste")).code).toBe("untrained");
    game.faces = [11];
    expect((await counter("dispel-magic", "Counterspell")).rows).toHaveLength(1);
  });

  test("leaves a permanent spell's tokens Used, not Held", async () => {
    const game = new Game();
    const [pip, foe] = [TRAINED, {}].map((more) => game.sorcerer(8, ["blindness-deafness"], more));
    await game.cast(foe, "blindness-deafness", { foes: [pip], apply: false });
    await game.cast(pip, "blindness-deafness", { foes: [foe], counter: true });
    expect(game.cups(foe)).toEqual([11, 2, 0]);
  });

  test("gives back what the spell had ended, and its Undo puts both as they were", async () => {
    const { game, pip, foe, counter } = duel();
    const friend = game.brute();
    game.faces = [1];
    await game.cast(pip, "slow", { foes: [friend] });
    await game.cast(foe, "haste", { allies: [friend] });
    const running = () => game.get(friend).standing.running.map(({ entry }) => entry.slug);
    const card = await counter("haste");
    game.settle();
    expect(running()).toEqual(["slow"]);
    game.undo(card);
    game.settle();
    expect([running(), game.cups(foe)]).toEqual([[], [10, 3, 0]]);
  });

  test("takes back a sequel too, and its Undo leaves a spent spell spent", async () => {
    const game = new Game();
    const [pip, foe] = [TRAINED, {}].map((more) => game.sorcerer(12, ["fire-seeds"], more));
    const near = game.brute();
    await game.follow(await game.cast(foe, "fire-seeds"), "Splash", [near]);
    game.faces = [11];
    const card = await game.cast(pip, "fire-seeds", { foes: [foe], counter: true });
    game.settle();
    expect(game.lost(near)).toBe(0);
    game.undo(card);
    game.settle();
    expect([game.lost(near), game.cups(foe)]).toEqual([12, [12, 6, 0]]);
  });

  test("comes too late a round after", async () => {
    const { game, foe, counter } = duel();
    await game.cast(foe, "haste");
    game.nextTurn(2);
    expect((await counter("haste")).code).toBe("nothing-to-counter");
  });
});

describe("components", () => {
  test("silence stops a verbal spell, unless it is cast with Silent Spell", async () => {
    const { game, pip } = duel(["silent-spell"]);
    await game.cast(pip, "silence", { action: "On a willing creature" });
    expect(game.plan(pip, "shield").code).toBe("no-component");
    expect(game.plan(pip, "shield", { metamagic: ["silent-spell"] }).ok).toBe(true);
  });

  test("with no pouch, a spell with a material component takes Eschew Materials", () => {
    const game = new Game();
    const stored = { toggles: { "no-pouch": { amount: 1 } } };
    const [plain, trained] = [[], ["eschew-materials"]].map((feats) =>
      game.sorcerer(8, [...SPELLS, ...feats], { stored }),
    );
    expect([game.plan(plain, "fireball").code, game.plan(plain, "shield").ok]).toEqual(["no-component", true]);
    expect(game.plan(trained, "fireball").ok).toBe(true);
  });

  test("in a beast's form, casting takes Natural Spell", () => {
    const game = new Game();
    const stored = { modifiers: [{ stat: "beastForm" }] };
    const [plain, trained] = [[], ["natural-spell"]].map((feats) =>
      game.sorcerer(8, [...SPELLS, ...feats], { stored }),
    );
    expect([game.plan(plain, "fireball").code, game.plan(trained, "fireball").ok]).toEqual(["no-component", true]);
  });
});
