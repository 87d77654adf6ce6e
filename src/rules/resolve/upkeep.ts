import type { Roller, Strike } from "../action/card.ts";
import { rollDie, rollOutcomes } from "../action/outcomes.ts";
import type { Creature } from "../creature/creature.ts";
import { type Book, entriesOf, isOpen } from "../ledger/book.ts";
import type { Entry, Lasting, Now } from "../ledger/entry.ts";
import { elapsed } from "../ledger/time.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import { Body, type Changes } from "./body.ts";

/** What happens to a creature because time has passed, beyond its effects running out. */

export interface Due {
  /** The same on every client, so that it is offered once. */
  id: string;
  entry: Entry;
  later: NonNullable<Lasting["later"]>;
  count: number;
}

/** The later effects that fell due between `before` and now. */
export function dueSince(book: Book, before: Now): Due[] {
  return entriesOf(book).flatMap(([key, entry]) =>
    (entry.lasting ?? []).flatMap(({ later }, i) => {
      if (!later || entry.lifted?.[i] || !isOpen(book, entry)) return [];
      const reached = (now: Now) =>
        Math.min(later.times, Math.max(0, Math.floor(elapsed(entry.at, now) / later.every)));
      const count = reached(book.now) - reached(before);
      return count > 0 ? [{ id: `${key}-${i}-${reached(book.now)}`, entry, later, count }] : [];
    }),
  );
}

export async function rollDue({ entry, later, count }: Due, roll: Roller): Promise<Strike[]> {
  const strikes: Strike[] = [];
  // A later chance to shake something off is about the effect that it came with.
  const effect = later.effect.kind === "remove" ? { spells: [entry.slug], ...later.effect } : later.effect;
  for (let i = 0; i < count; i++) {
    const outcomes = await rollOutcomes([effect], undefined, { roll, variables: {}, boost: later.boost });
    for (const outcome of outcomes) if (later.share) outcome.amount = Math.floor((outcome.amount ?? 0) * later.share);
    strikes.push({ outcomes, traits: entry.from?.traits ?? [], save: later.save });
  }
  return strikes;
}

const regeneration = (creature: Creature) =>
  Math.max(0, ...creature.subjects("regeneration").map((bypass) => creature.stat(`regeneration.${bypass}`).total));

/** Whether a passing round would change its hit points. */
export const needsUpkeep = (creature: Creature): boolean =>
  creature.health === "dying" ||
  (creature.health !== "dead" &&
    (creature.hp.value < creature.hp.max || creature.hp.nonlethal > 0) &&
    (creature.stat("fastHealing").total > 0 || (creature.hp.nonlethal > 0 && regeneration(creature) > 0)));

/** Fast healing and regeneration over some rounds; and, on its turn in combat, a dying creature's chance to recover. */
export async function upkeep(creature: Creature, rounds: number, fighting: boolean, roll: Roller): Promise<Changes> {
  const body = new Body(creature);
  body.add("nonlethal", -regeneration(creature) * rounds);
  const [source] = creature.stat("fastHealing").parts.filter(({ state }) => state === "counted");
  const left = creature.standing.running.find(({ key }) => key === source?.entry)?.left ?? Infinity;
  const healing = (source?.value ?? 0) * Math.min(rounds, Math.ceil(left / SECONDS.round));
  if (healing > 0) {
    // It mends nonlethal damage first, and only what is left over goes to real wounds.
    const bruises = Math.min(healing, body.wound("nonlethal"));
    body.add("nonlethal", -bruises);
    body.add("damage", bruises - healing);
    if (creature.health === "dying") body.add("stable", 1);
  } else if (creature.health === "dying" && fighting) {
    const die = await rollDie(roll, 100);
    body.add(
      body.check({ kind: "stabilise", die, total: die, against: 10, success: die <= 10 }) ? "stable" : "damage",
      1,
    );
  }
  return body.changes;
}
