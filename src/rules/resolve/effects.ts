import type { Outcome, Roller, Strike } from "../action/card.ts";
import type { Wound } from "../ledger/entry.ts";
import { sufferTurning } from "../mana/turning.ts";
import type { Effect, EffectOf } from "../vocabulary/action.ts";
import { ABILITIES, type Condition, isOneOf, SECONDS } from "../vocabulary/terms.ts";
import type { Body } from "./body.ts";
import { dispel, remove } from "./remedies.ts";

/** What each kind of effect but damage and healing does, once it is past the target's save. */

function linger(body: Body, effect: EffectOf<"lasting">, { seconds, grants }: Outcome): void {
  const { creature } = body;
  const tired = creature.conditions.has("fatigued") && body.changes.ends.length === 0;
  const worsened = (condition: Condition) => (condition === "fatigued" && tired ? "exhausted" : condition);
  const wanted = effect.conditions ?? [];
  const conditions = wanted.filter((condition) => !creature.has(`immune.${condition}`)).map(worsened);
  const modifiers = [
    ...(effect.modifiers ?? []),
    ...conditions.map((condition) => ({ stat: `condition.${condition}` })),
  ];
  if (conditions.length < wanted.length) body.note("immune");
  if (modifiers.length > 0 || wanted.length === 0)
    body.keep({ seconds, modifiers, until: effect.until, stays: effect.stays, grants });
}

function weaken(body: Body, { ability, drain }: EffectOf<"ability">, amount: number): void {
  const { creature } = body;
  if (!isOneOf(ABILITIES, ability)) return;
  const physical = ability === "str" || ability === "dex" || ability === "con";
  const immune = drain
    ? creature.has("immune.ability-drain")
    : creature.has("immune.ability-damage") || (physical && creature.has("immune.physical-ability-damage"));
  const score = creature.abilities[ability].total;
  if (immune || score === null) body.note("immune");
  else body.add(`${drain ? "drain" : "damage"}-${ability}`, Math.min(amount, score));
}

function restore(body: Body, { what, drain }: EffectOf<"restore">, amount = Infinity): void {
  const abilities = ABILITIES.filter((ability) => what === "abilities" || what === ability);
  const kinds: Wound[] =
    what === "levels"
      ? ["levels"]
      : abilities.flatMap((ability): Wound[] => [`damage-${ability}`, ...(drain ? [`drain-${ability}` as const] : [])]);
  for (const kind of kinds) body.add(kind, -amount);
}

function revive(body: Body, amount: number | undefined): void {
  const { health, hp, level } = body.creature;
  if (health !== "dead") return body.note("unaffected");
  body.add("death", -Infinity);
  body.add("nonlethal", -Infinity);
  body.add("damage", body.hp - Math.min(hp.max, amount === undefined ? hp.max : amount || level));
}

function isGoingOn({ creature, changes }: Body, effect: Effect): boolean {
  const going = [...creature.standing.running.flatMap(({ entry }) => entry.lasting ?? []), ...changes.lasting];
  return going.some(({ later }) => JSON.stringify(later?.effect) === JSON.stringify(effect));
}

/** Notes an effect that falls due later, such as a poison's second dose. */
export function postpone(body: Body, { effect }: Outcome, { save, boost }: Strike, share = 1): void {
  const { later, ...rest } = effect;
  const [every, times] = [Number(later?.after) * SECONDS[later?.unit ?? "round"], Number(later?.times)];
  if (times > 0 && !(later?.alone && isGoingOn(body, rest)))
    body.keep({
      seconds: every * times,
      later: { every, times, effect: rest, boost, save: effect.on && save, ...(share < 1 && { share }) },
    });
}

export async function applyEffect(body: Body, outcome: Outcome, { spell }: Strike, roll: Roller): Promise<void> {
  const { effect, amount, seconds } = outcome;
  switch (effect.kind) {
    case "lasting":
      return linger(body, effect, outcome);
    case "temp":
      return body.keep({ seconds, temp: amount });
    case "ability":
      return weaken(body, effect, amount ?? 0);
    case "levels":
      return body.creature.has("immune.energy-drain") ? body.note("immune") : body.add("levels", amount ?? 0);
    case "restore":
      return restore(body, effect, amount);
    case "remove":
      return remove(body, effect, spell);
    case "kill":
      return body.add("death", 1);
    case "revive":
      return revive(body, amount);
    case "dispel":
      return dispel(body, effect, amount ?? 0, spell, roll);
    case "turn":
      return sufferTurning(body, effect);
    case "damage":
    case "heal":
  }
}
