import type { Outcome, Row, Strike } from "../action/card.ts";
import type { Creature } from "../creature/creature.ts";
import { holds, type When } from "../vocabulary/tags.ts";

/** A target as an effect's conditions see it. */
export interface Subject {
  creature: Creature;
  side: Row["side"];
  /** Missing once it has been deleted. */
  source?: Creature;
  /** How far it is from the source. */
  feet?: number;
}

/** Whether the target fits. What can't be known counts as fitting, since the GM can still untick the row. */
export function fitsTarget(when: When | undefined, { creature, side, source, feet }: Subject): boolean {
  const facts = (tag: string) => {
    const [prefix, word = ""] = tag.split(":");
    if (prefix === "self") return source?.tags.has(word);
    if (prefix === "rules") return source && source.rules === word;
    if (prefix === "within") return feet === undefined ? undefined : feet <= Number(word);
    if (prefix !== "vs") return undefined;
    if (word === "ally") return side !== "foe";
    return word === "self" || word === "foe" ? side === word : creature.tags.has(word);
  };
  return holds(when, facts) !== false;
}

const within = (value: number, min: unknown, max: unknown) =>
  !(value < Number(min ?? -Infinity) || value > Number(max ?? Infinity));

export function reaches({ effect }: Outcome, subject: Subject): boolean {
  const { level, hp } = subject.creature;
  return (
    effect.to !== "caster" &&
    fitsTarget(effect.when, subject) &&
    within(level, effect.minHd, effect.maxHd) &&
    within(hp.value + hp.temp, effect.minHp, effect.maxHp)
  );
}

/** What positive and negative energy come to on this creature: the undead have them the other way round. */
export function energyOn({ effect }: Outcome, { tags }: Creature): "damage" | "heal" | "nothing" | undefined {
  const undead = tags.has("undead");
  if (effect.kind === "heal") return !effect.positive || tags.has("living") ? "heal" : undead ? "damage" : "nothing";
  if (effect.kind !== "damage") return undefined;
  if (effect.type === "positive") return undead ? "damage" : "nothing";
  return effect.type !== "negative" || tags.has("living") ? "damage" : undead ? "heal" : "nothing";
}

const WELCOME = new Set(["invisible", "incorporeal", "stable"]);

function hurts(outcome: Outcome, creature: Creature): boolean {
  const { effect } = outcome;
  if (effect.kind === "lasting") {
    const given = (effect.modifiers ?? []).flatMap(({ stat }) =>
      stat.startsWith("condition.") ? [stat.slice(10)] : [],
    );
    return [...given, ...(effect.conditions ?? [])].some((condition) => !WELCOME.has(condition));
  }
  return (
    energyOn(outcome, creature) === "damage" || ["ability", "levels", "kill", "dispel", "turn"].includes(effect.kind)
  );
}

const reaching = (strikes: readonly Strike[], subject: Subject) =>
  strikes.flatMap((strike) => strike.outcomes).filter((outcome) => reaches(outcome, subject));

/** Whether any of it would wound or hinder the target, whatever the action calls itself. */
export const wouldHurt = (strikes: readonly Strike[], subject: Subject): boolean =>
  strikes.some(({ counters }) => counters) ||
  reaching(strikes, subject).some((outcome) => hurts(outcome, subject.creature));

export const wouldWound = (strikes: readonly Strike[], subject: Subject): boolean =>
  reaching(strikes, subject).some((outcome) => energyOn(outcome, subject.creature) === "damage");

/** Whether it only heals, as negative energy does the undead. */
export function onlyHeals(strikes: readonly Strike[], subject: Subject): boolean {
  const outcomes = reaching(strikes, subject);
  return outcomes.length > 0 && outcomes.every((outcome) => energyOn(outcome, subject.creature) === "heal");
}
