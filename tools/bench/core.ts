import { performFeint } from "../../src/rules/action/feint.ts";
import * as rules from "../../src/rules/index.ts";
import { studentOf } from "../../src/rules/mana/lists.ts";
import { fillSlots } from "../../src/rules/mana/prepare.ts";
import { buildNpc } from "../../src/rules/statblock/build/npc.ts";
import { readStatBlock } from "../../src/rules/statblock/read/read.ts";
import { entry } from "../../test/support/entries.ts";
import { Game } from "../../test/support/game.ts";
import { shelf } from "../../test/support/shelf.ts";
import { heroes, must, statBlock } from "./creatures.ts";

const WARM_UP_MS = 100;
const SAMPLE_MS = 150;
const FEWEST = 5;

async function repeat(task, milliseconds) {
  const samples = [];
  for (const end = performance.now() + milliseconds; samples.length < FEWEST || performance.now() < end;) {
    const start = performance.now();
    must(await task());
    samples.push(performance.now() - start);
  }
  return samples;
}

/** Each feature as a task that changes nothing, and so can be repeated. */
export async function coreTasks(scale) {
  const { game, sorcerer, wizard } = await heroes(scale);
  const undead = () => game.add({ npc: { creatureType: "undead", hitDice: { count: 4 } }, abilities: { con: null } });
  const targets = Array.from({ length: 10 * scale }, () => ({
    creature: game.get(undead()),
    name: "Undead",
    img: "",
    side: "foe",
  }));
  const [target] = targets;
  const spent = must(await game.cast(sorcerer, "magic-missile", { foes: [target.creature.uuid], apply: false }));
  const [creature, book, head, scholar] = [
    game.get(sorcerer),
    game.book(sorcerer),
    game.head(sorcerer),
    game.get(wizard),
  ];
  const { roll, settings } = game;
  const { stored, items } = creature;

  const perform = (slug, on) => {
    const usable = rules.usablesOf(creature, () => undefined).find((each) => each.slug === slug);
    const plan = must(rules.planAction(creature, usable));
    return rules.performAction({ creature, book, id: "timed", head, targets: on, roll }, plan);
  };
  const apply = async (card, on) => {
    if (card.rows.length !== on.length) throw new Error(`${card.name} missed some of its targets`);
    for (const [i, row] of card.rows.entries()) {
      const subject = { creature: on[i].creature, side: row.side, source: creature };
      const changes = await rules.resolveStrikes(subject, row.strikes ?? card.strikes, row, roll);
      rules.receiptFor(game.book(row.uuid), card, changes, head.at, head.order);
    }
  };
  const sword = items.find(({ system }) => system.slug === "longsword");
  const turn = { creature, book, id: "timed", head, targets: [target], roll };
  const wishes = scholar.items.flatMap((spell) => (spell.type === "spell" ? [{ spell }] : []));
  const text = statBlock(scale);
  const stocked = new Map();
  const find = (slug) => stocked.get(slug) ?? stocked.set(slug, shelf.find(slug)).get(slug);

  return {
    derive: () =>
      rules.deriveCreature({ uuid: sorcerer, name: "", stored, items, standing: rules.standingOf(book), settings }),
    cast: () => perform("magic-missile", [target]),
    attack: () => rules.performAttack(turn, sword, {}),
    feint: () => performFeint(turn),
    check: () => rules.checkTotal(creature, "will"),
    apply: () => apply(spent, [target]),
    undo: () => rules.undoEntry(book, spent.id, creature.pool.free),
    recover: () => rules.recoverTokens(book, head.at, "timed", settings),
    rest: () => rules.restEntries(creature, book, "timed", head),
    turnUndead: async () => apply((await perform("turn-undead", targets)).card, targets),
    prepare: () => fillSlots(studentOf(scholar, scholar.casters[0]), wishes),
    statBlock: () => buildNpc(must(readStatBlock(text)).block, { ...shelf, find }),
  };
}

/** Samples in milliseconds, by row. */
export async function timeCore(scale) {
  const samples = {};
  for (const [name, task] of Object.entries(await coreTasks(scale))) {
    await repeat(task, WARM_UP_MS);
    samples[`${name} core`] = await repeat(task, SAMPLE_MS);
  }
  return samples;
}

/** The bytes that a caster stores after each of these numbers of casts, with a recovery after every one. */
export async function storedBytes(counts) {
  const game = new Game();
  const [caster, foe] = [game.sorcerer(4, [entry("magic-missile")]), game.add({})];
  const sizes = [];
  for (let cast = 1; cast <= Math.max(...counts); cast++) {
    must(await game.cast(caster, "magic-missile", { foes: [foe], apply: false }));
    game.time += 6 * must(game.recover(caster)).tokens;
    if (!counts.includes(cast)) continue;
    sizes.push(Buffer.byteLength(JSON.stringify({ ...game.get(caster).stored, ledger: game.ledgers.get(caster) })));
  }
  return sizes;
}
