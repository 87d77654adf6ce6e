import { ABILITIES, type Condition } from "../vocabulary/terms.ts";
import type { Creature, Health } from "./creature.ts";

type Vitals = Pick<
  Creature,
  "abilities" | "hp" | "level" | "negativeLevels" | "standing" | "conditions" | "tags" | "has"
>;

const DEATH = -10;

export function healthOf({ abilities, hp, level, negativeLevels, standing, conditions, tags, has }: Vitals): Health {
  const { death = 0, stable = 0, damage = 0 } = standing.wounds;
  const drained = negativeLevels > 0 && negativeLevels >= level;
  if (death > 0 || conditions.has("dead") || abilities.con.total === 0 || drained) return "dead";
  // A character that has no class yet has no hit points to lose.
  if (level === 0 && damage === 0) return "well";

  const left = hp.value + hp.temp;
  if (left <= 0 && (!tags.has("living") || tags.has("swarm") || tags.has("summoned")))
    return has("survivesZero") ? "disabled" : "dead";
  if (left <= DEATH) return "dead";
  if (left < 0 && !has("diehard")) return stable > 0 || conditions.has("stable") ? "stable" : "dying";
  if (hp.nonlethal > Math.max(0, left)) return "knocked-out";
  if (left <= 0) return "disabled";
  return hp.nonlethal === left && !has("immune.staggered") ? "staggered" : "well";
}

const AT_ZERO = {
  str: "helpless",
  dex: "paralyzed",
  con: "dead",
  int: "unconscious",
  wis: "unconscious",
  cha: "unconscious",
} as const;

/** The conditions that follow from wounds, which no immunity keeps off. */
export function woundConditions({ abilities, negativeLevels, standing }: Vitals, health: Health): Condition[] {
  const found: Condition[] = health === "well" ? [] : [health === "knocked-out" ? "unconscious" : health];
  if (negativeLevels > 0) found.push("energy-drained");
  for (const ability of ABILITIES) {
    if (abilities[ability].total === 0) found.push(AT_ZERO[ability]);
    if ((standing.wounds[`damage-${ability}`] ?? 0) > 0) found.push("ability-damaged");
    if ((standing.wounds[`drain-${ability}`] ?? 0) > 0) found.push("ability-drained");
  }
  return found;
}
