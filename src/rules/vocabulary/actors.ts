import * as v from "valibot";
import type { Entry } from "../ledger/entry.ts";
import { decimal, flag, FORMAT, html, integer, list, map, modifierSchema, oneOf, slug, text, whole } from "./basics.ts";
import type { ItemData } from "./items.ts";
import { ABILITIES, ALIGNMENTS, CREATURE_TYPES, RULE_SETS, SCHOOLS, SIZES, SLOT_KINDS } from "./terms.ts";

function group<Entries extends v.ObjectEntries>(entries: Entries) {
  const schema: v.GenericSchema<object, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> = v.strictObject(
    entries,
  );
  return v.optional(schema, {});
}

/** Null is no score at all, as for a skeleton's Constitution. */
const score = group({ base: v.optional(v.nullable(integer(0, 99)), 10) });

/**
 * A token bar's value is derived, but Foundry lets users type into a bar only if it is a stored number.
 * What is written here is turned into a ledger entry, and the field stays null.
 */
const bar = group({ value: v.optional(v.nullable(integer()), null) });

const preparedSlot = v.strictObject({
  spell: v.string(),
  level: integer(0, 9),
  kind: v.picklist(SLOT_KINDS),
  metamagic: v.array(v.string()),
});
export type PreparedSlot = v.InferOutput<typeof preparedSlot>;

const preparation = v.strictObject({
  slots: list(preparedSlot),
  /** A specialist's school, and those given up for it. */
  school: oneOf(["none", ...SCHOOLS]),
  barred: list(v.picklist(SCHOOLS)),
  /** What a cleric channels who is neither good nor evil. */
  energy: oneOf(["positive", "negative"]),
});
export type Preparation = v.InferOutput<typeof preparation>;

const creature = {
  format: whole(FORMAT),
  slug: text,
  rules: oneOf(["world", ...RULE_SETS]),
  abilities: group({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
  hp: bar,
  magic: bar,
  /** Written only by the rules, one entry at a time. */
  ledger: map(v.custom<Entry>((input) => typeof input === "object" && input !== null)),
  modifiers: list(modifierSchema),
  /** By the slug of a power or tactic. An amount of 0 is off. */
  toggles: map(v.strictObject({ amount: whole(), foe: text })),
  /** Points are kept by the class that bought them, which decides what a rank cost. `hd` is a creature's own. */
  skills: map(v.strictObject({ points: map(integer(0, 999)), subject: text })),
  /** Under Mana, the day's spells by class slug. */
  preparation: map(preparation),
  /** The GM's: a rest gives back no mana. */
  refillWithheld: flag,
  alignment: oneOf(ALIGNMENTS, "n"),
  money: group({ pp: whole(), gp: whole(), sp: whole(), cp: whole() }),
  languages: text,
  /** What anyone can see. */
  appearance: html,
  biography: html,
};

const progression = oneOf(["poor", "good"]);

/** What was chosen at one character level, so that it can be checked as of then, and taken back. */
const levelSchema = v.strictObject({
  class: v.string(),
  /** The score raised, which its `base` includes. Left out, none is due or it was raised by hand. */
  increase: v.optional(v.picklist(["open", ...ABILITIES])),
  skills: v.optional(v.record(v.string(), integer(0, 999))),
  gained: v.optional(
    v.array(v.strictObject({ slug: v.string(), choice: v.optional(v.string()), slot: v.optional(v.string()) })),
  ),
  /** The spell that was given up for another. */
  swapped: v.optional(v.custom<ItemData<"spell">>((input) => v.is(v.object({ type: v.literal("spell") }), input))),
});
export type LevelRecord = v.InferOutput<typeof levelSchema>;

export const ACTOR_SCHEMAS = {
  character: v.strictObject({ ...creature, xp: whole(), history: list(levelSchema) }),
  npc: v.strictObject({
    ...creature,
    cr: decimal,
    size: oneOf(SIZES, "medium"),
    creatureType: oneOf(CREATURE_TYPES, "humanoid"),
    subtypes: list(slug),
    landSpeed: whole(30),
    quadruped: flag,
    /** Hit Dice of its own, before any class. */
    hitDice: group({
      count: whole(1, 0, 999),
      die: whole(8, 1, 12),
      bab: oneOf(["poor", "average", "good"], "average"),
      fort: progression,
      ref: progression,
      will: progression,
    }),
    /** A familiar's copy of its master's figures. `classLevel` counts the classes that give familiars, and is 0 for any other creature. */
    master: group({
      classLevel: whole(),
      level: whole(),
      hp: whole(),
      bab: whole(),
      fort: whole(),
      ref: whole(),
      will: whole(),
    }),
  }),
};

export type ActorType = keyof typeof ACTOR_SCHEMAS;
export type ActorSystem<Type extends ActorType = ActorType> = v.InferOutput<(typeof ACTOR_SCHEMAS)[Type]>;
