import type { Now, Position, Stamp } from "../rules/ledger/entry.ts";
import { stamp } from "../rules/ledger/time.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";

/** A combatant who has not rolled acts last. */
const UNROLLED = -9999;

/**
 * A new round moves the world clock just before it moves the combat. In between, it looks as if the GM had passed a
 * round, and spells would end early. So a move of one round during a combat waits this long for the combat to follow.
 */
const ROUND_GRACE_MS = 400;

let present: Now = { time: 0, combats: {} };
let fighters = new Map<string, string>();
let surprised = new Set<string>();
let grace: ReturnType<typeof setTimeout> | undefined;

/** The present, as this client last saw it whole. */
export const now = (): Now => present;

export const stampFor = (uuid: string): Stamp => stamp(present, fighters.get(uuid));

export const isCombatRunning = (): boolean => Object.keys(present.combats).length > 0;

/** In the first round of a combat, and yet to act. */
export const isSurprised = (uuid: string): boolean => surprised.has(uuid);

/** Reads the clock and the combats again. Returns the uuids of those who became or stopped being surprised. */
export function readClock(): string[] {
  clearTimeout(grace);
  const before = surprised;
  const combats: Record<string, Position> = {};
  fighters = new Map();
  surprised = new Set();
  for (const combat of game.combats) {
    if (!combat.started) continue;
    const { combatant, round } = combat;
    combats[combat.id] = { round, initiative: combatant?.initiative ?? UNROLLED, combatant: combatant?.id ?? "" };
    for (const [turn, { actor }] of combat.turns.entries()) {
      if (!actor) continue;
      if (combat.active || !fighters.has(actor.uuid)) fighters.set(actor.uuid, combat.id);
      if (round === 1 && turn > (combat.turn ?? 0)) surprised.add(actor.uuid);
    }
  }
  present = { time: game.time.worldTime, combats };
  return [...before, ...surprised].filter((uuid) => before.has(uuid) !== surprised.has(uuid));
}

/** Calls `moved` when the world clock's change is complete. */
export function afterClockMove(delta: number, moved: () => void): void {
  clearTimeout(grace);
  if (isCombatRunning() && Math.abs(delta) === SECONDS.round && !passing) grace = setTimeout(moved, ROUND_GRACE_MS);
  else moved();
}

let passing = false;

/** Moves the world clock to a time. Two of the GM's tabs that both do so agree. */
export async function setClock(time: number): Promise<void> {
  if (time === game.time.worldTime) return;
  passing = true;
  try {
    await game.time.advance(time - game.time.worldTime);
  } finally {
    passing = false;
  }
}
