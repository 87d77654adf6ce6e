import { summonable } from "../companions/lists.ts";
import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Entry, Spend } from "../ledger/entry.ts";
import { chooseMetamagic, type MetamagicFeat } from "../magic/metamagic.ts";
import { asPrepared, slowed } from "../mana/spells.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Ability, Condition, Metamagic } from "../vocabulary/terms.ts";
import type { Boost } from "./card.ts";
import { componentCosts, costlyComponents } from "./components.ts";
import { purseFor } from "./pay.ts";
import { type ChosenRider, chooseRiders, ridersFor, tokensOf } from "./riders.ts";
import { shape } from "./shape.ts";
import { grantCasterLevel, type Usable } from "./usable.ts";

export interface PlanOptions {
  metamagic?: readonly string[];
  /** By the choice's id. `heighten` is the level that Heighten Spell raises it to, and `count` the number that it asks for. */
  choices?: Readonly<Record<string, string | number>>;
  /** Tokens or uses, for a power that takes as many as the user likes. */
  tokens?: number;
  /** Which of several actions, by index or name. */
  action?: number | string;
  /** How much to spend on each power that rides on this one. */
  riders?: Readonly<Record<string, number>>;
  /** Under Mana, the slug of the class to cast as, where several could. */
  class?: string;
  /** The GM's: go ahead whatever the cost. */
  override?: boolean;
}

/** An action that can go ahead, with all its numbers but the dice. */
export interface Plan {
  ok: true;
  usable: Usable;
  /** With its choice made, and its range, area and duration as metamagic leaves them. */
  action: Action;
  variables: Variables;
  traits: string[];
  /** The spell's level, after Heighten. */
  level: number;
  /** Tokens, mana or uses. */
  cost: number;
  spend?: Spend;
  paid?: Entry["paid"];
  /** What it leaves its user with, until a rest. */
  condition?: Condition;
  dc?: number;
  penetration?: number;
  boost: Boost;
  metamagic: MetamagicFeat[];
  riders: ChosenRider[];
  choice?: string;
  /** Whether armor can make it fail, and deafness. */
  somatic: boolean;
  verbal: boolean;
  /** The refusal that the GM overruled. */
  overruled?: Refusal;
}

export function pickAction({ actions }: Usable, which: PlanOptions["action"] = 0): Action | undefined {
  return typeof which === "number"
    ? actions[which]
    : actions.find(({ name }) => name?.toLowerCase() === which.toLowerCase());
}

export function traitsOf({ spell }: Pick<Usable, "spell">, action: Action, choice?: string): string[] {
  if (!spell) return action.traits ?? [];
  const { school, subschool, descriptors } = spell.system;
  const picked = action.effects?.some((effect) => effect.kind === "damage" && effect.type === choice)
    ? choice
    : undefined;
  const brought = summonable(action, choice)?.traits ?? [];
  const traits = ["spell", school, subschool, ...descriptors, ...brought, ...(action.traits ?? []), picked ?? "none"];
  return [...new Set(traits)].filter((trait) => trait !== "none");
}

export const situationOf = (usable: Usable, traits: readonly string[]): Situation => ({
  tags: [`power:${usable.slug}`, ...traits.map((trait) => `effect:${trait}`)],
});

/** Who is casting, in effect: the character, its innate gift, or an item's maker. */
function casting(creature: Creature, usable: Usable, level: number): { level: number; ability?: Ability; mod: number } {
  if (usable.consumable) return { level: usable.consumable.system.casterLevel, mod: Math.floor(level / 2) };
  const caster = usable.access?.caster ?? creature.caster;
  const ability = usable.kind === "spell-like" ? "cha" : (caster?.ability ?? "cha");
  const own = (usable.kind === "power" ? usable.power?.variables.cl : caster?.level) ?? 0;
  const casterLevel = usable.kind === "spell-like" ? grantCasterLevel(creature, usable) : own;
  return { level: casterLevel, ability, mod: creature.abilities[ability].mod };
}

/** Someone who is only held fast can still do what takes no word, gesture or object. */
function unable(creature: Creature, usable: Usable, physical: boolean): Refusal | undefined {
  const stopped =
    creature.has("noActions") || (creature.conditions.has("helpless") && (physical || !!usable.consumable));
  return stopped ? refuse("cannot-act", { name: creature.name }) : undefined;
}

function tooDull(creature: Creature, usable: Usable, level: number, ability?: Ability): Refusal | undefined {
  const needs = usable.kind === "spell" ? 10 + level : usable.kind === "spell-like" ? usable.grant?.minCha : undefined;
  if (needs === undefined || !ability) return undefined;
  const score = creature.abilities[ability].total ?? 0;
  return score < needs ? refuse("low-score", { ability: `TOKENPOOL.Ability.${ability}`, score, needs }) : undefined;
}

