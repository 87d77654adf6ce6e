import { creatureOf, storedOf } from "../data/documents.ts";
import { inTurn, isSteward } from "../platform/queue.ts";
import { actorAt, allActors } from "../platform/roster.ts";
import { SYSTEM } from "../platform/settings.ts";
import { familiarFeat } from "../rules/companions/bond.ts";
import type { Stamp } from "../rules/ledger/entry.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: {
      "token-pool": {
        /** Its own id, the casting that brought it, and whether it came with a figure. */
        summoned?: { id: string; caster: string; key: string; at: Stamp; seconds?: number; onMap: boolean };
        fallen?: boolean;
        /** The uuid of the actor whose familiar it is, or was. */
        master?: string;
      };
    };
  }
}

/** Notices who has summoned creatures or a familiar, so that the code for them loads only in a world that needs it. */

const casters = new Set<string>();
const masters = new Set<string>();
const waiting = new Set<string>();

/** One pass at a time, and no more than one waiting. A failure is tried again at the next change. */
function schedule(name: string, pass: () => Promise<void>): void {
  if (waiting.has(name)) return;
  waiting.add(name);
  inTurn("companions", () => {
    waiting.delete(name);
    return pass();
  }).catch(console.warn);
}

function tendSummons(uuid: string): void {
  if (!game.user.isActiveGM) return;
  schedule(`${uuid}.summons`, async () => (await import("../actions/summon.ts")).mirrorSummons(uuid));
}

function tendFamiliar(uuid: string): void {
  const master = actorAt(uuid);
  if (!master || !isSteward(master)) return;
  schedule(`${uuid}.familiar`, async () => {
    const { mirrorFamiliar } = await import("../actions/familiar.ts");
    if (actorAt(uuid)) await mirrorFamiliar(master);
  });
}

/** After a change to an actor, sees to its companions, or to the spell that holds it here. */
export function tendCompanions(actor: Actor.Implementation): void {
  const { uuid } = actor;
  const summons = Object.values(storedOf(actor).ledger).some(({ summoned }) => summoned);
  for (const caster of [summons && uuid, actor.getFlag(SYSTEM, "summoned")?.caster]) {
    if (!caster) continue;
    casters.add(caster);
    tendSummons(caster);
  }
  const master = actor.getFlag(SYSTEM, "master");
  if (master) masters.add(master);
  if (!actor.isToken && familiarFeat(creatureOf(actor))) masters.add(uuid);
  if (masters.has(uuid)) tendFamiliar(uuid);
}

/** As an actor is deleted, before its kin are seen to. */
export function tendDeleted(actor: Actor.Implementation): void {
  if (!game.user.isActiveGM || !actor.getFlag(SYSTEM, "summoned")) return;
  schedule(`${actor.uuid}.deleted`, async () => (await import("../actions/summon.ts")).keepDispelling(actor));
}

/** After the clock has moved, or something was deleted. */
export const tendAllSummons = (): void => casters.forEach(tendSummons);

/** Catches up with what happened while nobody who could write was here. */
export function tendAllCompanions(): void {
  for (const actor of allActors()) tendCompanions(actor);
  masters.forEach(tendFamiliar);
}
