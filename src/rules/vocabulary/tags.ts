import { skillFacts } from "./skills.ts";
import { ABILITIES, isOneOf, RULE_SETS, TRAITS } from "./terms.ts";

/**
 * The condition language. A `when` is a list of clauses that must all hold. A clause is tags joined by `|`, of which
 * one must hold, and `!` negates a tag: `["melee", "vs:undead|vs:evil", "!self:shield"]`.
 */
export type When = readonly string[];

/** Tags without a prefix: what is true of the attack or roll being made. */
// prettier-ignore
export const ROLL_TAGS = [
  "melee", "ranged", "touch", "thrown", "projectile", "natural", "manufactured", "unarmed", "light", "one-handed",
  "two-handed", "off-hand", "main-weapon", "two-weapons", "secondary", "full-attack", "critical", "sneak-attack",
  "reach", "opportunity", "feint",
] as const;

/** Tags about the entry that holds the clause: its switch is on; this is the foe it marks; this is its weapon. */
export const OWN_TAGS = ["on", "marked", "this-weapon"] as const;

export const isSlug = (word: string): boolean => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(word);

const PREFIXES: Record<string, (word: string) => boolean> = {
  self: isSlug,
  vs: isSlug,
  weapon: isSlug,
  power: isSlug,
  toggle: isSlug,
  choice: isSlug,
  within: (word) => /^[1-9]\d{0,3}$/.test(word),
  effect: (word) => isOneOf(TRAITS, word),
  ability: (word) => isOneOf(ABILITIES, word),
  rules: (word) => isOneOf(RULE_SETS, word),
  skill: (word) => skillFacts(word) !== undefined,
};

/** Stands for what was chosen: a feat's weapon, a spell's energy. */
export const CHOICE = "$choice";

function isTag(tag: string): boolean {
  const [prefix = "", word, extra] = tag.split(":");
  if (word === undefined) return isOneOf(ROLL_TAGS, tag) || isOneOf(OWN_TAGS, tag);
  return extra === undefined && Object.hasOwn(PREFIXES, prefix) && (word === CHOICE || !!PREFIXES[prefix]?.(word));
}

export const isClause = (clause: string): boolean => clause.split("|").every((tag) => isTag(tag.replace(/^!/, "")));

/** Says whether a tag holds, or undefined where that can't be known, as with `vs:giant` and no target. */
export type Facts = (tag: string) => boolean | undefined;

function clauseHolds(clause: string, facts: Facts): boolean | undefined {
  let verdict: boolean | undefined = false;
  for (const tag of clause.split("|")) {
    const negated = tag.startsWith("!");
    const fact = facts(negated ? tag.slice(1) : tag);
    if (fact === undefined) verdict = undefined;
    else if (fact !== negated) return true;
  }
  return verdict;
}

/** True or false where the facts settle it, undefined where only the table can. */
export function holds(when: When | undefined, facts: Facts): boolean | undefined {
  let verdict: boolean | undefined = true;
  for (const clause of when ?? []) {
    const result = clauseHolds(clause, facts);
    if (result === false) return false;
    if (result === undefined) verdict = undefined;
  }
  return verdict;
}
