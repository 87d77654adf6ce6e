/** The closed lists of the game. Each word is stored data, and the last part of a language key. */

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** Something for each of the six abilities. */
export const byAbility = <Value>(of: (ability: Ability) => Value): Record<Ability, Value> => ({
  str: of("str"),
  dex: of("dex"),
  con: of("con"),
  int: of("int"),
  wis: of("wis"),
  cha: of("cha"),
});

export const SAVES = ["fort", "ref", "will"] as const;
export type Save = (typeof SAVES)[number];

export const RULE_SETS = ["tokens", "mana"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

// prettier-ignore
export const SIZES = [
  "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal",
] as const;
export type Size = (typeof SIZES)[number];

// prettier-ignore
export const CREATURE_TYPES = [
  "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magical-beast",
  "monstrous-humanoid", "ooze", "outsider", "plant", "undead", "vermin",
] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

export const ALIGNMENTS = ["lg", "ng", "cg", "ln", "n", "cn", "le", "ne", "ce"] as const;
export const MORALS = ["good", "evil", "lawful", "chaotic"] as const;
export const MOVEMENTS = ["fly", "swim", "climb", "burrow"] as const;
export const SENSES = ["darkvision", "lowLight", "blindsense", "blindsight", "tremorsense", "scent"] as const;

// prettier-ignore
export const BONUS_TYPES = [
  "untyped", "alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "inherent",
  "insight", "luck", "morale", "natural", "natural-enhancement", "natural-increase", "profane", "racial", "resistance",
  "sacred", "shield", "size", "synergy",
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

export const PHYSICAL_DAMAGE = ["bludgeoning", "piercing", "slashing"] as const;
export const ENERGIES = ["acid", "cold", "electricity", "fire", "sonic"] as const;
export const DAMAGE_TYPES = ["untyped", ...PHYSICAL_DAMAGE, ...ENERGIES, "force", "positive", "negative"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const MATERIALS = ["ordinary", "adamantine", "cold-iron", "silver", "mithral", "darkwood"] as const;

/** What a blow can count as, to get past damage reduction or regeneration. */
export const BYPASSES = [...DAMAGE_TYPES, ...MATERIALS, ...MORALS, "magic", "epic", "none"] as const;

// prettier-ignore
export const CONDITIONS = [
  "blinded", "blown-away", "checked", "confused", "cowering", "dazed", "dazzled", "dead", "deafened", "disabled",
  "dying", "entangled", "exhausted", "fascinated", "fatigued", "flat-footed", "frightened", "grappling", "helpless",
  "incorporeal", "invisible", "knocked-down", "nauseated", "panicked", "paralyzed", "petrified", "pinned", "prone",
  "shaken", "sickened", "stable", "staggered", "stunned", "turned", "unconscious", "asleep", "ability-damaged",
  "ability-drained", "energy-drained", "banished",
] as const;
export type Condition = (typeof CONDITIONS)[number];

// prettier-ignore
export const SCHOOLS = [
  "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation",
  "universal",
] as const;

// prettier-ignore
export const SUBSCHOOLS = [
  "calling", "charm", "compulsion", "creation", "figment", "glamer", "healing", "pattern", "phantasm", "scrying",
  "shadow", "summoning", "teleportation",
] as const;

// prettier-ignore
export const DESCRIPTORS = [
  ...ENERGIES, ...MORALS, "air", "darkness", "death", "earth", "fear", "force", "language-dependent", "light",
  "mind-affecting", "water",
] as const;

/** What an effect is, beyond its school and descriptors: the things that saves and immunities name. */
// prettier-ignore
export const NATURES = [
  "curse", "disease", "gaze", "magic-missile", "paralysis", "petrification", "poison", "polymorph", "sleep", "trap",
  "turning", "spell", "breath", "binding", "energy-drain", "restorative", "supernatural",
] as const;

export const TRAITS = [...new Set([...SCHOOLS, ...SUBSCHOOLS, ...DESCRIPTORS, ...NATURES])];

/** What a prepared caster's slot takes: any spell of the class, one of a domain, or one of a specialist's school. */
export const SLOT_KINDS = ["open", "domain", "school"] as const;
export type SlotKind = (typeof SLOT_KINDS)[number];

export const COMPONENTS = ["V", "S", "M", "F", "DF", "M/DF", "F/DF", "XP"] as const;

// prettier-ignore
export const METAMAGIC = [
  "empower", "enlarge", "extend", "heighten", "maximize", "quicken", "silent", "still", "widen",
] as const;
export type Metamagic = (typeof METAMAGIC)[number];

// prettier-ignore
export const ACTION_TIMES = [
  "standard", "free", "swift", "move", "full-round", "round", "minute", "hour", "day", "special",
] as const;
export type ActionTime = (typeof ACTION_TIMES)[number];

export const TIME_UNITS = ["round", "minute", "hour", "day"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const SECONDS: Record<TimeUnit, number> = { round: 6, minute: 60, hour: 3600, day: 86_400 };

/** Narrows any string to a member of a closed list. */
export function isOneOf<Word extends string>(list: readonly Word[], word: string | undefined): word is Word {
  return list.some((member) => member === word);
}
