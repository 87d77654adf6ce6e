import type { Outcome, Roller, Strike } from "../action/card.ts";
import { rollD20 } from "../action/to-hit.ts";
import type { Entry, Lasting, Wound } from "../ledger/entry.ts";
import { sufferTurning } from "../mana/turning.ts";
import type { Effect } from "../vocabulary/action.ts";
import { ABILITIES, type Condition, isOneOf, SECONDS } from "../vocabulary/terms.ts";
import type { Body } from "./body.ts";

/** What each kind of effect but damage and healing does, once it is past the target's save. */

type Of<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

function linger(body: Body, effect: Of<"lasting">, { seconds, grants }: Outcome): void {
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

function weaken(body: Body, { ability, drain }: Of<"ability">, amount: number): void {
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

function restore(body: Body, { what, drain }: Of<"restore">, amount = Infinity): void {
  const abilities = ABILITIES.filter((ability) => what === "abilities" || what === ability);
  const kinds: Wound[] =
    what === "levels"
      ? ["levels"]
      : abilities.flatMap((ability): Wound[] => [`damage-${ability}`, ...(drain ? [`drain-${ability}` as const] : [])]);
  for (const kind of kinds) body.add(kind, -amount);
}

/** A spell with a duration ends whole. Where anything outlasts its spell, only the part that is cured ends. */
export function remove(body: Body, { conditions = [], traits = [], spells = [] }: Omit<Of<"remove">, "kind">): void {
  const isCured = ({ modifiers = [] }: Pick<Lasting, "modifiers">) =>
    conditions.some((condition) => modifiers.some(({ stat }) => stat === `condition.${condition}`));
  for (const running of body.creature.standing.running) {
    const { key, entry } = running;
    const { slug, from, lasting = [] } = entry;
    if (spells.includes(slug) || traits.some((trait) => from?.traits?.includes(trait))) body.end(key);
    else if (!isCured(running)) continue;
    else if (lasting.every(isCured) || (from?.linked && !lasting.some(({ stays }) => stays))) body.end(key);
    else (body.changes.lifts ??= []).push(...lasting.flatMap((one, part) => (isCured(one) ? [{ key, part }] : [])));
  }
}

function revive(body: Body, amount: number | undefined): void {
  const { health, hp, level } = body.creature;
  if (health !== "dead") return body.note("unaffected");
  body.add("death", -Infinity);
  body.add("nonlethal", -Infinity);
  body.add("damage", body.hp - Math.min(hp.max, amount === undefined ? hp.max : amount || level));
}

/** What names its traits and rolls for them, as breaking an enchantment does, reaches curses and instant spells too. */
function isDispellable({ from, lasting = [] }: Entry, { traits, sure }: Of<"dispel">): boolean {
  const own = from?.traits ?? [];
  if (!own.includes("spell") || (traits && !traits.some((trait) => own.includes(trait)))) return false;
  // What stays for good, as lying prone does, is the spell's consequence and no magic.
  const magical = lasting.some(({ stays, seconds }) => (stays ? seconds !== undefined : from?.linked));
  return (!!traits && !sure) || (magical && !own.includes("curse"));
}

/** One check against each spell on the target, strongest first. */
async function dispel(body: Body, effect: Of<"dispel">, bonus: number, roll: Roller): Promise<void> {
  const { firstOnly, sure } = effect;
  const spells = body.creature.standing.running
    .filter(({ entry }) => isDispellable(entry, effect))
    .map(({ key, entry }) => ({ key, label: entry.name, against: 11 + (entry.from?.casterLevel ?? 1) }))
    .toSorted((a, b) => b.against - a.against);
  if (spells.length === 0) body.note("no-spells");
  for (const { key, label, against } of spells) {
    const check = sure ? undefined : await rollD20(roll, bonus);
    if (check && !body.check({ kind: "dispel", ...check, against, label, success: check.total >= against })) continue;
    body.end(key);
    if (firstOnly) return;
  }
}

function isGoingOn({ creature, changes }: Body, effect: Effect): boolean {
  const going = [...creature.standing.running.flatMap(({ entry }) => entry.lasting ?? []), ...changes.lasting];
  return going.some(({ later }) => JSON.stringify(later?.effect) === JSON.stringify(effect));
}

/** Notes an effect that falls due later, such as a poison's second dose. */
export function postpone(body: Body, { effect }: Outcome, { save, boost }: Strike): void {
  const { later, ...rest } = effect;
  const [every, times] = [Number(later?.after) * SECONDS[later?.unit ?? "round"], Number(later?.times)];
  if (times > 0 && !(later?.alone && isGoingOn(body, rest)))
    body.keep({ seconds: every * times, later: { every, times, effect: rest, boost, save: effect.on && save } });
}

export async function applyEffect(body: Body, outcome: Outcome, roll: Roller): Promise<void> {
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
      return remove(body, effect);
    case "kill":
      return body.add("death", 1);
    case "revive":
      return revive(body, amount);
    case "dispel":
      return dispel(body, effect, amount ?? 0, roll);
    case "turn":
      return sufferTurning(body, effect);
    case "damage":
    case "heal":
  }
}
