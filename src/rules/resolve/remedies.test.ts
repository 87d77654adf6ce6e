import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { KEPT } from "../ledger/fold.ts";

const RICH = { stored: { money: { gp: 100_000 }, xp: 1_000_000 } };

test.each([
  ["geas-quest", 12, "remove-curse", 13, true],
  ["geas-quest", 12, "remove-curse", 14, false],
  ["geas-quest", 12, "break-enchantment", 20, true],
  ["geas-quest", 12, "limited-wish", 14, false],
  ["mark-of-justice", 12, "remove-curse", 11, true],
  ["mark-of-justice", 12, "remove-curse", 12, false],
  ["mark-of-justice", 12, "break-enchantment", 12, false],
  ["feeblemind", 10, "break-enchantment", 20, true],
  ["feeblemind", 10, "heal", 12, false],
  ["insanity", 14, "break-enchantment", 20, true],
  ["binding", 16, "dispel-magic-greater", 20, true],
  ["binding", 16, "freedom", 18, false],
  ["forcecage", 14, "dispel-magic-greater", 20, true],
  ["eyebite", 12, "heal", 20, true],
  ["eyebite", 12, "remove-curse", 6, false],
])("%s at caster level %i, met by %s at %i, stays: %s", async (spell, level, remedy, healerLevel, stays) => {
  const game = new Game();
  const [foe, victim] = [game.sorcerer(level, [spell], RICH), game.brute()];
  const healer = game.sorcerer(healerLevel, [remedy], RICH);
  game.faces = Array(10).fill(1);
  await game.cast(foe, spell, { foes: [victim] });
  expect(game.get(victim).standing.running).toHaveLength(1);
  game.faces = Array(10).fill(20);
  const action = remedy === "limited-wish" ? "Undo a geas or insanity" : undefined;
  expect((await game.cast(healer, remedy, { allies: [victim], action })).rows).toHaveLength(1);
  expect(game.get(victim).standing.running).toHaveLength(Number(stays));
});

test("the cure of part of an old affliction can be undone", async () => {
  const game = new Game();
  const [pip, healer] = [game.sorcerer(5, ["ray-of-frost"]), game.sorcerer(6, ["remove-blindness-deafness"])];
  const lasting = [
    { modifiers: [{ stat: "condition.blinded" }] },
    { seconds: 6, modifiers: [{ stat: "condition.dazed" }] },
  ];
  game.write(pip, { flash: { ...game.head(pip), lasting } });
  game.time += 60;
  const keepBusy = async (times) => {
    for (let i = 0; i < times; i++) await game.cast(pip, "ray-of-frost");
  };
  await keepBusy(KEPT + 10);
  const cure = await game.cast(healer, "remove-blindness-deafness", { allies: [pip] });
  await keepBusy(3);
  expect(game.get(pip).conditions.has("blinded")).toBe(false);
  game.undo(cure);
  game.settle();
  expect(game.get(pip).conditions.has("blinded")).toBe(true);
});

test("a spell and what its sequel left take one dispel check between them", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(14, ["statue"]), game.sorcerer(14, ["dispel-magic"])];
  await game.follow(await game.cast(pip, "statue"), "Turn to stone", [pip]);
  expect(game.get(pip).standing.running).toHaveLength(2);
  game.faces = [15, 1];
  await game.cast(foe, "dispel-magic", { foes: [pip] });
  expect([game.get(pip).standing.running, game.cups(pip)]).toEqual([[], [13, 7, 0]]);
});

test("remove curse lifts the weaker of two geases", async () => {
  const game = new Game();
  const victim = game.brute();
  for (const level of [12, 20]) await game.cast(game.sorcerer(level, ["geas-quest"]), "geas-quest", { foes: [victim] });
  await game.cast(game.sorcerer(15, ["remove-curse"]), "remove-curse", { allies: [victim] });
  expect(game.get(victim).standing.running.map(({ entry }) => entry.from.casterLevel)).toEqual([20]);
});

describe("opposite and like spells", () => {
  async function both(first, second) {
    const game = new Game();
    const [pip, mote, man] = [
      game.sorcerer(12, [first]),
      game.sorcerer(12, [second]),
      game.brute({ items: ["human"] }),
    ];
    await game.cast(pip, first, { allies: [man] });
    game.faces = [1];
    const card = await game.cast(mote, second, { foes: [man] });
    return { game, man, card, held: () => [pip, mote].map((uuid) => game.cups(uuid)[2]) };
  }

  test.each([
    ["enlarge-person", "reduce-person", 1],
    ["haste", "slow", 3],
    ["bless", "bane", 1],
  ])("%s and %s leave nothing, until the second is undone", async (first, second, tokens) => {
    const { game, man, card, held } = await both(first, second);
    expect([game.get(man).standing.running, held()]).toEqual([[], [0, 0]]);
    game.undo(card);
    game.settle();
    expect(held()).toEqual([tokens, 0]);
  });

  test("two kinds of shrinking do not add up", async () => {
    const { game, man } = await both("reduce-person", "reduce-person-mass");
    expect([game.get(man).size, game.get(man).abilities.str.total]).toEqual(["small", 8]);
  });
});
