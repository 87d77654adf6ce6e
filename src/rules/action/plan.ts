import { summonable } from "../companions/lists.ts";
import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Entry, Spend } from "../ledger/entry.ts";
import { chooseMetamagic, type MetamagicFeat } from "../magic/metamagic.ts";
import { asPrepared, slowed } from "../mana/spells.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Condition, Metamagic } from "../vocabulary/terms.ts";
import { needsOf, tooDull, tooHigh, unable } from "./able.ts";
import { cannotActivate } from "./activation.ts";
import type { Boost, Strike } from "./card.ts";
import { decide, namedSpells, withCount } from "./choices.ts";
import { componentCosts, costlyComponents } from "./components.ts";
import { purseFor } from "./pay.ts";
import { type Potency, potencyOf } from "./potency.ts";
import { type ChosenRider, chooseRiders, type Rider, ridersFor, tokensOf } from "./riders.ts";
import { shape, type Shaping } from "./shape.ts";
import type { Usable } from "./usable.ts";
import type { Volley } from "./volley.ts";

export interface PlanOptions {
  metamagic?: readonly string[];
  /**
   * By the choice's id. `heighten` is the level that Heighten Spell raises it to, and `count`, `spell` and `spells` are
   * the number and the slugs that it asks for.
   */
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

/** What comes with the planned action, fixed at its caster's present level and DC. */
function extrasOf(plan: Plan, shaping: Shaping, { against }: Potency): Pick<Plan, "grants" | "sequels"> {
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
        ...against(action, variables),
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
  const extra = riders.flatMap((rider) => rider.modifiers);

  const potency = potencyOf(creature, usable, decided, { ...situation, extra });
  const variables = withCount(action, potency.variables, options.choices?.count);
  if (isRefusal(variables)) return variables;
  const most = evaluate(action.spells?.most ?? 0, variables);
  if (named.length > most) return refuse("too-many-spells", { most });
  if (most > 0 && named.length === 0 && options.choices?.spells !== undefined) return refuse("no-spell-named");
  const has = (stat: "empowered" | "quickened") => extra.some((modifier) => modifier.stat === stat);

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
    cannotActivate(creature, usable) ??
    tooDull(creature, usable, level, potency.ability) ??
    tooHigh(riders, level, potency.variables.cl) ??
    components.refusal;
  if (refusal && !options.override) return refusal;

  const plan: Plan = {
    ok: true,
    usable,
    action: has("quickened") ? { ...action, time: "swift" } : action,
    variables,
    traits,
    level,
    spell: usable.spell && { slug: usable.spell.system.slug, level, cl: variables.cl },
    cost: bill.spend?.amount ?? 0,
    spend: bill.spend,
    condition: bill.condition,
    paid: bill.paid ?? components.paid,
    ...potency.against(action, variables),
    boost: { empower: uses("empower") || has("empowered"), maximize: uses("maximize"), perDie: potency.perDie },
    metamagic,
    riders,
    choice,
    named,
    somatic: arcane && needs.somatic,
    verbal: needs.verbal,
    overruled: refusal,
  };
  return usable.extras?.length ? { ...plan, ...extrasOf(plan, shaping, potency) } : plan;
}
