import { gainsOf, stagesOf } from "../advance/history.ts";
import { learnedListing } from "../advance/learnable.ts";
import type { Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { evaluate } from "../dice/formula.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { isMastered } from "./lists.ts";

/** Spell Mastery: which spells a feat may name, and how many. */

type Feat = ItemData<"feat">;

const allowances = ({ system }: Feat) => system.modifiers.filter(({ stat }) => stat === "masteredSpells");

export const masteryFeats = ({ items }: Creature): Feat[] =>
  items.filter((item) => item.type === "feat").filter((feat) => allowances(feat).length > 0);

/** By Intelligence as it was at the level that gave the feat, without any spell that raises it for a while. */
export function masteryLimit(creature: Creature, feat: Feat): number {
  const { abilities, variables } = stagesOf(creature)[(gainsOf(creature).get(feat.id)?.level ?? 0) - 1] ?? creature;
  const int = Math.floor(((abilities.int.lasting ?? 10) - 10) / 2);
  return Math.max(0, sum(allowances(feat).map(({ value = 1 }) => evaluate(value, { ...variables, int }))));
}

/** The spellbook's spells, but for those that something else has mastered. */
export function masterable(creature: Creature, feat: Feat): ItemData<"spell">[] {
  const books = creature.casters.filter(({ item }) => item.system.spellbook).map(({ slug }) => slug);
  return creature.items
    .filter((item) => item.type === "spell")
    .filter(({ system }) => books.includes(learnedListing(creature, system)?.caster ?? ""))
    .filter(({ system: { slug } }) => feat.system.mastered.includes(slug) || !isMastered(creature, slug));
}

/** Why the feat can't name these spells. Those that it has already stay allowed, even if the book is gone. */
export function masteryFault(creature: Creature, feat: Feat, slugs: readonly string[]): Refusal | undefined {
  const count = masteryLimit(creature, feat);
  if (slugs.length > count) return refuse("too-many-mastered", { name: feat.name, count });
  const allowed = [...feat.system.mastered, ...masterable(creature, feat).map(({ system }) => system.slug)];
  const stray = slugs.find((slug) => !allowed.includes(slug));
  if (stray === undefined) return undefined;
  return isMastered(creature, stray)
    ? refuse("already-mastered", { name: stray })
    : refuse("not-in-book", { name: stray });
}
