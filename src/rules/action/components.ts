import type { Creature } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import { refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { Bill } from "./pay.ts";
import type { Usable } from "./usable.ts";

type Money = ActorSystem["money"];

const inCopper = ({ pp, gp, sp, cp }: Money) => pp * 1000 + gp * 100 + sp * 10 + cp;

/** The purse after paying gold: gold first, then platinum with change, then small coin. */
export function payGold(money: Money, price: number): Money {
  const pp = Math.min(money.pp, Math.ceil(Math.max(0, price - money.gp) / 10));
  const gp = money.gp + pp * 10 - price;
  const short = Math.max(0, -gp) * 100;
  const sp = Math.min(money.sp, short / 10);
  return { pp: money.pp - pp, gp: Math.max(0, gp), sp: money.sp - sp, cp: Math.max(0, money.cp - (short - sp * 10)) };
}

/** The experience at which a character level is reached. */
export const experienceFor = (level: number): number => level * (level - 1) * 500;

/** What one casting uses up, in gold pieces and experience. */
export function componentCosts(
  { kind, spell }: Pick<Usable, "kind" | "spell">,
  action: Action,
  variables: Variables,
): { gp: number; xp: number } {
  const { materialCost = 0, xpCost = 0 } = kind === "spell" ? { ...spell?.system, ...action } : {};
  return { gp: evaluate(materialCost, variables), xp: evaluate(xpCost, variables) };
}

/**
 * The gold and experience that casting a spell takes. Nobody can spend so much experience as to lose a level.
 * Only characters keep such accounts; a creature's costs are shown, and are the GM's to mind.
 */
export function costlyComponents(creature: Creature, { gp, xp }: { gp: number; xp: number }): Bill {
  const { stored } = creature;
  if (!("xp" in stored) || gp + xp <= 0) return {};
  const gold = Math.floor(inCopper(stored.money) / 100);
  const spare = Math.max(0, stored.xp - experienceFor(creature.level));
  const paid = { gp: Math.min(gp, gold), xp: Math.min(xp, spare) };
  if (gp > gold) return { paid, refusal: refuse("cannot-afford", { cost: gp, has: gold, unit: "TOKENPOOL.Fact.gp" }) };
  return xp > spare
    ? { paid, refusal: refuse("cannot-afford", { cost: xp, has: spare, unit: "TOKENPOOL.Fact.xp" }) }
    : { paid };
}
