import * as v from "valibot";
import { decimal, formula, integer, list, map, modifierSchema, oneOf, slug, text } from "../vocabulary/basics.ts";
import { grantSchema } from "../vocabulary/items.ts";
import { ABILITIES, ALIGNMENTS, CREATURE_TYPES, DAMAGE_TYPES, SIZES } from "../vocabulary/terms.ts";

const maybe = v.optional;
const figure = integer(-999, 9999);
const feet = maybe(integer(0, 9999));
const score = v.nullable(integer(0, 99));
const names = list(v.string());

export const attackSchema = v.strictObject({
  /** Singular, with its magic and material: "+1 cold iron longsword". */
  name: v.string(),
  count: maybe(integer(1, 20)),
  /** Of each swing in turn. A swarm has none. */
  bonus: v.array(figure),
  ranged: maybe(v.boolean()),
  touch: maybe(v.boolean()),
  /** Left out where a hit takes no hit points. */
  dice: maybe(formula),
  flat: maybe(figure),
  type: maybe(v.picklist(DAMAGE_TYPES)),
  threat: maybe(integer(2, 20)),
  multiplier: maybe(integer(1, 6)),
  extra: maybe(v.array(v.strictObject({ amount: formula, type: v.picklist(DAMAGE_TYPES) }))),
  /** What else a hit brings, in the block's words: "poison". */
  plus: maybe(v.array(v.string())),
});
export type PrintedAttack = v.InferOutput<typeof attackSchema>;

/** A creature as a book prints it: totals, and the names of things. A total that is left out is worked out. */
export const statBlockSchema = v.strictObject({
  name: v.string(),
  cr: decimal,
  size: oneOf(SIZES, "medium"),
  creatureType: oneOf(CREATURE_TYPES, "humanoid"),
  subtypes: list(slug),
  alignment: oneOf(ALIGNMENTS, "n"),
  languages: text,
  /** All of them, those of its classes too. */
  hitDice: v.pipe(
    v.array(v.strictObject({ count: v.pipe(v.number(), v.gtValue(0), v.maxValue(200)), die: maybe(integer(1, 12)) })),
    v.minLength(1),
    v.maxLength(4),
  ),
  classes: map(integer(1, 99)),
  hp: integer(1, 99_999),
  initiative: maybe(figure),
  /** As it moves in its armor. */
  speed: maybe(v.strictObject({ land: feet, base: feet, fly: feet, swim: feet, climb: feet, burrow: feet }), {}),
  /** The side of its space, in feet. */
  space: maybe(v.pipe(v.number(), v.minValue(0), v.maxValue(200))),
  ac: v.strictObject({
    total: figure,
    touch: maybe(figure),
    flatFooted: maybe(figure),
    /** Apart from size and Dexterity. */
    parts: list(v.strictObject({ value: figure, source: v.string() })),
  }),
  bab: maybe(figure),
  grapple: maybe(figure),
  /** The ways to make a single attack. */
  attack: list(attackSchema),
  /** The ways to make a full attack, each with all its weapons. */
  fullAttack: list(v.array(attackSchema)),
  saves: v.strictObject({ fort: maybe(figure), ref: maybe(figure), will: maybe(figure) }),
  abilities: v.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
  skills: map(figure),
  feats: names,
  bonusFeats: names,
  /** Senses and defences. */
  modifiers: list(modifierSchema),
  /** Special attacks and qualities that are known only by name. */
  specials: list(v.strictObject({ name: v.string(), text: maybe(v.string()) })),
  spellLike: list(v.strictObject({ name: maybe(v.string()), grants: v.array(grantSchema) })),
  casts: list(
    v.strictObject({
      class: slug,
      level: integer(1, 99),
      ability: maybe(v.picklist(ABILITIES)),
      spells: list(slug),
      domains: list(slug),
    }),
  ),
  gear: names,
});
export type StatBlock = v.InferOutput<typeof statBlockSchema>;
export type StatBlockInput = v.InferInput<typeof statBlockSchema>;

/** Something that the user must be told of, since the creature does not hold it as the text meant it. */
export interface Doubt {
  /**
   * `unread` text made no sense; a `missing` line was not there; an `unknown` name is in no compendium; a `manual`
   * ability has no rolls; `assumed` is one reading of several.
   */
  kind: "unread" | "missing" | "unknown" | "manual" | "assumed";
  /** The last part of the language key of its line: `skills`, `ac`. */
  field: string;
  text: string;
}
