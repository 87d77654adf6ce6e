import type { Roller, Strike } from "../action/card.ts";
import { rollD20 } from "../action/to-hit.ts";
import type { Entry, Lasting, Running } from "../ledger/entry.ts";
import type { EffectOf } from "../vocabulary/action.ts";
import type { Body } from "./body.ts";

/** Curing and dispelling: the effects that end others. */

/** What a spell's sequels left stands and falls with the spell. */
const castingOf = ({ key, entry: { from } }: Running) => from?.root ?? from?.id ?? key;

/** The running effects that this spell may end. Some withstand it, always or below a caster level. */
function endable({ creature }: Body, spell: Strike["spell"]): Running[] {
  const { running } = creature.standing;
  if (!spell) return running;
  const situation = { tags: [`power:${spell.slug}`] };
  const firm = [
    ...creature.lines("withstands", situation),
    ...creature.lines("withstandsBelow", situation).filter(({ part }) => part.value > (spell.cl ?? 0)),
  ];
  const castings = running.filter(({ key }) => firm.some(({ part }) => part.entry === key)).map(castingOf);
  return running.filter((one) => !castings.includes(castingOf(one)));
}

/** A spell with a duration ends whole. Where anything outlasts its spell, only the part that is cured ends. */
export function remove(
  body: Body,
  { conditions = [], traits = [], spells = [] }: Omit<EffectOf<"remove">, "kind">,
  by?: Strike["spell"],
): void {
  const isCured = ({ modifiers = [] }: Pick<Lasting, "modifiers">) =>
    conditions.some((condition) => modifiers.some(({ stat }) => stat === `condition.${condition}`));
  for (const running of endable(body, by)) {
    const { key, entry } = running;
    const { slug, from, lasting = [] } = entry;
    if (spells.includes(slug) || traits.some((trait) => from?.traits?.includes(trait))) body.end(key);
    else if (!isCured(running)) continue;
    else if (lasting.every(isCured) || (from?.linked && !lasting.some(({ stays }) => stays))) body.end(key);
    else (body.changes.lifts ??= []).push(...lasting.flatMap((one, part) => (isCured(one) ? [{ key, part }] : [])));
  }
}

/** What names its traits and rolls for them, as breaking an enchantment does, reaches curses and instant spells too. */
function isDispellable({ from, lasting = [] }: Entry, { traits, sure }: EffectOf<"dispel">): boolean {
  const own = from?.traits ?? [];
  if (!own.includes("spell") || (traits && !traits.some((trait) => own.includes(trait)))) return false;
  // What stays for good, as lying prone does, is the spell's consequence and no magic.
  const magical = lasting.some(({ stays, seconds }) => (stays ? seconds !== undefined : from?.linked));
  return (!!traits && !sure) || (magical && !own.includes("curse"));
}

/** One check against each spell on the target, strongest first. */
export async function dispel(
  body: Body,
  effect: EffectOf<"dispel">,
  bonus: number,
  by: Strike["spell"],
  roll: Roller,
): Promise<void> {
  const { firstOnly, sure } = effect;
  const running = endable(body, by).filter(({ entry }) => isDispellable(entry, effect));
  const spells = [...new Map(running.map((one) => [castingOf(one), one.entry]))]
    .map(([casting, { name, from }]) => ({ casting, label: name, against: 11 + (from?.casterLevel ?? 1) }))
    .toSorted((a, b) => b.against - a.against);
  if (spells.length === 0) body.note("no-spells");
  for (const { casting, label, against } of spells) {
    const check = sure ? undefined : await rollD20(roll, bonus);
    if (check && !body.check({ kind: "dispel", ...check, against, label, success: check.total >= against })) continue;
    body.end(...running.filter((one) => castingOf(one) === casting).map(({ key }) => key));
    if (firstOnly) return;
  }
}
