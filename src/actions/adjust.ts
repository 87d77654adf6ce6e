import { creatureOf } from "../data/documents.ts";
import { iconPath } from "../platform/text.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import type { LedgerPatch } from "../rules/ledger/book.ts";
import type { Wound, Head } from "../rules/ledger/entry.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { Body, type Changes } from "../rules/resolve/body.ts";
import { BY_HAND, changeHp, type Cup, type HpChange, moveChips, WOUNDS } from "../rules/resolve/by-hand.ts";
import { recording } from "../rules/resolve/receipt.ts";
import { isOneOf } from "../rules/vocabulary/terms.ts";
import { enact } from "./enact.ts";
import { actAs, type Result } from "./result.ts";
import { bookFor, headFor } from "./write.ts";

export const handHead = (actor: Actor.Implementation, icon: string): Head =>
  headFor(actor, { name: "TOKENPOOL.Card.byHand", img: iconPath(icon), slug: BY_HAND });

/** Records a correction, with a card for the actor's owners on which it can be undone. */
export const note = (
  actor: Actor.Implementation,
  id: string,
  head: Head,
  patch: LedgerPatch,
  facts: Card["facts"] = [],
) => enact(actor, patch, cardFor(head, { kind: "note", id, facts }), { whisper: true });

export async function noteChanges(
  actor: Actor.Implementation,
  head: Head,
  changes: Changes,
  facts?: Card["facts"],
): Promise<Result | Refusal> {
  const { wounds, absorbed, lasting, ends } = changes;
  if (wounds.length + absorbed.length + lasting.length + ends.length === 0) return refuse("no-change");
  const id = foundry.utils.randomID();
  return note(actor, id, head, recording(id, head, changes), facts);
}

const isAmount = (value: unknown) => value === undefined || (Number.isInteger(value) && Math.abs(Number(value)) <= 1e6);

const HP_CHANGES = ["damage", "heal", "nonlethal", "temp", "value"] as const;

export const adjustHp = (actor: Actor.Implementation, change: HpChange = {}): Promise<Result> =>
  actAs(actor, async () => {
    for (const [field, value] of Object.entries(change)) {
      if (!isOneOf(HP_CHANGES, field)) return refuse("bad-option", { field });
      if (!isAmount(value)) return refuse("bad-number", { value: String(value) });
    }
    const head = handHead(actor, change.damage ? "ui/damage" : "ui/heal");
    return noteChanges(actor, head, changeHp(creatureOf(actor), change));
  });

/** Sets how much ability damage or drain, nonlethal damage or how many negative levels the actor has. */
export const setWound = (actor: Actor.Implementation, kind: Wound, value: number): Promise<Result> =>
  actAs(actor, async () => {
    if (!WOUNDS.includes(kind)) return refuse("bad-choice", { choice: kind, options: WOUNDS.join(", ") });
    if (!isAmount(value) || !(value >= 0)) return refuse("bad-number", { value: String(value) });
    const body = new Body(creatureOf(actor));
    body.add(kind, value - body.wound(kind));
    return noteChanges(actor, handHead(actor, "ui/damage"), body.changes);
  });

/** The GM's hand in the cups. */
export const moveChip = (actor: Actor.Implementation, from: Cup, to: Cup, count = 1): Promise<Result> =>
  actAs(actor, async () => {
    if (!game.user.isGM) return refuse("gm-only");
    const [id, head] = [foundry.utils.randomID(), handHead(actor, "ui/chips")];
    const patch = moveChips(creatureOf(actor), bookFor(actor), id, head, { from, to, count });
    const data = { count, from: `TOKENPOOL.Cup.${from}`, to: `TOKENPOOL.Cup.${to}` };
    return isRefusal(patch) ? patch : note(actor, id, head, patch, [{ key: "moved", data }]);
  });
