import type { Outcome, Strike } from "../action/card.ts";
import type { Situation } from "../creature/creature.ts";
import { armorClass } from "../creature/defence.ts";
import { isOneOf, PHYSICAL_DAMAGE } from "../vocabulary/terms.ts";
import type { Body } from "./body.ts";

const MAGICAL = new Set(["spell", "supernatural"]);

/** `magic+slashing` needs both, and `good|silver` either. */
const overcomes = (bypass: string, countsAs: readonly string[]) =>
  bypass.split("|").some((option) => option.split("+").every((word) => countsAs.includes(word)));

/** The best damage reduction that the blow does not overcome. A ward such as stoneskin pays for what it stops. */
function reduce(body: Body, damage: number, countsAs: readonly string[], situation: Situation): number {
  const { creature } = body;
  const best = creature
    .subjects("dr")
    .filter((bypass) => !overcomes(bypass, countsAs))
    .flatMap((bypass) => creature.stat(`dr.${bypass}`, situation).parts.filter(({ state }) => state === "counted"))
    .toSorted((a, b) => b.value - a.value)[0];
  if (!best) return damage;
  const stopped = Math.min(damage, best.value);
  const warded = creature.standing.running.some(
    ({ key, modifiers }) => key === best.entry && modifiers.some(({ stat }) => stat === "absorb.weapons"),
  );
  body.note("reduced");
  return damage - stopped + (warded ? body.soak("absorb.weapons", stopped) : 0);
}

/** After the save: immunity, then halving, then a ward or resistance, then vulnerability. */
function resist(body: Body, damage: number, type: string, situation: Situation): number {
  const { creature } = body;
  if (creature.has(`immune.${type}`, situation)) {
    body.note("immune");
    return 0;
  }
  const met = creature.has(`halved.${type}`, situation) ? Math.floor(damage / 2) : damage;
  const left = Math.max(0, body.soak(`absorb.${type}`, met) - creature.stat(`resist.${type}`, situation).total);
  if (left < damage) body.note("resisted");
  if (!creature.has(`vulnerable.${type}`, situation)) return left;
  body.note("vulnerable");
  return Math.floor(left * 1.5);
}

/**
 * Deals one outcome's damage through the target's defences, and returns how much got through.
 * `share` is what the save and the GM leave of it.
 */
export function dealDamage(
  body: Body,
  outcome: Outcome,
  strike: Strike,
  share: (amount: number) => number,
  situation: Situation,
): number {
  const { creature } = body;
  const { effect, precise = 0 } = outcome;
  const harm = effect.kind === "damage" ? effect : undefined;
  const type = harm ? (harm.type ?? "untyped") : "positive";
  const crude = precise > 0 && creature.has("immune.critical");
  if (crude) body.note("no-critical");
  const armor = harm?.lessArmor ? armorClass(creature, "normal", { motionless: true }).total : 0;
  let damage = share(Math.max(0, (outcome.amount ?? 0) - (crude ? precise : 0) - armor));

  if (strike.spread && creature.tags.has("swarm") && !strike.traits.includes("turning"))
    damage = Math.floor(damage * 1.5);

  const turnResistance = strike.traits.includes("turning") ? creature.stat("turnResistance").total : 0;
  if (turnResistance > 0) body.note("turn-resistance");
  damage = Math.max(0, damage - turnResistance);

  const types = outcome.types?.length ? outcome.types : [type];
  // A rake or a crush meets damage reduction as a weapon does. Magic never does.
  const blow =
    !!outcome.types || (isOneOf(PHYSICAL_DAMAGE, type) && !strike.traits.some((trait) => MAGICAL.has(trait)));
  const countsAs = [...types, ...(blow ? (strike.weapon ?? []) : [])];
  if (blow) {
    const hurting = types.filter((other) => !creature.has(`immune.${other}`, situation));
    const usable = hurting.find((other) => !creature.has(`halved.${other}`, situation)) ?? hurting[0] ?? type;
    damage = creature.has("immune.weapons", situation)
      ? resist(body, damage, "weapons", situation)
      : resist(body, damage, usable, situation);
    if (isOneOf(PHYSICAL_DAMAGE, type) && damage > 0) damage = reduce(body, damage, countsAs, situation);
  } else if (harm?.half) {
    const half = Math.floor(damage / 2);
    damage = resist(body, damage - half, type, situation) + resist(body, half, harm.half, situation);
  } else {
    damage = resist(body, damage, type, situation);
  }

  const hardness = countsAs.includes("adamantine") ? 0 : creature.stat("hardness", situation).total;
  if (hardness > 0 && damage > 0) body.note("reduced");
  damage = Math.max(0, damage - hardness);

  const regenerates = creature.subjects("regeneration").some((bypass) => !overcomes(bypass, countsAs));
  body.hurt(damage, { nonlethal: regenerates || harm?.nonlethal, spares: "spares" in effect && effect.spares });
  return damage;
}
