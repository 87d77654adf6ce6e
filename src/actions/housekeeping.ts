import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { idFrom, inTurn } from "../platform/queue.ts";
import { iconPath } from "../platform/text.ts";
import { cardFor } from "../rules/action/card.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { adopt } from "../rules/ledger/adopt.ts";
import { entriesOf, entryAt, isClosed, type LedgerPatch } from "../rules/ledger/book.ts";
import { settle } from "../rules/ledger/settle.ts";
import { recording } from "../rules/resolve/receipt.ts";
import { type Due, rollDue, upkeep } from "../rules/resolve/upkeep.ts";
import { enact } from "./enact.ts";
import { bookFor, commit, headFor, post } from "./write.ts";

/** What an actor's steward does for it. Each step has a set key or id, so a second tab's repeat changes nothing. */

/** Makes a copied actor's entries its own, and brings its receipts into line with their actions. */
export const settleReceipts = (actor: Actor.Implementation): Promise<unknown> =>
  inTurn(actor.uuid, async () => {
    const book = bookFor(actor);
    const patch = { ...adopt(book, actor.token?.baseActor?.uuid), ...settle(book) };
    return Object.keys(patch).length > 0 && commit(actor, patch);
  });

/** Ends for good the effects that a caster had dismissed, now that the caster is gone and can no longer say so. */
export const outliveCaster = (
  actor: Actor.Implementation,
  caster: string,
  ledger: Creature["stored"]["ledger"],
): Promise<unknown> =>
  inTurn(actor.uuid, async () => {
    const patch: LedgerPatch = {};
    for (const [key, { from, ended, lasting = [] }] of entriesOf(bookFor(actor))) {
      const source = from?.actor === caster && from.linked ? ledger[from.id] : undefined;
      const root = (source?.follows && ledger[source.follows.key]) ?? source;
      if (!from || !root || ended || !(isClosed(root) || root.fading?.by)) continue;
      const going = lasting.flatMap(({ stays }, part) => (stays ? [] : [[part, from.id] as const]));
      patch[key] = going.length < lasting.length ? { lifted: Object.fromEntries(going) } : { ended: from.id };
    }
    return Object.keys(patch).length > 0 && commit(actor, patch);
  });

/** Posts the card for an effect that has fallen due, such as acid burning on or a poison's second dose. */
export async function offerDue(actor: Actor.Implementation, due: Due): Promise<void> {
  const messageId = idFrom(due.id);
  if (game.messages.has(messageId)) return;
  const { roll, rolls } = diceCup();
  const strikes = await rollDue(due, roll);
  const { uuid, name, img, token } = actor;
  const row = { uuid, name: token?.name ?? name, img: img ?? "", side: "foe", harm: true } as const;
  const card = cardFor(headFor(actor, due.entry), {
    kind: "action",
    id: messageId,
    entry: false,
    facts: [{ key: "due" }],
    strikes,
    rows: [row],
  });
  const result = await post(actor, card, { rolls, messageId, whisper: true });
  if (result.ok) await (await import("./apply.ts")).applyAtOnce(result);
}

/** Applies fast healing, regeneration or a round of dying. `creature` is the actor as it was while those rounds passed. */
export const keepUp = (
  actor: Actor.Implementation,
  creature: Creature,
  key: string,
  rounds: number,
  fighting: boolean,
): Promise<unknown> =>
  inTurn(actor.uuid, async () => {
    const id = idFrom(`${actor.uuid}-${key}`);
    if (entryAt(bookFor(actor), actor.uuid, id) || creatureOf(actor).health === "dead") return undefined;
    const changes = await upkeep(creature, rounds, fighting, diceCup().roll);
    if (changes.wounds.length === 0) return undefined;
    const dying = changes.checks.length > 0;
    const name = dying ? "TOKENPOOL.Condition.dying" : "TOKENPOOL.Card.mends";
    const head = headFor(actor, { name, img: iconPath(dying ? "conditions/dying" : "ui/heal"), slug: "upkeep" });
    return enact(actor, recording(id, head, changes), cardFor(head, { kind: "note", id }), {
      messageId: id,
      whisper: true,
    });
  });
