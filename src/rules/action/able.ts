import type { Creature } from "../creature/creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Ability, Metamagic } from "../vocabulary/terms.ts";
import type { ChosenRider } from "./riders.ts";
import type { Usable } from "./usable.ts";

/** What a casting takes, once metamagic has had its say. `material` is a component that costs nothing to speak of. */
export interface Needs {
  verbal: boolean;
  somatic: boolean;
  material: boolean;
}

export function needsOf(
  { kind, spell, access }: Usable,
  uses: (effect: Metamagic) => boolean,
  arcane: boolean,
  gp: number,
): Needs {
  const listed = kind === "spell" ? (spell?.system.components ?? []) : [];
  const sung = kind === "spell" && !!access?.caster.item.system.spoken;
  return {
    verbal: sung || (listed.includes("V") && !uses("silent")),
    somatic: listed.includes("S") && !uses("still"),
    material: gp <= 1 && (listed.includes("M") || (arcane && listed.includes("M/DF"))),
  };
}

function missingComponent(creature: Creature, { verbal, somatic, material }: Needs): string | undefined {
  const beast = creature.has("beastForm") && !creature.has("naturalSpell");
  if (verbal && (beast || creature.has("noSpeech"))) return "verbal";
  if (somatic && (beast || creature.has("noGestures"))) return "somatic";
  return material && (beast || creature.has("noMaterials")) && !creature.has("eschewMaterials")
    ? "material"
    : undefined;
}

/** Someone who is only held fast can still do what is not `physical`. */
export const cannotAct = (creature: Creature, physical = true): Refusal | undefined =>
  creature.has("noActions") || (physical && creature.conditions.has("helpless"))
    ? refuse("cannot-act", { name: creature.name })
    : undefined;

export function unable(creature: Creature, { kind, consumable }: Usable, needs: Needs): Refusal | undefined {
  const { name } = creature;
  const stopped = cannotAct(creature, needs.verbal || needs.somatic || !!consumable);
  if (stopped) return stopped;
  const casts = kind === "spell" || (consumable && consumable.system.kind !== "potion");
  if (casts && creature.has("noCasting")) return refuse("cannot-cast", { name });
  const component = missingComponent(creature, needs);
  return component ? refuse("no-component", { name, component: `TOKENPOOL.Component.${component}` }) : undefined;
}

export function scoreBelow(creature: Creature, ability: Ability, needs: number): Refusal | undefined {
  const score = creature.abilities[ability].total ?? 0;
  return score < needs ? refuse("low-score", { ability: `TOKENPOOL.Ability.${ability}`, score, needs }) : undefined;
}

export function tooDull(creature: Creature, usable: Usable, level: number, ability?: Ability): Refusal | undefined {
  const needs = usable.kind === "spell" ? 10 + level : usable.kind === "spell-like" ? usable.grant?.minCha : undefined;
  return needs === undefined || !ability ? undefined : scoreBelow(creature, ability, needs);
}

/** A rider that empowers or quickens an ability says how far its level must be below half the caster level. */
export function tooHigh(riders: readonly ChosenRider[], level: number, cl: number): Refusal | undefined {
  const isBeyond = ({ stat, value }: Modifier) =>
    (stat === "empowered" || stat === "quickened") && level > Math.floor(cl / 2) - Number(value);
  const unfit = riders.find(({ modifiers }) => modifiers.some(isBeyond));
  return unfit && refuse("rider-unfit", { name: unfit.usable.name });
}
