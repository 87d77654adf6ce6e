import { summonable } from "../companions/lists.ts";
import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Entry, Spend } from "../ledger/entry.ts";
import { chooseMetamagic, type MetamagicFeat } from "../magic/metamagic.ts";
import { asPrepared, slowed } from "../mana/spells.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Ability, Condition, Metamagic } from "../vocabulary/terms.ts";
import { type Needs, tooDull, unable } from "./able.ts";
import type { Boost, Strike } from "./card.ts";
import { decide, namedSpells, withCount } from "./choices.ts";
import { componentCosts, costlyComponents } from "./components.ts";
import { purseFor } from "./pay.ts";
import { type ChosenRider, chooseRiders, type Rider, ridersFor, tokensOf } from "./riders.ts";
import { shape, type Shaping } from "./shape.ts";
import { grantCasterLevel, type Usable } from "./usable.ts";
import type { Volley } from "./volley.ts";

export interface PlanOptions {
  metamagic?: readonly string[];
  /** By the choice's id. `heighten` is the level that Heighten Spell raises it to, `count` the number that it asks for, and `spells` the slugs that it asks for. */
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
  spell?: Strike["spell"];
  /** What its lasting effect adds to its holder's hits, or answers a hit with. */
  grants?: Volley[];
  /** What it lets its user do later. */
  sequels?: Volley[];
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
  /** The slugs of the spells that its user named. */
  named: string[];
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

/** The powers that could ride on a spell or a spell-like ability. */
export const castingRiders = (creature: Creature, { kind }: Usable, situation: Situation): Rider[] =>
  kind === "spell" || kind === "spell-like" ? ridersFor(creature, kind, situation) : [];

/** Who is casting, in effect: the character, its innate gift, or an item's maker. */
function casting(creature: Creature, usable: Usable, level: number): { level: number; ability?: Ability; mod: number } {
  if (usable.consumable) return { level: usable.consumable.system.casterLevel, mod: Math.floor(level / 2) };
  const caster = usable.access?.caster ?? creature.caster;
  const ability = usable.kind === "spell-like" ? "cha" : (caster?.ability ?? "cha");
  const own = (usable.kind === "power" ? usable.power?.variables.cl : caster?.level) ?? 0;
  const casterLevel = usable.kind === "spell-like" ? grantCasterLevel(creature, usable) : own;
  return { level: casterLevel, ability, mod: creature.abilities[ability].mod };
}

type Bonus = (stat: "cl" | "dc" | "penetration" | "perDie" | "empowered" | "quickened") => number;

/** An action's save DC and its bonus against spell resistance. `variables.dc` is the DC that a spell has by itself, with its bonuses. */
function potency({ save, sr, parts }: Action, variables: Variables, bonus: Bonus): Pick<Plan, "dc" | "penetration"> {
  const { dc = "@dc" } = save ?? {};
  const own = evaluate(dc, variables) + (String(dc).includes("@dc") ? 0 : bonus("dc"));
  return { dc: (save ?? parts) && own, penetration: sr ? (variables.cl ?? 1) + bonus("penetration") : undefined };
}

function needsOf({ kind, spell }: Usable, uses: Shaping["uses"], arcane: boolean, gp: number): Needs {
  const listed = kind === "spell" ? (spell?.system.components ?? []) : [];
  return {
    verbal: listed.includes("V") && !uses("silent"),
    somatic: listed.includes("S") && !uses("still"),
    material: gp <= 1 && (listed.includes("M") || (arcane && listed.includes("M/DF"))),
  };
}

/** What comes with the planned action, fixed at its caster's present level and DC. */
function extrasOf(plan: Plan, shaping: Shaping, bonus: Bonus): Pick<Plan, "grants" | "sequels"> {
  const { usable, variables, boost, spell, choice } = plan;
  const volleys = (usable.extras ?? [])
    .filter(({ of = plan.action.name }) => of === plan.action.name)
    .map((written): Volley => {
      const targets = written.range || written.area ? undefined : plan.action.targets;
      const action = shape(
        { targets, ...written },
        { ...shaping, uses: (effect) => effect === "widen" && shaping.uses(effect) },
      );
      return {
        action,
        variables,
        boost,
        spell,
        traits: traitsOf(usable, action, choice),
        ...potency(action, variables, bonus),
      };
    });
  const only = (sequel: boolean) => volleys.filter(({ action }) => (action.rides === "sequel") === sequel);
  return { sequels: only(true), grants: only(false) };
}

/** Works out what an action costs and does, or why it can't be done. It changes nothing. */
export function planAction(creature: Creature, usable: Usable, asked: PlanOptions = {}): Plan | Refusal {
  const options = asPrepared(usable, asked);
  const written = pickAction(usable, options.action);
  if (!written) return refuse("no-action", { name: usable.name });
  const metamagic = chooseMetamagic(creature, usable, written, options.metamagic ?? []);
  if (isRefusal(metamagic)) return metamagic;
  const uses = (effect: Metamagic) => metamagic.some((feat) => feat.effect === effect);
  const decided = decide(usable, written, options, uses("heighten"));
  if (isRefusal(decided)) return decided;
  const { choice, level, spent } = decided;

  const named = namedSpells(written, options);
  const shaping = { choice: choice ?? usable.power?.choice, named, uses, usable };
  const shaped = shape(written, shaping);
  const action = metamagic.length > 0 && usable.access && !usable.access.fixed ? slowed(shaped) : shaped;
  const traits = traitsOf(usable, action, choice);
  const situation = situationOf(usable, traits);
  const offered = options.riders ? castingRiders(creature, usable, situation) : [];
  const riders = chooseRiders(creature, offered, options.riders, options.override);
  if (isRefusal(riders)) return riders;
  situation.extra = riders.flatMap((rider) => rider.modifiers);

  const caster = casting(creature, usable, level);
  const bonus: Bonus = (stat) => (usable.consumable ? 0 : creature.stat(stat, situation).total);
  const cl = Math.max(1, caster.level + bonus("cl") - (usable.consumable ? 0 : creature.negativeLevels));
  const printedDc = usable.kind === "spell-like" && usable.grant?.dc ? usable.grant.dc : undefined;
  const dc = printedDc ?? 10 + level + caster.mod + bonus("dc");
  const known = { ...(usable.power ?? creature).variables, cl, spellLevel: level, casting: caster.mod, spent, dc };
  const variables = withCount(action, known, options.choices?.count);
  if (isRefusal(variables)) return variables;
  const most = evaluate(action.spells?.most ?? 0, variables);
  if (named.length > most) return refuse("too-many-spells", { most });

  const [empowered, quickened] = riders.length > 0 ? [bonus("empowered"), bonus("quickened")] : [0, 0];
  if (empowered + quickened > 0 && level > Math.floor(cl / 2) - Math.max(empowered, quickened) && !options.override)
    return refuse("rider-unfit", { name: riders.map((rider) => rider.usable.name).join(", ") });

  const bill = purseFor(creature, usable, action).bill({
    creature,
    usable,
    action,
    traits,
    amount: usable.spell ? metamagic.reduce((sum, feat) => sum + feat.levels, level) : spent,
    extra: tokensOf(riders),
    metamagic: metamagic.map(({ slug }) => slug),
  });
  const costs = componentCosts(usable, action, variables);
  const components = costlyComponents(creature, costs);
  const arcane = creature.rules === "tokens" || usable.access?.caster.item.system.tradition === "arcane";
  const needs = needsOf(usable, uses, arcane, costs.gp);
  const refusal =
    bill.refusal ??
    unable(creature, usable, needs) ??
    tooDull(creature, usable, level, caster.ability) ??
    components.refusal;
  if (refusal && !options.override) return refusal;

  const plan: Plan = {
    ok: true,
    usable,
    action: quickened > 0 ? { ...action, time: "swift" } : action,
    variables,
    traits,
    level,
    spell: usable.spell && { slug: usable.spell.system.slug, level },
    cost: bill.spend?.amount ?? 0,
    spend: bill.spend,
    condition: bill.condition,
    paid: bill.paid ?? components.paid,
    ...potency(action, variables, bonus),
    ...(action.save && printedDc && { dc: printedDc }),
    boost: { empower: uses("empower") || empowered > 0, maximize: uses("maximize"), perDie: bonus("perDie") },
    metamagic,
    riders,
    choice,
    named,
    somatic: arcane && needs.somatic,
    verbal: needs.verbal,
    overruled: refusal,
  };
  return usable.extras?.length ? { ...plan, ...extrasOf(plan, shaping, bonus) } : plan;
}