/** Works out what an action costs and does, or why it can't be done. It changes nothing. */
export function planAction(creature: Creature, usable: Usable, asked: PlanOptions = {}): Plan | Refusal {
  const options = asPrepared(usable, asked);
  const written = pickAction(usable, options.action);
  if (!written) return refuse("no-action", { name: usable.name });
  const metamagic = chooseMetamagic(creature, usable, written, options.metamagic ?? []);
  if (isRefusal(metamagic)) return metamagic;
  const uses = (effect: Metamagic) => metamagic.some((feat) => feat.effect === effect);

  const choice =
    written.choice &&
    String(options.choices?.[written.choice.id] ?? written.choice.options[0])
      .trim()
      .toLowerCase();
  if (choice !== undefined && !written.choice?.options.includes(choice)) {
    return refuse("bad-choice", { choice, options: written.choice?.options.join(", ") ?? "" });
  }
  const level = uses("heighten") ? Number(options.choices?.heighten ?? usable.level + 1) : usable.level;
  if (uses("heighten") && !(Number.isInteger(level) && level > usable.level && level <= 9)) {
    return refuse("bad-heighten", { level: usable.level });
  }
  const min = written.cost?.amount ?? 1;
  const spent = written.cost?.variable ? (options.tokens ?? min) : min;
  if (!Number.isInteger(spent) || spent < min) return refuse("bad-amount", { amount: String(spent), min });

  const shaped = shape(written, { choice: choice ?? usable.power?.choice, uses, usable });
  const action = metamagic.length > 0 && usable.access && !usable.access.fixed ? slowed(shaped) : shaped;
  const traits = traitsOf(usable, action, choice);
  const situation = situationOf(usable, traits);
  const offered = options.riders && usable.kind === "spell" ? ridersFor(creature, "spell", situation) : [];
  const riders = chooseRiders(creature, offered, options.riders, options.override);
  if (isRefusal(riders)) return riders;
  situation.extra = riders.flatMap((rider) => rider.modifiers);

  const caster = casting(creature, usable, level);
  const bonus = (stat: "cl" | "dc" | "penetration" | "perDie") =>
    usable.consumable ? 0 : creature.stat(stat, situation).total;
  const cl = Math.max(1, caster.level + bonus("cl") - (usable.consumable ? 0 : creature.negativeLevels));
  const variables = { ...(usable.power ?? creature).variables, cl, spellLevel: level, casting: caster.mod, spent };

  if (action.count) {
    const [count, most] = [Number(options.choices?.count ?? 1), evaluate(action.count.max, variables)];
    if (!Number.isInteger(count) || count < 1 || count > most)
      return refuse("bad-count", { name: action.count.name, most });
    variables.amount = count;
  }

  const amount = usable.spell ? metamagic.reduce((sum, feat) => sum + feat.levels, level) : spent;
  const bill = purseFor(creature, usable, action).bill({
    creature,
    usable,
    action,
    traits,
    amount,
    extra: tokensOf(riders),
    metamagic: metamagic.map(({ slug }) => slug),
  });
  const components = costlyComponents(creature, componentCosts(usable, action, variables));
  const needs = usable.kind === "spell" ? (usable.spell?.system.components ?? []) : [];
  const [verbal, somatic] = [needs.includes("V") && !uses("silent"), needs.includes("S") && !uses("still")];
  const refusal =
    bill.refusal ??
    unable(creature, usable, verbal || somatic) ??
    tooDull(creature, usable, level, caster.ability) ??
    components.refusal;
  if (refusal && !options.override) return refusal;

  const ownDc = usable.kind === "spell-like" && usable.grant?.dc ? usable.grant.dc : undefined;
  const baseDc = action.save?.dc === undefined ? 10 + level + caster.mod : evaluate(action.save.dc, variables);

  const arcane = creature.rules === "tokens" || usable.access?.caster.item.system.tradition === "arcane";
  return {
    ok: true,
    usable,
    action,
    variables,
    traits,
    level,
    cost: bill.spend?.amount ?? 0,
    spend: bill.spend,
    condition: bill.condition,
    paid: bill.paid ?? components.paid,
    dc: action.save && (ownDc ?? baseDc + bonus("dc")),
    penetration: action.sr ? cl + bonus("penetration") : undefined,
    boost: { empower: uses("empower"), maximize: uses("maximize"), perDie: bonus("perDie") },
    metamagic,
    riders,
    choice,
    somatic: arcane && somatic,
    verbal,
    overruled: refusal,
  };
}
