import type { Creature } from "../creature/creature.ts";
import { isSpecial } from "../creature/powers.ts";
import { sum } from "../creature/stacking.ts";
import { evaluate } from "../dice/formula.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { isNatural } from "../weapons/options.ts";

/** What prerequisites ask of a creature's alignment and body. */

type Alignment = ActorSystem["alignment"];

/** The words of an alignment prerequisite. */
export const LEANINGS: Readonly<Record<string, RegExp>> = {
  lawful: /l/,
  chaotic: /c/,
  good: /g/,
  evil: /e/,
  nonlawful: /^[^l]/,
  nonchaotic: /^[^c]/,
  nongood: /[^g]$/,
  nonevil: /[^e]$/,
  "lawful-good": /lg/,
  "partly-neutral": /n/,
};

export const fitsAlignment = (alignment: Alignment, word: string): boolean =>
  Object.hasOwn(LEANINGS, word) && !!LEANINGS[word]?.test(alignment);

const NEAREST_NEUTRAL: readonly Alignment[] = ["n", "ng", "ln", "cn", "ne", "lg", "cg", "le", "ce"];

/** Neutral, or the nearest alignment that all these entries allow. */
export function usualAlignment(items: readonly ItemData[]): Alignment {
  const asked = items
    .flatMap(({ system }) => ("prerequisites" in system ? system.prerequisites : []))
    .flatMap(({ needs, what = "" }) => (needs === "alignment" ? [what.split("|")] : []));
  return NEAREST_NEUTRAL.find((each) => asked.every((words) => words.some((word) => fitsAlignment(each, word)))) ?? "n";
}

/** An amulet or a spell gives none of its own. */
export const hasNaturalArmor = (creature: Creature): boolean =>
  creature.lines("ac").some(({ part, temporary }) => part.type === "natural" && part.value > 0 && !temporary);

/** A pair of claws is two. An unarmed strike is none. */
export function naturalAttacks({ items }: Creature): number {
  const natural = items.filter((item) => item.type === "weapon").filter(isNatural);
  return sum(natural.map(({ system }) => (system.properties.includes("unarmed") ? 0 : system.count)));
}

/** The best caster level of its spell-like abilities, or that of the one chosen. 0 if it has none. */
export function spellLikeLevel(creature: Creature, choice = ""): number {
  const all = creature.powers.flatMap((power) =>
    power.grants
      .filter(({ casterLevel }) => casterLevel !== undefined || isSpecial(creature, power))
      .map(({ spell, casterLevel = creature.level }) => ({ spell, level: evaluate(casterLevel, power.variables) })),
  );
  const chosen = all.filter(({ spell }) => spell === choice);
  return Math.max(0, ...(chosen.length > 0 ? chosen : all).map(({ level }) => level));
}

/** A power of its own that harms or allows a save, or a spell-like ability. */
export const hasSpecialAttack = (creature: Creature): boolean =>
  spellLikeLevel(creature) > 0 ||
  creature.powers.some(
    (power) =>
      (power.type === "feature" || isSpecial(creature, power)) &&
      power.actions.some(({ intent, save }) => intent === "harm" || save),
  );
