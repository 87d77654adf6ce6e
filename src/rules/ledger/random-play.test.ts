import { expect, test } from "vitest";
import { seededRandom } from "../../../test/host/shared/objects.ts";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { targetLimit } from "../action/volley.ts";
import { resolveDice } from "../dice/formula.ts";
import { isRunning } from "./book.ts";

const STEPS = 250;

const having = (fits) => slugsIn("spells").filter((slug) => entry(slug).system.actions.some(fits));
const INTRICATE = having(({ rides, again }) => rides || again);
const REMEDIES = having(({ effects = [] }) => effects.some(({ kind }) => kind === "remove" || kind === "dispel"));

const stored = {
  money: { gp: 1e7 },
  xp: 1e7,
  skills: { spellcraft: { points: { sorcerer: 20 } } },
  modifiers: [{ stat: "hp", value: 5000 }],
};

/** Two sorcerers who know the same dozen spells, a bystander, and what any of them might do next. */
function duel(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const game = new Game();
  const { roll } = game;
  game.roll = (formula) => {
    const faces = resolveDice(formula).dice.flatMap((die) => Array(die.count).fill(die.faces));
    game.faces = faces.map((most) => 1 + Math.floor(random() * most));
    return roll(formula);
  };
  const spells = [...new Set(Array.from({ length: 12 }, (_, i) => pick(i < 9 ? INTRICATE : REMEDIES)))];
  const casters = [20, 18].map((level) => game.sorcerer(level, spells, { stored }));
  const all = [...casters, game.brute()];
  const cards = [];
  const some = (volley) => all.filter(() => random() < 0.5).slice(0, targetLimit(volley));

  function cast(uuid) {
    const slug = pick(spells);
    const plan = game.plan(uuid, slug);
    if (!plan.ok) return undefined;
    return game.cast(uuid, slug, { foes: some(plan), apply: random() < 0.7 });
  }
  function follow() {
    const known = cards.filter(({ actor, id }) => game.ledgers.get(actor)[id]);
    const [card, sequel] = pick(known.flatMap((one) => game.sequels(one).map((each) => [one, each]))) ?? [];
    return card && game.sequel(card, some(sequel.volley), { index: sequel.index, amount: 1 });
  }
  function counter(uuid) {
    const last = cards.findLast(({ actor, slug }) => actor !== uuid && spells.includes(slug));
    return last && game.cast(uuid, last.slug, { foes: [last.actor], counter: true });
  }
  const moves = [
    cast,
    cast,
    cast,
    follow,
    follow,
    counter,
    (uuid) => game.recover(uuid),
    (uuid) => game.dismiss(uuid, pick(spells), true),
    () => (cards.length > 0 ? void game.undo(pick(cards.slice(-8))) : undefined),
    () => void (game.time += pick([6, 60, 600])),
  ];
  return { game, casters, all, cards, random, move: () => pick(moves)(pick(casters)) };
}

function stateOf(game, uuid) {
  const { hp, ac, conditions, standing } = game.get(uuid);
  return [game.cups(uuid), hp, ac, [...conditions].toSorted(), standing.running.map(({ key }) => key)];
}

test.each([1, 2, 3, 4, 5, 6])(
  "in random duel %i, Undo is exact, no effect outlives its spell, and no token is lost",
  async (seed) => {
    const { game, casters, all, cards, random, move } = duel(seed);
    const table = () => all.map((uuid) => stateOf(game, uuid));
    let undone = 0;
    for (let step = 0; step < STEPS; step++) {
      const before = random() < 0.2 && table();
      const done = await move();
      game.settle();
      if (done?.id && before) {
        game.undo(done);
        game.settle();
        expect(table()).toEqual(before);
        undone++;
      } else if (done?.id) cards.push(done);

      const linked = all
        .flatMap((uuid) => game.get(uuid).standing.running)
        .flatMap(({ entry: { from, lasting } }) => (from?.linked && !lasting.some(({ stays }) => stays) ? [from] : []));
      const orphans = linked.filter(
        ({ actor, id, root = id }) => !isRunning(game.book(actor), root, game.ledgers.get(actor)[root]),
      );
      expect(orphans).toEqual([]);
    }
    expect(undone).toBeGreaterThan(5);
    for (const uuid of casters) {
      // One that lingers takes a second dismissal.
      for (const { key } of [...game.get(uuid).standing.holds, ...game.get(uuid).standing.holds])
        game.dismiss(uuid, key, true);
      game.rest(uuid);
      expect(game.cups(uuid)).toEqual([game.get(uuid).pool.max, 0, 0]);
    }
  },
);
