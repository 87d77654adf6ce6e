import { itemData } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { revised } from "../rules/advance/history.ts";
import { learn } from "../rules/advance/learn.ts";
import { offersTo } from "../rules/advance/spell-offer.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";
import { copyOf } from "./advance-catalogue.ts";
import { draftOf, saveDraft } from "./advance-save.ts";
import { actAs, type Result } from "./result.ts";

export async function findSpell(slug: string): Promise<ItemData<"spell"> | Refusal> {
  const item = await findItem(slug);
  const data = item && itemData(item);
  return data?.type === "spell" ? data : refuse("no-such-spell", { name: slug });
}

export interface LearnOptions {
  /** The slug of the class that learns it, where several could. */
  as?: string;
  /** The GM's: learn it past the limit, too early, or from another list. */
  override?: boolean;
}

/** Adds a spell to those that the actor knows, or to its spellbook. */
export const learnSpell = (actor: Actor.Implementation, slug: string, options: LearnOptions = {}): Promise<Result> =>
  actAs(actor, async () => {
    if (options.override && !game.user.isGM) return refuse("gm-only");
    const found = await findSpell(slug);
    if (isRefusal(found)) return found;
    const from = draftOf(actor);
    const { state, listing } = offersTo(from, options.as)(found.system);
    if (state === "known" || (state !== "open" && !options.override))
      return refuse(`spell-${state}`, { actor: actor.name, name: found.name, level: listing?.level ?? 0 });

    const spell = copyOf(found);
    spell.system.learnedAs = listing?.caster ?? "";
    // Where a level had room for it, that level records it, so that taking the level back takes the spell too.
    const recorded = actor.type === "character" && listing ? learn(from, spell, listing.caster) : undefined;
    return (await saveDraft(actor, from, recorded ?? revised(from, { items: [...from.items, spell] }))) ?? { ok: true };
  });
