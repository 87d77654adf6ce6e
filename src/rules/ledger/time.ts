import { SECONDS } from "../vocabulary/terms.ts";
import type { Now, Position, Stamp } from "./entry.ts";

const ROUND = SECONDS.round;

/** Stamps the present for an actor who is in the combat with this id, or in none. */
export function stamp(now: Now, combatId?: string): Stamp {
  const position = combatId === undefined ? undefined : now.combats[combatId];
  if (combatId === undefined || !position) return { time: now.time };
  const others = Object.entries(now.combats).flatMap(([id, { round }]) =>
    id === combatId ? [] : [[id, round] as const],
  );
  return {
    time: now.time,
    combat: { id: combatId, ...position },
    ...(others.length > 0 && { others: Object.fromEntries(others) }),
  };
}

/** Names a combat round, or is undefined outside combat. */
export const roundKey = ({ combat }: Stamp): string | undefined => combat && `${combat.id}-${combat.round}`;

/** Whether this round's turns have come as far as a count. */
export const hasReached = (position: Position, count: Omit<Position, "round">): boolean =>
  position.initiative < count.initiative ||
  (position.initiative === count.initiative && position.combatant >= count.combatant);

/**
 * Seconds since a stamp. While its combat runs, a round is complete only when the initiative count comes round again.
 * Whatever the clock has moved beyond the rounds fought is time that the GM passed, and counts too.
 */
export function elapsed(at: Stamp, now: Now): number {
  const position = at.combat && now.combats[at.combat.id];
  if (!at.combat || !position) return now.time - at.time;
  let fought = 0;
  for (const [id, { round }] of Object.entries(now.combats)) {
    fought += round - (id === at.combat.id ? at.combat.round : (at.others?.[id] ?? 1));
  }
  const passed = Math.max(0, now.time - at.time - fought * ROUND);
  return (position.round - at.combat.round - (hasReached(position, at.combat) ? 0 : 1)) * ROUND + passed;
}

/** Seconds left of a duration: undefined if it has no set end, and 0 once it is over. */
export const remaining = (at: Stamp, seconds: number | undefined, now: Now): number | undefined =>
  seconds === undefined ? undefined : Math.max(0, seconds - Math.max(0, elapsed(at, now)));
