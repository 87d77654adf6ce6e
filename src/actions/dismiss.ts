import { creatureOf } from "../data/documents.ts";
import { worldSettings } from "../platform/settings.ts";
import { cardFor } from "../rules/action/card.ts";
import { dismissal, letGo, willLinger } from "../rules/ledger/dismiss.ts";
import { isRefusal } from "../rules/refusal.ts";

import { enact } from "./enact.ts";
import { actAs, type Result } from "./result.ts";
import { headFor } from "./write.ts";

/** Whether this user may end what the rules don't let its caster dismiss. */
export const mayEndAnything = (): boolean => game.user.isGM || worldSettings().freeDismissal;

/** Ends one of the actor's own spells or powers, on all its targets. `name` is a slug, an item's id or a ledger key. */
export const dismiss = (actor: Actor.Implementation, name: string): Promise<Result> =>
  actAs(actor, async () => {
    const hold = dismissal(creatureOf(actor), name, mayEndAnything());
    if (isRefusal(hold)) return hold;
    const [id, head] = [foundry.utils.randomID(), headFor(actor, hold.entry)];
    const count = hold.entry.spend?.hold === "effect" ? hold.chips : 0;
    const facts = willLinger(hold.entry)
      ? [{ key: "fading" }]
      : [{ key: "dismissed" }, ...(count > 0 ? [{ key: "released", data: { count } }] : [])];
    return enact(actor, { ...letGo(hold, id, head.at), [id]: head }, cardFor(head, { kind: "note", id, facts }));
  });
