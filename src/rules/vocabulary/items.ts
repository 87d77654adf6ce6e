import * as v from "valibot";
import { actionSchema } from "./action.ts";
import {
  decimal,
  flag,
  FORMAT,
  formula,
  formulaField,
  html,
  integer,
  list,
  map,
  modifierSchema,
  oneOf,
  slug,
  text,
  when,
  whole,
} from "./basics.ts";
import * as terms from "./terms.ts";

const maybe = v.optional;

/** `switch` is on or off, `amount` a number up to `toggleMax`, and `foe` marks one opponent. */
const TOGGLES = ["none", "switch", "amount", "foe"] as const;

/** How often uses come back. */
const PERIODS = ["day", "week"] as const;

// prettier-ignore
export const CHOICE_KINDS = [
  "none", "weapon", "martial-weapon", "exotic-weapon", "natural-weapon", "school", "skill", "energy", "creature",
  "power",
] as const;

export const CONSUMABLES = ["potion", "scroll", "wand"] as const;

/** The magic items that hold no spell. `arms` are weapons, armor and shields. */
const WORKS = ["arms", "wondrous", "ring", "rod", "staff", "construct"] as const;

export const grantSchema = v.strictObject({
  spell: slug,
  /** Uses a day for someone who does not know it as a spell; at will if left out. */
  perDay: maybe(integer(1)),
  usesPer: maybe(v.picklist(PERIODS)),
  casterLevel: maybe(formula),
  dc: maybe(integer(0)),
  minCha: maybe(integer(0)),
  /** Stays a daily use even for a caster. */
  innate: maybe(v.boolean()),
  note: maybe(v.string()),
});
export type Grant = v.InferOutput<typeof grantSchema>;

export const prerequisiteSchema = v.strictObject({
  needs: v.picklist([
    ...terms.ABILITIES,
    "bab",
    "cl",
    "level",
    "class",
    "skill",
    "feat",
    "proficient",
    "self",
    "stat",
    "alignment",
    "arcane-cl",
    "natural-armor",
    "natural-attacks",
    "special-attack",
    "spell-like",
    "note",
  ]),
  /** Slugs joined by `|`, of which one is enough. */
  what: maybe(v.string()),
  min: maybe(integer(0)),
  /** The feat must have been taken for the same weapon, school or skill. */
  sameChoice: maybe(v.boolean()),
  /** The feat must have been taken for this one. */
  choice: maybe(slug),
});
export type Prerequisite = v.InferOutput<typeof prerequisiteSchema>;

/** A power that comes with a class or race, from `level` on. */
export const featureSchema = v.strictObject({
  slug,
  name: v.string(),
  level: maybe(integer(1)),
  description: maybe(v.string()),
  modifiers: maybe(v.array(modifierSchema)),
  actions: maybe(v.array(actionSchema)),
  grants: maybe(v.array(grantSchema)),
  uses: maybe(formula),
  usesPer: maybe(v.picklist(PERIODS)),
  toggle: maybe(v.picklist(TOGGLES)),
  toggleMax: maybe(formula),
  /** Feats that it counts as having, for prerequisites. */
  countsAs: maybe(v.array(slug)),
  /** Offers one of these feats, free of prerequisites, at each of `levels`. */
  pick: maybe(
    v.strictObject({
      levels: v.array(integer(1)),
      from: v.array(slug),
      /** It may stay open, and two classes share it. */
      optional: maybe(v.boolean()),
      /** Picks of one style must all take the first feat of their lists, or all the second. */
      style: maybe(slug),
    }),
  ),
});
export type Feature = v.InferOutput<typeof featureSchema>;

const entry = { format: whole(FORMAT), slug: text, description: html };

const power = {
  ...entry,
  modifiers: list(modifierSchema),
  actions: list(actionSchema),
  grants: list(grantSchema),
  /** For actions that cost `uses`. */
  uses: formulaField(0),
  usesPer: oneOf(PERIODS),
  toggle: oneOf(TOGGLES),
  toggleMax: formulaField(0),
};

