import { skillFacts } from "./skills.ts";
import { CHOICE, isSlug } from "./tags.ts";
import { ABILITIES, BYPASSES, CONDITIONS, DAMAGE_TYPES, isOneOf, MOVEMENTS, SAVES, SENSES, TRAITS } from "./terms.ts";

/** Numbers that a modifier can change. `docs/content.md` says what each means. */
// prettier-ignore
export const NUMBER_STATS = [
  ...ABILITIES, ...SAVES, "save", "ac", "hp", "bab", "attack", "damage", "confirm", "grapple", "initiative", "speed",
  "size", "skill", "check", "extraAttack", "offHandAttack", "sneakAttack", "rangeIncrement", "unarmedStep",
  "weaponEnhancement", "armorEnhancement", "shieldEnhancement", "shieldBonus", "missChance", "spellFailure",
  "fastHealing", "negativeLevels", "sr", "turnResistance", "cl", "dc", "penetration", "perDie", "pool", "overRate",
  "recovery", "spellsKnown", "turnAttempts", "turnLevel", "feats", "fighterFeats", "skillPoints", "carry",
  "familiarLevel", "augmentSummons", "allSpeeds", "weaponStep", "damageTimes", "extraShots", "deflections", "extraUses",
  "leadership", "masteredSpells", "hardness", "spellWard", "parry", "distraction", "disturbance", "turnCheck",
  "empowered", "quickened", "runTimes", "cleaves", "opportunities", "bash", "speedLimit", "withstandsBelow",
  "wizardItems",
] as const;

/** Things a creature has or lacks. A modifier with no value grants one. */
// prettier-ignore
export const FLAG_STATS = [
  "evasion", "improvedEvasion", "uncannyDodge", "improvedUncannyDodge", "finesse", "keen", "diehard", "blindFight",
  "ignoreCover", "seeInvisible", "unslowed", "halfSpeed", "immobile", "noDex", "noActions", "survivesZero", "ghostTouch",
  "lethalUnarmed", "secondSave", "defensiveRoll", "lightArmorCasting", "greaterTurning", "quickReload", "whirlwind",
  "noSpeech", "noGestures", "noMaterials", "noCasting", "beastForm", "eschewMaterials", "naturalSpell", "counterBySchool",
  "ignoreConcealment", "unconcealed", "trueSight", "running", "noShield", "sureHit", "elusive", "alwaysReady",
  "quickFeint", "feint", "snatchArrows", "withstands",
] as const;

// prettier-ignore
export const IMMUNITIES = [...new Set([
  ...DAMAGE_TYPES, ...TRAITS, ...CONDITIONS, "critical", "nonlethal", "ability-damage", "physical-ability-damage",
  "ability-drain", "fortitude", "magic", "weapons", "flanking", "massive-damage",
])];

/** `magic+slashing` needs both, `good|silver` either, and `none` can't be overcome. */
const isBypass = (word: string) => word.split(/[+|]/).every((part) => isOneOf(BYPASSES, part));
const isSkill = (word: string) => skillFacts(word) !== undefined;
const among = (list: readonly string[]) => (word: string) => list.includes(word);

/** Stats that take a subject after a dot, as in `resist.fire`. */
const FAMILIES = {
  skill: isSkill,
  classSkill: isSkill,
  check: among(ABILITIES),
  speed: among(MOVEMENTS),
  sense: among(SENSES),
  resist: among(DAMAGE_TYPES),
  absorb: (word: string) => word === "weapons" || word === "images" || isOneOf(DAMAGE_TYPES, word),
  halved: among(DAMAGE_TYPES),
  vulnerable: among(DAMAGE_TYPES),
  immune: among(IMMUNITIES),
  extraDamage: (word: string) => word === "weapon" || isOneOf(DAMAGE_TYPES, word),
  dr: isBypass,
  regeneration: isBypass,
  strikes: among(BYPASSES),
  condition: among(CONDITIONS),
  proficient: isSlug,
  familiar: isSlug,
};

export type StatFamily = keyof typeof FAMILIES;
export type Stat = (typeof NUMBER_STATS)[number] | (typeof FLAG_STATS)[number] | `${StatFamily}.${string}`;

export const STAT_FAMILIES = Object.keys(FAMILIES);

export function isStat(stat: string): stat is Stat {
  const [family, subject, extra] = stat.split(".");
  if (subject === undefined) return isOneOf(NUMBER_STATS, stat) || isOneOf(FLAG_STATS, stat);
  const accepts = Object.entries(FAMILIES).find(([name]) => name === family)?.[1];
  return extra === undefined && !!accepts && (subject === CHOICE || accepts(subject));
}
