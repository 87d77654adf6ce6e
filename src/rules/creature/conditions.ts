import type { Modifier } from "../vocabulary/basics.ts";
import { type Condition, CONDITIONS, isOneOf } from "../vocabulary/terms.ts";
import type { Modifiers } from "./creature.ts";
import type { ModifierIndex } from "./modifiers.ts";
import { each, flags, type Source } from "./source.ts";

interface ConditionRules {
  modifiers?: Modifier[];
  implies?: Condition;
  /** Conditions of one group are degrees of the same thing, and only the worst counts. */
  group?: string;
  /** Immunity to effects of this trait keeps the condition off too. */
  trait?: string;
}

const ROLLS = ["attack", "save", "skill", "check"];
const FEAR: ConditionRules = { modifiers: each(ROLLS, -2), group: "fear", trait: "fear" };
const REELING: Modifier[] = [{ stat: "ac", value: -2 }, ...flags("noDex", "noActions", "immobile")];
const EASY_TO_HIT: Modifier = { stat: "ac", value: -4, when: ["melee"] };

/** Those with no rules here are judged where they matter, as being invisible is, or are the table's to play. */
const RULES: Record<Condition, ConditionRules> = {
  blinded: {
    modifiers: [
      { stat: "ac", value: -2 },
      { stat: "skill", value: -4, when: ["ability:str|ability:dex|skill:search"] },
      ...flags("noDex", "halfSpeed"),
    ],
  },
  "blown-away": { implies: "knocked-down" },
  checked: {},
  confused: {},
  cowering: { modifiers: REELING },
  dazed: { modifiers: flags("noActions") },
  dazzled: { modifiers: each(["attack", "skill.search", "skill.spot"], -1) },
  dead: { implies: "helpless", modifiers: flags("noActions") },
  deafened: { modifiers: each(["initiative"], -4) },
  disabled: { modifiers: flags("halfSpeed") },
  dying: { implies: "unconscious" },
  entangled: { modifiers: [{ stat: "attack", value: -2 }, { stat: "dex", value: -4 }, { stat: "halfSpeed" }] },
  exhausted: { modifiers: [...each(["str", "dex"], -6), { stat: "halfSpeed" }], group: "fatigue" },
  fascinated: { modifiers: [...each(["skill.listen", "skill.spot"], -4), { stat: "noActions" }] },
  fatigued: { modifiers: each(["str", "dex"], -2), group: "fatigue" },
  "flat-footed": {},
  frightened: FEAR,
  grappling: { modifiers: [{ stat: "noDex" }, { stat: "attack", value: -4, when: ["melee", "!touch"] }] },
  helpless: { modifiers: [EASY_TO_HIT, ...flags("noDex", "immobile")], group: "down" },
  incorporeal: {},
  invisible: {},
  "knocked-down": { implies: "prone" },
  nauseated: { modifiers: flags("noActions") },
  panicked: FEAR,
  paralyzed: { implies: "helpless", trait: "paralysis" },
  petrified: { implies: "unconscious", trait: "petrification" },
  pinned: { implies: "grappling", modifiers: [EASY_TO_HIT, { stat: "immobile" }], group: "down" },
  prone: {
    modifiers: [
      EASY_TO_HIT,
      { stat: "ac", value: 4, when: ["ranged"] },
      { stat: "attack", value: -4, when: ["melee"] },
    ],
    group: "down",
  },
  shaken: FEAR,
  sickened: { modifiers: each([...ROLLS, "damage"], -2) },
  stable: { implies: "unconscious" },
  staggered: {},
  stunned: { modifiers: REELING },
  turned: {},
  unconscious: { implies: "helpless", modifiers: flags("noActions") },
  asleep: { implies: "helpless", modifiers: flags("noActions"), trait: "sleep" },
  banished: { modifiers: flags("noActions", "immobile") },
  "ability-damaged": {},
  "ability-drained": {},
  "energy-drained": {},
};

/** Whether a condition would do nothing to a creature, coming from an effect with these traits. */
export function resistsCondition(creature: Modifiers, condition: Condition, traits: readonly string[] = []): boolean {
  const situation = { tags: traits.map((trait) => `effect:${trait}`) };
  const { trait } = RULES[condition];
  return creature.has(`immune.${condition}`, situation) || (!!trait && creature.has(`immune.${trait}`, situation));
}

/** The conditions that modifiers put on a creature, less those it is immune to. */
export function givenConditions(index: ModifierIndex): Condition[] {
  return index
    .subjects("condition")
    .filter((word) => isOneOf(CONDITIONS, word))
    .filter((word) => index.givers(`condition.${word}`).some(({ traits }) => !resistsCondition(index, word, traits)));
}

export function withImplied(condition: Condition): Condition[] {
  const { implies } = RULES[condition];
  return implies ? [condition, ...withImplied(implies)] : [condition];
}

export function conditionSource(condition: Condition): Source {
  const { modifiers = [], group } = RULES[condition];
  const id = `condition-${condition}`;
  return {
    id,
    name: `TOKENPOOL.Condition.${condition}`,
    group: group && `condition-${group}`,
    modifiers,
    temporary: true,
  };
}

/** A negative level's penalty to caster level is the casting rules' to apply. */
export const negativeLevelSource = (count: number): Source => ({
  id: "negative-levels",
  name: "TOKENPOOL.Part.NegativeLevels",
  modifiers: [...each([...ROLLS, "grapple", "pool"], -count), { stat: "hp", value: -5 * count }],
  temporary: true,
});
