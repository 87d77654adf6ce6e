import * as v from "valibot";
import { ACTOR_SCHEMAS } from "../vocabulary/actors.ts";
import { type Book, entriesOf, holderKey, type LedgerPatch } from "./book.ts";

/**
 * A copied or imported actor arrives with its original's entries, and so its wounds, spent tokens and curses. This
 * makes them its own. What an unlinked figure only inherits from the actor at `base` is left alone.
 */
export function adopt({ uuid, ledger }: Pick<Book, "uuid" | "ledger">, base?: string): LedgerPatch {
  const original = Object.values(ledger).find(({ holder }) => holder && holder !== uuid && holder !== base)?.holder;
  if (!original) return {};
  const entries = entriesOf({ uuid: original, ledger });
  const renamed = JSON.stringify(Object.fromEntries(entries))
    .replaceAll(JSON.stringify(original), JSON.stringify(uuid))
    .replaceAll(`-${holderKey(original)}`, `-${holderKey(uuid)}`);
  const own = v.parse(ACTOR_SCHEMAS.character.entries.ledger, JSON.parse(renamed));
  return { ...Object.fromEntries(entries.map(([key]) => [key, null])), ...own };
}
