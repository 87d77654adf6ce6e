import type { Creature, Line, Part, Situation } from "../creature/creature.ts";
import { type Attacked, canBeFlanked, deniedDex, missChance, seenByOther } from "../creature/defence.ts";
import { sizeSteps } from "../creature/size.ts";
import { line, stack } from "../creature/stacking.ts";
import { type Dice, resolveDice } from "../dice/formula.ts";
import { DAMAGE_TYPES, type DamageType } from "../vocabulary/terms.ts";
import { resizeDice, trainDice } from "./dice.ts";
import { isNatural, isUnarmed } from "./options.ts";
import type { Swing } from "./routine.ts";

/** Damage on top of the weapon's own, never multiplied. */
export interface ExtraDamage {
  label: string;
  dice: Dice;
  type: DamageType | "weapon";
  precision: boolean;
  criticalOnly: boolean;
}

const SNEAK_RANGE = 30;

export function weaponDice(creature: Creature, { weapon, otherEnd }: Swing, situation: Situation): Dice {
  const { damage, otherDamage } = weapon.system;
  const listed = resolveDice(otherEnd ? otherDamage : damage, creature.variables);
  const larger = creature.stat("weaponStep", situation).total;
  if (isUnarmed(weapon)) {
    return resizeDice(
      trainDice(listed, creature.stat("unarmedStep", situation).total),
      sizeSteps(creature.size) + larger,
    );
  }
  return resizeDice(listed, sizeSteps(creature.size, isNatural(weapon) ? creature.naturalSize : "medium") + larger);
}

/** A penalty counts in full however the weapon is held. */
export function strengthLines(creature: Creature, { weapon, tags }: Swing): Line[] {
  const { strength, strengthRating } = weapon.system;
  if (strength === "none") return [];
  const { mod } = creature.abilities.str;
  const grip = tags.includes("off-hand") || tags.includes("secondary") ? 0.5 : tags.includes("two-handed") ? 1.5 : 1;
  const most = {
    full: mod * grip,
    half: mod / 2,
    "one-and-a-half": mod * 1.5,
    penalty: 0,
    rated: Math.min(mod, strengthRating),
  };
  return [line("str", "TOKENPOOL.Ability.str", mod < 0 ? mod : Math.floor(most[strength]))];
}

/** How many d6 of sneak attack an attack deals: none, unless the target is flanked or can't dodge. */
export function sneakAttackDice(creature: Creature, situation: Attacked): number {
  const { other, tags, distance = 0, flatFooted } = situation;
  const count = creature.stat("sneakAttack", situation).total;
  if (count <= 0 || (tags?.includes("ranged") && distance > SNEAK_RANGE)) return 0;
  const flanking = creature.fits(["melee", "toggle:flanking"], situation);
  if (!other) return flanking || flatFooted ? count : 0;

  const theirs = { ...seenByOther(creature, situation), flatFooted };
  if (other.has("immune.critical", theirs) || missChance(creature, other, situation) > 0) return 0;
  return (flanking && canBeFlanked(other, creature)) || deniedDex(other, theirs) ? count : 0;
}

/** The extra dice of a hit, and the tick boxes for those that only the table can judge. */
export function extraDamage(creature: Creature, { weapon, tags }: Swing, given: Situation) {
  const own = weapon.system.extraDamage.map(({ amount, type, when }) => ({
    stat: `extraDamage.${type}`,
    value: amount,
    when,
    label: weapon.name,
  }));
  const plain = { ...given, extra: [...own, ...(given.extra ?? [])] };
  const critical = { ...plain, tags: [...tags, "critical"] };
  const extra: ExtraDamage[] = [];
  const optional: Part[] = [];

  for (const type of ["weapon", ...DAMAGE_TYPES] as const) {
    const always = new Set(creature.lines(`extraDamage.${type}`, plain).map(({ part }) => part.id));
    const lines = creature.lines(`extraDamage.${type}`, critical);
    for (const [index, part] of stack(lines).parts.entries()) {
      const dice = lines[index]?.dice;
      if (part.when || part.note) optional.push(part);
      if (part.state !== "counted" || !dice) continue;
      extra.push({ label: part.label, dice, type, precision: false, criticalOnly: !always.has(part.id) });
    }
  }

  const flat = creature.stat("damage", critical).total - creature.stat("damage", plain).total;
  if (flat !== 0) {
    const dice = { dice: [], flat };
    extra.push({ label: "TOKENPOOL.Part.Critical", dice, type: "weapon", precision: false, criticalOnly: true });
  }
  return { extra, optional };
}
