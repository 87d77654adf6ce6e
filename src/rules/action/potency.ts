import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Ability } from "../vocabulary/terms.ts";
import type { Decided } from "./choices.ts";
import { grantCasterLevel, type Usable } from "./usable.ts";

/** How strongly a creature casts or uses something. */
export interface Potency {
  ability: Ability | undefined;
  /** Its `dc` is the one that a spell has by itself, with its bonuses. */
  variables: Variables & { cl: number; dc: number };
  perDie: number;
  /** The save DC of one of its actions, and the bonus against spell resistance. */
  against: (action: Action, variables: Variables) => { dc?: number; penetration?: number };
}

/** Who is casting, in effect: the character, its innate gift, or an item's maker. */
function casting(creature: Creature, usable: Usable, level: number): { level: number; ability?: Ability; mod: number } {
  if (usable.consumable) return { level: usable.consumable.system.casterLevel, mod: Math.floor(level / 2) };
  const caster = usable.access?.caster ?? creature.caster;
  const ability = usable.kind === "spell-like" ? "cha" : (caster?.ability ?? "cha");
  const own = (usable.kind === "power" ? usable.power?.variables.cl : caster?.level) ?? 0;
  const casterLevel = usable.kind === "spell-like" ? grantCasterLevel(creature, usable) : own;
  return { level: casterLevel, ability, mod: creature.abilities[ability].mod };
}

export function potencyOf(
  creature: Creature,
  usable: Usable,
  { level, spent }: Decided,
  situation: Situation,
): Potency {
  const { ability, mod, level: base } = casting(creature, usable, level);
  const bonus = (stat: "cl" | "dc" | "penetration" | "perDie") =>
    usable.consumable ? 0 : creature.stat(stat, situation).total;
  const cl = Math.max(1, base + bonus("cl") - (usable.consumable ? 0 : creature.negativeLevels));
  const printed = (usable.kind === "spell-like" && usable.grant?.dc) || undefined;
  const focus = bonus("dc");
  const dc = printed ?? 10 + level + mod + focus;
  const dcOf = ({ save }: Action, variables: Variables) => {
    if (save?.dc === undefined) return dc;
    return String(save.dc).includes("@dc")
      ? evaluate(save.dc, variables)
      : (printed ?? evaluate(save.dc, variables) + focus);
  };
  return {
    ability,
    variables: { ...(usable.power ?? creature).variables, cl, spellLevel: level, casting: mod, spent, dc },
    perDie: bonus("perDie"),
    against: (action, variables) => ({
      dc: (action.save ?? action.parts) && dcOf(action, variables),
      penetration: action.sr ? cl + bonus("penetration") : undefined,
    }),
  };
}
