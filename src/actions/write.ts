import { storedOf } from "../data/documents.ts";
import { setClock, stampFor } from "../platform/clock.ts";
import { bookOf } from "../platform/roster.ts";
import { figureOf } from "../platform/scene.ts";
import { applyVisibility, deletion } from "../platform/version.ts";
import type { Card } from "../rules/action/card.ts";
import { type Book, type LedgerPatch, nextOrder, patched } from "../rules/ledger/book.ts";
import { fold } from "../rules/ledger/fold.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Head } from "../rules/ledger/entry.ts";
import type { Result } from "./result.ts";

export const bookFor = (actor: Actor.Implementation): Book => bookOf(actor.uuid, storedOf(actor).ledger);

/** How a new entry on this actor starts. */
export function headFor(actor: Actor.Implementation, { name, img, slug }: Pick<Head, "name" | "img" | "slug">): Head {
  const { uuid } = actor;
  return { holder: uuid, order: nextOrder(storedOf(actor), Date.now()), at: stampFor(uuid), name, img, slug };
}

/** Leaves out what is undefined, as the trip to the server would. */
const plain = <Value extends object>(value: Value): Record<string, unknown> => {
  const copy: unknown = JSON.parse(JSON.stringify(value));
  return typeof copy === "object" && copy !== null ? { ...copy } : {};
};

/** A patch as Foundry takes it, with whatever folding is due. */
export function ledgerUpdate(actor: Actor.Implementation, patch: LedgerPatch): Record<string, unknown> {
  const book = bookFor(actor);
  const changes = Object.entries({ ...patch, ...fold({ ...book, ledger: patched(book.ledger, patch) }) });
  const update = plain(Object.fromEntries(changes.filter(([, change]) => change !== null)));
  for (const [key, change] of changes) if (change === null && key in book.ledger) Object.assign(update, deletion(key));
  return update;
}

/** Makes a write, and turns its failure into a refusal. Foundry resolves to nothing if it rejects the data. */
export async function attempt(name: string, write: () => Promise<unknown>): Promise<Refusal | undefined> {
  const written = await write().catch((error: unknown) => console.warn(error));
  return written ? undefined : refuse("write-failed", { name });
}

export const moveClock = (time: number): Promise<Refusal | undefined> =>
  attempt("TOKENPOOL.Clock.title", () => setClock(time).then(() => true));

/** An action's one write to an actor: its ledger, and whatever else changes with it. */
export function commit(
  actor: Actor.Implementation,
  patch: LedgerPatch,
  more: Record<string, unknown> = {},
): Promise<Refusal | undefined> {
  const system: Record<string, unknown> = { ...more, ledger: ledgerUpdate(actor, patch) };
  return attempt(actor.name, () => actor.update({ system }));
}

export interface Posting {
  rolls?: Roll[];
  /** For a card that two clients might both post. */
  messageId?: string;
  /** For the actor's owners alone, whatever this user's roll visibility. A hidden figure's cards are. */
  whisper?: boolean;
}

export async function post(
  actor: Actor.Implementation,
  card: Card,
  { rolls = [], messageId, whisper = figureOf(actor)?.hidden }: Posting = {},
): Promise<Result | Refusal> {
  const owners = () => game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id);
  const system: Record<string, unknown> = { card: plain(card) };
  const data = {
    type: "card" as const,
    speaker: ChatMessage.getSpeaker({ actor, token: actor.token }),
    rolls,
    system,
    ...(messageId && { _id: messageId }),
    ...(whisper && { whisper: owners() }),
  };
  if (!whisper) applyVisibility(data);
  const options = { keepId: !!messageId };
  const message = await ChatMessage.create(data, options).catch((error: unknown) => console.warn(error));
  return message ? { ok: true, message } : refuse("write-failed", { name: card.name });
}
