import type { Creature } from "../creature/creature.ts";
import { isForbidden, type Listing as Spell, studentOf } from "../mana/lists.ts";
import { learnersOf, type Listing, listingFor, repertoiresOf } from "./learnable.ts";

/** From best to worst. A class that has its whole list (`listed`) has nothing to learn. */
const STATES = ["known", "open", "listed", "over", "early", "off-list"] as const;

export interface Offer {
  state: (typeof STATES)[number];
  listing?: Listing;
}

function knownSlugs({ items, powers, rules, caster }: Creature): Set<string> {
  const granted = rules === "tokens" && caster ? powers.flatMap(({ grants }) => grants) : [];
  return new Set([
    ...items.flatMap(({ type, system }) => (type === "spell" ? system.slug : [])),
    ...granted.flatMap(({ spell, innate }) => (innate ? [] : spell)),
  ]);
}

/** Says of any spell whether this creature can learn it now, through its best class or the one named. */
export function offersTo(creature: Creature, as?: string): (spell: Spell) => Offer {
  const known = knownSlugs(creature);
  const repertoires = repertoiresOf(creature);
  const learners = learnersOf(creature)
    .filter(({ slug }) => (as ?? slug) === slug)
    .map((caster) => ({ caster, shelves: repertoires.find((each) => each.caster.slug === caster.slug)?.shelves }));

  return (spell) => {
    const offers = learners.flatMap(({ caster, shelves }): Offer | [] => {
      const listing = listingFor(creature, caster, spell);
      if (!listing || (creature.rules === "mana" && isForbidden(studentOf(creature, caster), spell))) return [];
      if (!listing.inReach) return { state: "early", listing };
      if (!shelves) return { state: "listed", listing };
      // A spellbook has no limit: its owner copies more spells into it.
      const room = shelves.some((shelf) => shelf.level === listing.level && (shelf.room || shelf.limit === undefined));
      return { state: room ? "open" : "over", listing };
    });
    const [best] = offers.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
    return known.has(spell.slug) ? { ...best, state: "known" } : (best ?? { state: "off-list" });
  };
}
