import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { rowStatus } from "../resolve/status.ts";
import { patched } from "./book.ts";
import { fold } from "./fold.ts";
import { standingOf } from "./standing.ts";

function hasted(casterTurn) {
  const game = new Game();
  const pip = game.sorcerer(6, ["haste", "guidance"]);
  const order = ["a", "b", "c", "d"].toSpliced(casterTurn, 0, pip);
  game.fight(...order);
  game.nextTurn(casterTurn);
  return { game, pip };
}

describe("durations", () => {
  test.each([0, 2, 4])("haste cast on turn %i of round 1 ends just before that turn of round 7", async (turn) => {
    const { game, pip } = hasted(turn);
    await game.cast(pip, "haste");
    game.nextTurn(6 * 5 - 1);
    expect(game.cups(pip)).toEqual([7, 0, 3]);
    game.nextTurn();
    expect([game.combat.round, game.cups(pip)]).toEqual([7, [7, 3, 0]]);
  });

  test("the time left counts whole rounds down from the caster's turn", async () => {
    const { game, pip } = hasted(2);
    await game.cast(pip, "guidance");
    const left = [];
    for (let i = 0; i < 3; i++) {
      left.push(game.get(pip).standing.running[0].left / 6);
      game.nextTurn(4);
    }
    expect(left).toEqual([10, 10, 9]);
  });

  test("when the combat ends the rounds left run on the clock, and time passed during it counts", async () => {
    const { game, pip } = hasted(2);
    await game.cast(pip, "haste");
    game.nextTurn(10);
    game.time += 12;
    expect(game.get(pip).standing.holds[0].left).toBe(12);
    game.combat = undefined;
    game.time += 11;
    expect(game.cups(pip)).toEqual([7, 0, 3]);
    game.time += 1;
    expect(game.cups(pip)).toEqual([7, 3, 0]);
  });

  test("another combat's rounds do not shorten a spell", async () => {
    const { game, pip } = hasted(0);
    await game.cast(pip, "haste");
    const combats = { ...game.now.combats, other: { round: 11, initiative: 0, combatant: "" } };
    expect(standingOf({ ...game.book(pip), now: { time: 60, combats } }).holds[0].left).toBe(36);
  });

  test("a rewound clock revives a spell only if none of it was repaid", async () => {
    const game = new Game();
    const pip = game.sorcerer(4, ["shield"]);
    await game.cast(pip, "shield");
    game.time = 600;
    game.time = 0;
    expect(game.cups(pip)).toEqual([7, 0, 1]);
    game.time = 600;
    game.recover(pip);
    game.time = 0;
    expect([game.cups(pip), game.get(pip).ac.total]).toEqual([[8, 0, 0], 10]);
  });
});

describe("receipts", () => {
  const duel = () => {
    const game = new Game();
    return {
      game,
      pip: game.sorcerer(1, ["magic-missile", "cure-light-wounds", "ray-of-frost"]),
      foe: game.add({ levels: { fighter: 20 } }),
    };
  };
  const damage = (game, uuid) => game.get(uuid).standing.wounds.damage ?? 0;

  test("applying twice counts once, and Undo leaves a later hit alone", async () => {
    const { game, pip, foe } = duel();
    game.faces = [4, 1];
    const first = await game.cast(pip, "magic-missile", { foes: [foe] });
    await game.apply(first);
    await game.cast(pip, "magic-missile", { foes: [foe] });
    expect(damage(game, foe)).toBe(7);
    game.undo(first);
    await game.apply(first);
    expect([damage(game, foe), game.cups(pip)]).toEqual([2, [3, 1, 0]]);
  });

  test("undoing a hit that was since healed leaves no credit", async () => {
    const { game, pip, foe } = duel();
    const hit = await game.cast(pip, "magic-missile", { foes: [foe] });
    await game.cast(pip, "cure-light-wounds", { allies: [foe] });
    game.undo(hit);
    await game.cast(pip, "magic-missile", { foes: [foe] });
    expect(damage(game, foe)).toBe(3);
  });

  test("Undo returns only what is outstanding, and a recovery whose tokens are spent again stays", async () => {
    const { game, pip } = duel();
    const cast = await game.cast(pip, "magic-missile");
    game.recover(pip);
    game.undo(cast);
    expect(game.cups(pip)).toEqual([4, 0, 0]);
    await game.cast(pip, "magic-missile");
    const recovery = game.recover(pip);
    for (let i = 0; i < 4; i++) await game.cast(pip, "magic-missile");
    expect(game.undo(recovery).code).toBe("tokens-respent");
  });

  test("an unlinked figure ignores the entries that it inherits", async () => {
    const { game, pip } = duel();
    await game.cast(pip, "magic-missile", { foes: [pip] });
    expect(standingOf({ ...game.book(pip), uuid: `Scene.s.Token.t.${pip}` })).toMatchObject({ used: 0, wounds: {} });
  });

  test("the ledger is no larger after 1,000 casts than after 200, and loses no damage", async () => {
    const { game, pip, foe } = duel();
    const size = () => JSON.stringify([game.ledgers.get(pip), game.ledgers.get(foe)]).length;
    const first = await game.cast(pip, "magic-missile", { foes: [foe] });
    const sizes = [];
    for (let cast = 2; cast <= 1000; cast++) {
      game.recover(pip);
      await game.cast(pip, "magic-missile", { foes: [foe] });
      if (cast === 200 || cast === 1000) sizes.push(size());
    }
    expect(sizes[1]).toBeLessThan(sizes[0] * 1.1);
    expect(damage(game, foe)).toBe(3000);
    expect(game.undo(first).code).toBe("too-old");
    expect(rowStatus(game.book(pip), first, first.rows[0]).state).toBe("too-old");
  });

  test("two clients that fold at once lose nothing, whichever write lands last", () => {
    const hit = (order) => ({ holder: "me", order, at: { time: 0 }, wounds: [{ kind: "damage", amount: 1 }] });
    const hits = (from, to) =>
      Object.fromEntries(Array.from({ length: to - from }, (_, i) => [`hit${from + i}`, hit(from + i)]));
    const book = (ledger) => ({ uuid: "me", ledger, now: { time: 0, combats: {} }, peer: () => undefined });
    const write = (added) => ({ ...added, ...fold(book({ ...hits(1, 53), ...added })) });
    const [a, b] = [write(hits(53, 54)), write(hits(54, 58))];
    for (const [first, second] of [
      [a, b],
      [b, a],
    ]) {
      expect(standingOf(book(patched(patched(hits(1, 53), first), second))).wounds.damage).toBe(57);
    }
  });
});

