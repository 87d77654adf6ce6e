import type { Creature } from "../creature/creature.ts";
import { hitDieOf } from "../creature/hit-dice.ts";
import { schoolFault, type Specialty } from "../mana/prepare.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { skillFacts } from "../vocabulary/skills.ts";
import type { Ability } from "../vocabulary/terms.ts";
import type { Weapon } from "../weapons/options.ts";
import { buySkill, choicesFor, fillSlot, slotFor, withChoice } from "./choose.ts";
import { addClassSkill, setSpecialty } from "./class-options.ts";
import { classNamed, historyOf, slugOf } from "./history.ts";
import { fillBook, learn, newBookOwner } from "./learn.ts";
import { addLevel, missingForLevel, setHitDie, setIncrease } from "./levels.ts";
import type { Missing } from "./prerequisites.ts";
import type { Talent } from "./slots.ts";

/** Levels with their choices, all stated at once. What it leaves out stays open. */
export interface Plan {
  class: ItemData<"class">;
  levels: number;
  /** Whether the alignment may never have been chosen, and so bars no class but a prestige one. */
  isUnaligned?: boolean;
  /** What the hit die showed at each new level. */
  hitDice?: readonly number[];
  increases?: readonly Ability[];
  /** For a class whose player chooses them. */
  classSkills?: readonly string[];
  /** For the first level of a class with a spellbook. */
  specialty?: Specialty;
  /** Points, not ranks. */
  skills?: Readonly<Record<string, number>>;
  feats?: readonly Talent[];
  spells?: readonly ItemData<"spell">[];
  /** The weapons that a feat may name, and the spells that a new spellbook is filled from. */
  weapons?: readonly Weapon[];
  library?: readonly ItemData<"spell">[];
}

type Step = (creature: Creature) => Creature | Refusal;

function levelSteps({ class: item, levels, isUnaligned, hitDice = [], library = [] }: Plan): Step[] {
  const bars = ({ needs }: Missing) => !(needs === "alignment" && isUnaligned && item.system.kind !== "prestige");
  return Array.from({ length: levels }, (_, i) => (creature) => {
    if (missingForLevel(creature, item).some(bars)) return refuse("not-qualified", { name: item.name });
    const [face, faces] = [hitDice[i], hitDieOf(item, creature.rules)];
    if (face && face > faces) return refuse("bad-hit-die", { face, faces });
    const raised = addLevel(creature, item);
    const rolled = face ? setHitDie(raised, raised.level, face) : raised;
    const owner = newBookOwner(rolled);
    return owner ? fillBook(rolled, owner, library) : rolled;
  });
}

const increaseStep =
  (ability: Ability): Step =>
  (creature) => {
    const index = historyOf(creature).findIndex(({ increase }) => increase === "open");
    return index < 0
      ? refuse("no-room", { name: `TOKENPOOL.Ability.${ability}` })
      : setIncrease(creature, index + 1, ability);
  };

function optionSteps(start: Creature, { class: item, classSkills = [], specialty, library = [] }: Plan): Step[] {
  const slug = slugOf(item);
  const steps = classSkills.map((key): Step => (creature) => {
    if (!skillFacts(key)) return refuse("unknown-entry", { name: key });
    return addClassSkill(creature, slug, key) ?? refuse("no-room", { name: key });
  });
  if (!specialty) return steps;
  const specialize: Step = (creature) => {
    if (!item.system.spellbook) return refuse("no-specialty", { class: item.name });
    if (classNamed(start, slug)) return refuse("bad-option", { field: "specialty" });
    return schoolFault(specialty) ?? setSpecialty(creature, start, slug, specialty, library);
  };
  return [...steps, specialize];
}

function skillSteps({ class: item, skills = {} }: Plan): Step[] {
  return Object.entries(skills).flatMap(([key, points]) =>
    Array.from({ length: points }, (): Step => (creature) => {
      if (!skillFacts(key)) return refuse("unknown-entry", { name: key });
      return buySkill(creature, key, slugOf(item)) ?? refuse("no-room", { name: key });
    }),
  );
}

/** A choice left out takes the first that the creature qualifies for. */
const featStep =
  (item: Talent, weapons: readonly Weapon[]): Step =>
  (creature) => {
    const { choice, choiceKind } = item.system;
    const choices = choicesFor(creature, item, weapons).filter((each) => !choice || each === choice);
    for (const candidate of choiceKind === "none" ? [item] : choices.map((each) => withChoice(item, each))) {
      const slot = slotFor(creature, candidate, weapons);
      if (slot) return fillSlot(creature, slot, candidate);
    }
    return refuse("not-qualified", { name: item.name });
  };

export function followPlan(creature: Creature, plan: Plan): Creature | Refusal {
  const { increases = [], feats = [], spells = [], weapons = [] } = plan;
  const steps: Step[] = [
    ...levelSteps(plan),
    ...increases.map(increaseStep),
    ...optionSteps(creature, plan),
    ...skillSteps(plan),
    ...feats.map((item) => featStep(item, weapons)),
    ...spells.map(
      (spell): Step =>
        (draft) =>
          learn(draft, spell) ?? refuse("no-room", { name: spell.name }),
    ),
  ];
  return steps.reduce<Creature | Refusal>((draft, step) => (isRefusal(draft) ? draft : step(draft)), creature);
}
