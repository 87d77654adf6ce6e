import type { Creature, Uses } from "../creature/creature.ts";
import { usesOf } from "../creature/powers.ts";
import type { Entry, Spend } from "../ledger/entry.ts";
import { isProblematic } from "../magic/problematic.ts";
import { mana } from "../mana/purse.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Condition } from "../vocabulary/terms.ts";
import type { Usable } from "./usable.ts";

/** What is being bought. */
export interface Purchase {
  creature: Creature;
  usable: Usable;
  action: Action;
  traits: readonly string[];
  /** A spell's level with its metamagic, or how many tokens or uses a power is to take. */
  amount: number;
  /** Tokens for what rides on it, which share its rate. */
  extra: number;
  /** The slugs of the metamagic feats on a spell. */
  metamagic?: readonly string[];
}

/** What an action will cost, and why it can't be paid if it can't. The GM may overrule the refusal. */
export interface Bill {
  spend?: Spend;
  paid?: Entry["paid"];
  /** What paying leaves the payer with, until a rest. */
  condition?: Condition;
  refusal?: Refusal;
}

/** One way to pay. */
export interface Purse {
  /** The most that one action could take from it now. */
  most(creature: Creature, usable: Usable): number;
  bill(purchase: Purchase): Bill;
}

function rateFor(creature: Creature, { slug }: Usable): number {
  const over = creature.stat("overRate", { tags: [`power:${slug}`] }).total;
  return Math.floor((creature.pool.rate * (100 + over)) / 100);
}

const tokens: Purse = {
  most: (creature, usable) => Math.min(creature.pool.free, rateFor(creature, usable)),
  bill({ creature, usable, action, traits, amount, extra }) {
    const problematic = isProblematic(creature.settings.problematic, usable.slug, traits, action);
    const cost = Math.max(amount, problematic ? 1 : 0) + extra;
    const kind = action.rides ? "instant" : (action.duration?.kind ?? "instant");
    const hold =
      problematic || kind === "permanent" || action.cost?.untilRest
        ? "rest"
        : kind === "instant"
          ? undefined
          : "effect";
    const { free } = creature.pool;
    const rate = rateFor(creature, usable);
    const bill: Bill = cost > 0 ? { spend: { by: "tokens", from: "", amount: cost, ...(hold && { hold }) } } : {};
    if (!creature.caster || creature.rules !== "tokens") bill.refusal = refuse("no-pool");
    else if (cost > rate) bill.refusal = refuse("over-rate", { cost, rate });
    else if (cost > free) bill.refusal = refuse("too-few-tokens", { cost, free });
    return bill;
  },
};

/** Uses that are counted under `from`. `left` is undefined for what can be done at will. */
const countedUses = (
  from: (usable: Usable) => string,
  left: (creature: Creature, usable: Usable) => Omit<Uses, "max"> | undefined,
): Purse => ({
  most: (creature, usable) => left(creature, usable)?.value ?? 1,
  bill({ creature, usable, amount }) {
    const { value: uses, weekly } = left(creature, usable) ?? {};
    if (uses === undefined) return {};
    const cost = usable.kind === "power" ? amount : 1;
    const spend: Spend = { by: "uses", from: from(usable), amount: cost, ...(weekly && { weekly }) };
    return { spend, ...(cost > uses && { refusal: refuse(weekly ? "no-weekly-uses" : "no-uses", { cost, uses }) }) };
  },
});

const ownUses = countedUses(
  ({ kind, id, slug }) => (kind === "power" ? slug : id),
  (_, { uses, kind }) => uses ?? (kind === "power" ? { value: 0 } : undefined),
);

const sharedUses = (shared: string) =>
  countedUses(
    () => shared,
    ({ powers }) => powers.find(({ slug }) => slug === shared)?.uses ?? { value: 0 },
  );

export const TURN_ATTEMPTS = "turn-attempts";

const turnAttempts = countedUses(
  () => TURN_ATTEMPTS,
  (creature) => usesOf(creature.stat("turnAttempts").total, creature.standing.uses[TURN_ATTEMPTS], "day"),
);

function stockOf(creature: Creature, { id }: Usable) {
  const system = creature.items.find((item) => item.id === id)?.system;
  if (system && "charges" in system && system.kind === "wand")
    return { field: "charges", left: system.charges } as const;
  return { field: "quantity", left: system && "quantity" in system ? system.quantity : 0 } as const;
}

const stock: Purse = {
  most: (creature, usable) => stockOf(creature, usable).left,
  bill({ creature, usable }) {
    const { field, left } = stockOf(creature, usable);
    return left > 0
      ? { paid: { item: usable.id, field, count: 1 } }
      : { refusal: refuse("used-up", { name: usable.name }) };
  },
};

const nothing: Purse = { most: () => 1, bill: () => ({}) };

export function purseFor(creature: Creature, usable: Usable, action: Action): Purse {
  if (usable.kind === "spell") return creature.rules === "mana" ? mana : tokens;
  if (usable.kind === "spell-like") return ownUses;
  if (usable.kind === "consumable") return stock;
  const turns = creature.rules === "tokens" ? tokens : turnAttempts;
  const uses = action.cost?.shares ? sharedUses(action.cost.shares) : ownUses;
  return action.cost ? { tokens, turns, uses, item: stock }[action.cost.by] : nothing;
}