describe("any sequence of play", () => {
  const SPELLS = [
    "magic-missile",
    "mage-armor",
    "bless",
    "haste",
    "hold-person",
    "guidance",
    "cure-light-wounds",
    "arcane-lock",
    "fireball",
  ];
  const step = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        cast: fc.constantFrom(...SPELLS),
        metamagic: fc.subarray(["silent-spell", "extend-spell"]),
        apply: fc.boolean(),
      }),
    },
    fc.record({
      cast: fc.constantFrom("turn-undead", "strength-domain", "divine-vigor"),
      tokens: fc.integer({ min: 0, max: 14 }),
    }),
    fc.record({ dismiss: fc.constantFrom(...SPELLS) }),
    { weight: 3, arbitrary: fc.constant({ recover: true }) },
    fc.constantFrom({ rest: true }, { combat: true }),
    { weight: 2, arbitrary: fc.record({ undo: fc.nat() }) },
    fc.record({ level: fc.integer({ min: 1, max: 20 }) }),
    fc.record({ seconds: fc.integer({ min: -4000, max: 4000 }) }),
    { weight: 2, arbitrary: fc.record({ turns: fc.integer({ min: -3, max: 5 }) }) },
  );

  test("keeps the pool whole, the rate unbroken but by Sun, and recovery to one token a round", async () => {
    const play = async (steps, start) => {
      const game = new Game({ problematic: ["kind:healing"] });
      const feats = ["turn-undead", "sun-domain", "strength-domain", "divine-vigor", "silent-spell", "extend-spell"];
      const pip = game.sorcerer(start, [...SPELLS, ...feats]);
      const foe = game.add({ levels: { fighter: 20 } });
      const [done, recovered] = [[], new Map()];
      let [shrank, fights] = [false, 0];
      for (const { cast, dismiss, recover, rest, combat, undo, level, seconds, turns, ...options } of steps) {
        const before = game.get(pip).pool;
        let result;
        if (cast) result = await game.cast(pip, cast, { ...options, foes: cast === "hold-person" ? [foe] : [] });
        else if (dismiss) result = game.dismiss(pip, dismiss);
        else if (recover) result = game.recover(pip);
        else if (rest) result = game.rest(pip);
        else if (level) game.setLevel(pip, level);
        else if (seconds) game.time += seconds;
        else if (combat && game.combat) game.combat = undefined;
        else if (combat && fights++ === 0) game.fight(foe, pip);
        else if (turns > 0 && game.combat) game.nextTurn(turns);
        else if (turns < 0 && game.combat?.round > 1)
          [game.combat.round, game.time] = [game.combat.round - 1, game.time - 6];
        else if (undo !== undefined && done.length > 0) {
          const chosen = done[undo % done.length];
          if (game.undo(chosen).ok && chosen.round) recovered.delete(chosen.round);
        }
        const { max, free, used, held, rate } = game.get(pip).pool;
        shrank ||= max < before.max;
        expect(Math.min(free, used, held)).toBeGreaterThanOrEqual(0);
        expect(free + used + held).toBe(shrank ? Math.max(max, used + held) : max);
        if (result?.ok === false) expect(game.get(pip).pool).toEqual(before);
        else if (result) done.push({ ...result, round: recover && game.combat?.round });
        if (cast)
          expect(before.free - free).toBeLessThanOrEqual(cast === "turn-undead" ? Math.floor(rate * 1.5) : rate);
        if (recover && result.ok && game.combat) {
          recovered.set(game.combat.round, (recovered.get(game.combat.round) ?? 0) + before.used - used);
          expect(recovered.get(game.combat.round)).toBe(1);
        }
      }
    };
    const steps = fc.array(step, { minLength: 30, maxLength: 140 });
    await fc.assert(fc.asyncProperty(steps, fc.integer({ min: 1, max: 20 }), play), { seed: 35, numRuns: 80 });
  });
});