const chosen = { choiceKind: oneOf(CHOICE_KINDS), choice: text };
const physical = { ...power, price: decimal, weight: decimal, quantity: whole(1), equipped: flag };
const crafted = {
  enhancement: whole(0, -5, 20),
  masterwork: flag,
  material: oneOf(terms.MATERIALS),
  /** The craft that makes it, and the caster level and spells that its maker needs. */
  madeAs: oneOf(["none", ...WORKS]),
  makerLevel: whole(1, 1, 99),
  makerSpells: list(slug),
  /** The part of its price that is no magic, such as a masterwork blade. Its maker pays that in full. */
  itemCost: decimal,
};

const progression = oneOf(["poor", "good"]);

/** A row for each class level and a column for each spell level from 0; null is no access. */
const spellTable = list(v.array(v.nullable(integer(0, 99))));

export const ITEM_SCHEMAS = {
  class: v.strictObject({
    ...power,
    levels: whole(1, 0, 99),
    /** The hit die's result at each level; 0 or missing is the default. */
    rolls: list(integer(0, 12)),
    /** The class of the character's first level. */
    first: flag,
    /** Caster levels that a creature has in this class without having its levels. */
    castsAs: whole(0, 0, 99),
    kind: oneOf(["base", "npc", "prestige"]),
    tokenPool: flag,
    maxLevel: whole(20, 1, 99),
    hitDie: whole(8, 1, 12),
    /** Replaces the hit die under Token Pool, unless 0. */
    tokenHitDie: whole(0, 0, 12),
    bab: oneOf(["poor", "average", "good"], "average"),
    fort: progression,
    ref: progression,
    will: progression,
    skillPoints: whole(2),
    classSkills: list(slug),
    /** How many class skills its player chooses. They are kept in `classSkills`. */
    chosenSkills: whole(0, 0, 99),
    startingGold: formulaField(0),
    prerequisites: list(prerequisiteSchema),
    features: list(featureSchema),
    casting: oneOf(["none", "spontaneous", "prepared"]),
    castingAbility: oneOf(terms.ABILITIES, "cha"),
    tradition: oneOf(["arcane", "divine"]),
    spellList: text,
    casterLevel: formulaField("@classLevel"),
    spellsPerDay: spellTable,
    spellsKnown: spellTable,
    domainSlots: flag,
    spellbook: flag,
    /** Spells that it prepares without the book. */
    mastered: list(slug),
    /** Its spells are sung or recited: each needs a voice, and Silent Spell fits none. */
    spoken: flag,
    converts: oneOf(["none", "cure-or-inflict", "summon-natures-ally"]),
  }),
  race: v.strictObject({
    ...power,
    size: oneOf(terms.SIZES, "medium"),
    speed: whole(30),
    creatureType: oneOf(terms.CREATURE_TYPES, "humanoid"),
    subtypes: list(slug),
    languages: text,
    favoredClass: text,
    features: list(featureSchema),
  }),
  feat: v.strictObject({
    ...power,
    ...chosen,
    /** `feature` is a class's pick, and `special` a creature's attack or quality: neither counts as a feat. */
    kind: oneOf(["general", "metamagic", "item-creation", "divine", "pool", "monster", "feature", "special"]),
    offered: oneOf(["always", ...terms.RULE_SETS]),
    fighterBonus: flag,
    /** Given on top of the feats that levels allow. */
    bonus: flag,
    prerequisites: list(prerequisiteSchema),
    /** How often it may be taken, for each choice if it has one. */
    repeat: formulaField(1),
    metamagic: oneOf(["none", ...terms.METAMAGIC]),
    levelAdjustment: whole(0, 0, 9),
    /** The slug of the compendium creature that it gives as a familiar. */
    familiar: text,
    /** The slug of a class feature whose pick offers this too, once its prerequisites are met. */
    joins: text,
    crafts: oneOf(["none", ...CONSUMABLES, ...WORKS]),
    /** Spells prepared without a spellbook: as many as its `masteredSpells` modifier allows. */
    mastered: list(slug),
  }),
  domain: v.strictObject({
    ...power,
    ...chosen,
    origin: oneOf(["conversion", "original"]),
    /** Feats that it is the same as, for its own choice: it meets their prerequisites, and doesn't stack with them. */
    countsAs: list(slug),
    /** Its spells of levels 1 to 9, which only Mana uses. */
    spells: list(slug),
  }),
  spell: v.strictObject({
    ...entry,
    levels: map(integer(0, 9)),
    domains: map(integer(1, 9)),
    school: oneOf(terms.SCHOOLS),
    subschool: oneOf(["none", ...terms.SUBSCHOOLS]),
    descriptors: list(v.picklist(terms.DESCRIPTORS)),
    components: list(v.picklist(terms.COMPONENTS)),
    /** In gold pieces, used up by each casting. */
    materialCost: formulaField(0),
    xpCost: formulaField(0),
    /** Its target, area or effect, in words. */
    aim: text,
    actions: list(actionSchema),
    /** The class it was learned through, where a character has several that could. */
    learnedAs: text,
  }),
  weapon: v.strictObject({
    ...physical,
    ...crafted,
    /** The kind of weapon that feats and proficiency name, if not its own slug. */
    base: text,
    proficiency: oneOf(["simple", "martial", "exotic", "natural"]),
    hands: oneOf(["light", "one-handed", "two-handed", "ranged"], "one-handed"),
    /** `auto` is as many hands as it needs. A natural weapon is `secondary` or not. */
    grip: oneOf(["auto", "both", "off", "secondary"]),
    /** For a Medium wielder; a natural weapon's is for its owner's own size. */
    damage: formulaField("1d6"),
    damageTypes: list(v.picklist(terms.DAMAGE_TYPES)),
    threat: whole(20, 2, 20),
    multiplier: whole(2, 1, 6),
    /** The other end of a double weapon, unless 0. */
    otherDamage: formulaField(0),
    otherMultiplier: whole(2, 1, 6),
    otherDamageTypes: list(v.picklist(terms.DAMAGE_TYPES)),
    increment: whole(0),
    /** The `ammunition` of the gear that it shoots. A ranged weapon with none is thrown. */
    ammunition: text,
    /** How Strength adds to damage: `penalty` for a bow, `rated` for a composite bow. */
    strength: oneOf(["full", "none", "penalty", "rated", "half", "one-and-a-half"]),
    strengthRating: whole(0),
    /** Attacks it makes in a full attack: 2 for a pair of claws. */
    count: whole(1, 1, 20),
    properties: list(v.picklist(["reach", "finesse", "nonlethal", "touch", "unarmed", "monk", "trip", "slow-reload"])),
    extraDamage: list(v.strictObject({ amount: formula, type: v.picklist(terms.DAMAGE_TYPES), when: maybe(when) })),
  }),
  armor: v.strictObject({
    ...physical,
    ...crafted,
    category: oneOf(["light", "medium", "heavy", "shield", "tower"]),
    bonus: whole(0),
    maxDex: v.optional(v.nullable(integer(0)), null),
    checkPenalty: whole(0, -20, 0),
    spellFailure: whole(0, 0, 100),
  }),
  gear: v.strictObject({ ...physical, ...crafted, ammunition: text }),
  consumable: v.strictObject({
    ...physical,
    kind: oneOf(CONSUMABLES),
    spell: text,
    spellLevel: whole(1, 0, 9),
    casterLevel: whole(1, 1, 99),
    /** A wand's; a potion or scroll uses up its quantity instead. */
    charges: whole(50),
  }),
  buff: v.strictObject({ ...power, toggle: oneOf(TOGGLES, "switch") }),
};

export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemSystem<Type extends ItemType> = v.InferOutput<(typeof ITEM_SCHEMAS)[Type]>;

/** An item as the rules see it. Foundry's documents have this shape. */
export type ItemData<Type extends ItemType = ItemType> = {
  [T in Type]: { readonly id: string; readonly name: string; readonly img: string; type: T; system: ItemSystem<T> };
}[Type];
