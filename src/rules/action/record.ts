import { evaluate } from "../dice/formula.ts";
import { type Book, entriesOf, type LedgerPatch } from "../ledger/book.ts";
import type { Entry, Head } from "../ledger/entry.ts";
import { offersSequels } from "../ledger/sequels.ts";
import { ending } from "../resolve/receipt.ts";
import { type Condition, CONDITIONS, SECONDS } from "../vocabulary/terms.ts";
import type { Card } from "./card.ts";
import { componentCosts } from "./components.ts";
import type { Plan } from "./plan.ts";
import type { ChosenRider } from "./riders.ts";
import { rangeOf } from "./shape.ts";

/** The entries for what rode on an action and was paid apart from it. They are undone with it. */
export function riderEntries(id: string, head: Head, riders: readonly ChosenRider[]): LedgerPatch {
  const entries = riders.flatMap(({ usable: { name, img, slug }, bill: { spend } }, i) =>
    spend ? [[`${id}-${i}`, { ...head, name, img, slug, spend, from: { id, actor: head.holder } }] as const] : [],
  );
  return Object.fromEntries(entries);
}

/** The condition that paying left its payer in. It outlasts the action, and is undone with it. */
function conditionEntry(id: string, head: Head, condition: Condition): LedgerPatch {
  const lasting = [{ modifiers: [{ stat: `condition.${condition}` }] }];
  const name = `TOKENPOOL.Condition.${condition}`;
  return { [`${id}-${condition}`]: { ...head, name, slug: condition, lasting, from: { id, actor: head.holder } } };
}

/** What an action leaves behind when it ends. Outside a combat, the encounter is taken to last a minute more. */
function aftermathEntry(id: string, head: Head, { action, variables }: Plan, seconds = 0): LedgerPatch {
  const modifiers = (action.afterwards?.modifiers ?? [])
    .map((modifier) => ({ ...modifier, value: evaluate(modifier.value ?? 1, variables) }))
    .filter(({ value }) => value !== 0);
  if (modifiers.length === 0) return {};
  const lasting = [{ modifiers, afterwards: true, ...(!head.at.combat && { seconds: seconds + SECONDS.minute }) }];
  const condition = CONDITIONS.find((each) => modifiers.every(({ stat }) => stat === `condition.${each}`));
  const named = condition && { name: `TOKENPOOL.Condition.${condition}`, slug: condition };
  return { [`${id}-afterwards`]: { ...head, ...named, lasting, from: { id, actor: head.holder } } };
}

/** Light and darkness counter each other. */
export const glowOf = (traits: readonly string[]): "light" | "darkness" | undefined =>
  (["light", "darkness"] as const).find((trait) => traits.includes(trait));

export interface Casting {
  id: string;
  head: Head;
  plan: Plan;
  seconds: number | undefined;
  /** How long it will last once concentration stops. */
  lingering?: number;
  targets: string[];
  /** It is paid for and does nothing: lost to spell failure or broken concentration, or spent as a counterspell. */
  lost?: boolean;
  summoned?: Entry["summoned"];
}

/** The write that commits an action on its actor. */
export function castEntries(book: Book, casting: Casting): LedgerPatch {
  const { id, head, plan, seconds, lingering, targets, lost, summoned } = casting;
  const { action, usable, spend, variables, traits, dc, boost, penetration, spell, level } = plan;
  const { kind = "instant", dismissible = false } = action.duration ?? {};
  const volley = { action, variables, traits, dc, boost, penetration, spell };
  const entry: Entry = {
    ...head,
    paid: plan.paid,
    ...(summoned && { summoned }),
    targets,
    spend: spend && lost ? { ...spend, hold: undefined } : spend,
    counts: action.perRound ? [head.slug] : undefined,
  };
  const glow = glowOf(traits);
  if (usable.kind === "spell" && usable.spell && !lost)
    entry.cast = { level, school: usable.spell.system.school, cl: variables.cl ?? 1, ...(glow && { glow }) };
  // One that has used its only strike on these targets has no more to wait for.
  const again = action.again && !(targets.length > 0 && evaluate(action.times ?? 2, variables) <= 1);
  const sequels = [...(again && kind === "instant" ? [volley] : []), ...(plan.sequels ?? [])];
  if (sequels.length > 0 && !lost) entry.sequels = sequels;
  if (kind !== "instant" && !lost) {
    entry.runs = {
      seconds,
      dismissible: dismissible || kind === "concentration" || usable.kind === "power",
      again: again ? volley : undefined,
      zone: action.zone,
      lingers: lingering === undefined ? undefined : { seconds: lingering, dismissible },
    };
  }
  // A free spell cast again on the same targets renews it. Otherwise they would pile up without end.
  const isRenewed = (old: Entry) =>
    entry.runs && !spend && !old.spend && old.slug === head.slug && String(old.targets) === String(targets);
  // A new spell, or the same power again, takes the place of a held charge or of an instant action's offers.
  const isDisplaced = (old: Entry) => old.sequels && (entry.cast || old.slug === head.slug);
  const replaced = entriesOf(book)
    .filter(([key, old]) => (old.runs ? isRenewed(old) : isDisplaced(old)) && offersSequels(book, key, old))
    .map(([key]) => key);
  const apart = plan.riders.filter(({ bill }) => bill.spend?.by !== "tokens");
  return {
    ...ending(replaced, id),
    ...riderEntries(id, head, apart),
    ...(!lost && aftermathEntry(id, head, plan, seconds)),
    ...(plan.condition && conditionEntry(id, head, plan.condition)),
    [id]: entry,
  };
}

/** The short facts at the head of an action's card. */
export function factsOf(plan: Plan): Card["facts"] {
  const { action, usable, variables, spend, paid, choice } = plan;
  const facts: Card["facts"] = [];
  const add = (key: string, data: Record<string, string | number>) => facts.push({ key, data });
  if (usable.spell) add("casterLevel", { level: plan.level, cl: variables.cl ?? 1 });
  const names = [
    action.name,
    ...plan.metamagic.map(({ name }) => name),
    ...plan.riders.map((rider) => rider.usable.name),
  ];
  for (const name of names) if (name) add("name", { name });
  for (const word of [...(choice && !action.summon ? [choice] : []), ...plan.named])
    add("name", { name: word.replaceAll("-", " ") });
  const feet = action.range === "touch" ? undefined : rangeOf(action, variables);
  if (feet && !action.area?.centred && action.area?.shape !== "cone" && action.area?.shape !== "line")
    add("range", { feet });
  if (action.area) add(action.area.shape, { feet: evaluate(action.area.size, variables) });
  if (plan.condition) add("name", { name: `TOKENPOOL.Condition.${plan.condition}` });
  if (spend?.by === "mana") add("mana", { amount: spend.amount });
  const { gp, xp } = componentCosts(usable, action, variables);
  if (action.count) add("count", { name: action.count.name, count: variables.amount ?? 1 });
  if (gp) add("paid", { amount: gp, unit: "TOKENPOOL.Fact.gp" });
  if (xp) add("paid", { amount: xp, unit: "TOKENPOOL.Fact.xp" });
  if (paid?.item) add(paid.field === "charges" ? "charge" : "consumed", { count: paid.count ?? 1 });
  if (plan.overruled) add("overruled", {});
  return facts;
}
