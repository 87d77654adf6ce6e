import type { Book } from "../rules/ledger/book.ts";
import type { Ledger } from "../rules/ledger/entry.ts";
import { now } from "./clock.ts";

/**
 * Every actor in the world by uuid, unlinked figures too, with its stored ledger. One actor's preparation reads
 * another's ledger through this, because looking a figure's actor up can start that actor's own preparation.
 */
const roster = new Map<string, { actor: Actor.Implementation; ledger: () => Ledger }>();

export function enrol(actor: Actor.Implementation, ledger: () => Ledger): void {
  roster.set(actor.uuid, { actor, ledger });
}

/** Forgets a deleted actor, or all those under a deleted figure or scene. Returns their uuids. */
export function strike(uuid: string): string[] {
  const gone = [...roster.keys()].filter((key) => key === uuid || key.startsWith(`${uuid}.`));
  for (const key of gone) roster.delete(key);
  return gone;
}

export const actorAt = (uuid: string): Actor.Implementation | undefined => roster.get(uuid)?.actor;

export const allActors = (): Actor.Implementation[] => [...roster.values()].map(({ actor }) => actor);

const peer = (uuid: string) => roster.get(uuid)?.ledger();

export const bookOf = (uuid: string, ledger: Ledger = peer(uuid) ?? {}): Book => ({ uuid, ledger, now: now(), peer });
