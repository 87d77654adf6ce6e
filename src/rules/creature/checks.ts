import { skillFacts } from "../vocabulary/skills.ts";
import { ABILITIES, type Ability, isOneOf, type Save, SAVES } from "../vocabulary/terms.ts";
import { abilityLine, dodgingLine } from "./abilities.ts";
import { unfamiliarArmorLines } from "./armor.ts";
import type { Creature, Line, Situation, Total } from "./creature.ts";
import { baseSaveLines, hitDiceOf } from "./hit-dice.ts";
import { sizeSteps } from "./size.ts";
import { skillTags, skillTotal } from "./skills.ts";
import { builtIn, line, stack } from "./stacking.ts";

export type CheckKey = Save | Ability | "initiative" | "grapple" | `skill.${string}`;

const SKILL = "skill.";

export function isCheckKey(key: string): key is CheckKey {
  if (key.startsWith(SKILL)) return skillFacts(key.slice(SKILL.length)) !== undefined;
  return isOneOf([...SAVES, ...ABILITIES, "initiative", "grapple"], key);
}

/** The tags that hold for a check by its nature. `checkTotal` adds them itself. */
export function checkTags(key: CheckKey): string[] {
  if (key.startsWith(SKILL)) return skillTags(key.slice(SKILL.length));
  if (key === "initiative") return ["ability:dex"];
  if (key === "grapple") return ["weapon:grapple"];
  return isOneOf(ABILITIES, key) ? [`ability:${key}`] : [];
}

export const baseAttackLine = ({ bab }: Creature): Line => line("bab", "TOKENPOOL.Part.BaseAttack", bab);

function saveLines(creature: Creature, save: Save, situation: Situation): Line[] {
  return [
    ...baseSaveLines(hitDiceOf(creature, creature.rules), save),
    save === "ref" ? dodgingLine(creature) : abilityLine(creature, save === "fort" ? "con" : "wis"),
    ...creature.lines(["save", save], situation),
  ];
}

function abilityCheckLines(creature: Creature, ability: Ability, situation: Situation): Line[] {
  return [
    abilityLine(creature, ability),
    ...(ability === "str" || ability === "dex" ? unfamiliarArmorLines(creature) : []),
    ...creature.lines(["check", `check.${ability}`], situation),
  ];
}

function grappleLines(creature: Creature, situation: Situation): Line[] {
  return [
    baseAttackLine(creature),
    abilityLine(creature, "str"),
    ...builtIn("Size", 4 * sizeSteps(creature.size), "size"),
    ...creature.lines("grapple", situation),
  ];
}

/** The bonus on a save or check. With no situation, nobody knows what a save is against. */
export function checkTotal(creature: Creature, key: CheckKey, given: Situation = {}): Total {
  const unknownEffect = given.unknownEffect ?? (isOneOf(SAVES, key) && !given.tags);
  const situation = { ...given, unknownEffect, tags: [...checkTags(key), ...(given.tags ?? [])] };
  if (isOneOf(SAVES, key)) return stack(saveLines(creature, key, situation));
  if (isOneOf(ABILITIES, key)) return stack(abilityCheckLines(creature, key, situation));
  if (key === "grapple") return stack(grappleLines(creature, situation));
  if (key !== "initiative") return skillTotal(creature, key.slice(SKILL.length), given);
  return stack([...abilityCheckLines(creature, "dex", situation), ...creature.lines("initiative", situation)]);
}
