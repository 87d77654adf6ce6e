import { checkTotal } from "../creature/checks.ts";
import { skillRanks } from "../creature/ranks.ts";
import { evaluate } from "../dice/formula.ts";
import { type Book, entriesOf } from "../ledger/book.ts";
import type { Entry } from "../ledger/entry.ts";
import { elapsed } from "../ledger/time.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import { type Card, cardFor } from "./card.ts";
import { rollMishaps } from "./mishap.ts";
import type { Performance, Turn } from "./perform.ts";
import type { Plan } from "./plan.ts";
import { castEntries, glowOf } from "./record.ts";
import { rangeOf } from "./shape.ts";
import { rollD20 } from "./to-hit.ts";
import { rowFor } from "./volley.ts";

type Cast = NonNullable<Entry["cast"]>;

/** A spell counters itself, one that it names as its opposite and, with the feat, a lower one of its school. */
function matches({ creature }: Turn, { spell, usable, traits, level }: Plan, { slug }: Entry, cast: Cast): boolean {
  if (spell?.slug === slug) return true;
  if (usable.actions.some(({ counters }) => counters?.includes(slug))) return true;
  const glow = glowOf(traits);
  if (glow && cast.glow && glow !== cast.glow && level >= cast.level) return true;
  return creature.has("counterBySchool") && usable.spell?.system.school === cast.school && level > cast.level;
}

/** Spellcraft is for the trained, and has no second try at the casting with this key. */
function cannotRecognise({ creature, book }: Turn, key: string): Refusal | undefined {
  if (skillRanks(creature, "spellcraft") < 1) return refuse("untrained", { name: "TOKENPOOL.Skill.spellcraft" });
  const failed = entriesOf(book).some(([, { counts, undone }]) => !undone && counts?.includes(key));
  return failed ? refuse("unrecognised") : undefined;
}

/**
 * Casts a spell against the one that a target has just cast. A match takes a trained Spellcraft check to see, and
 * costs nothing if that fails. A dispelling takes its own check instead. `foe` is the target's book.
 */
export async function performCounter(
  turn: Turn,
  plan: Plan,
  foe: Book,
  override = false,
): Promise<Performance | Refusal> {
  const { creature, book, id, head, roll, targets } = turn;
  const [target] = targets;
  const [key = "", entry] = entriesOf(foe).findLast(([, { cast, undone }]) => cast && !undone) ?? [];
  const fresh = entry && !entry.countered && elapsed(entry.at, foe.now) < SECONDS.round;
  if (!target || !fresh || !entry.cast) return refuse("nothing-to-counter");
  const effects = [plan.action, ...plan.usable.actions].flatMap((action) => action.effects ?? []);
  const dispel = effects.filter((effect) => effect.kind === "dispel").find(({ traits }) => !traits);
  const fits = matches(turn, plan, entry, entry.cast);
  const unable = override ? undefined : cannotRecognise(turn, key);
  const matched = fits && !unable;
  if (!matched && !dispel) return (fits && unable) || refuse("no-counter", { name: head.name });
  const range = plan.action.range === "personal" ? undefined : rangeOf(plan.action, plan.variables);
  if ((target.feet ?? 0) > (range ?? Infinity)) return refuse("out-of-range", { name: head.name });

  const bonus =
    dispel && !matched ? evaluate(dispel.amount, plan.variables) : checkTotal(creature, "skill.spellcraft").total;
  const { total } = await rollD20(roll, bonus);
  const works = total >= (matched ? 15 + entry.cast.level : 11 + entry.cast.cl);
  const facts: Card["facts"] = [
    { key: `counter.${works ? "cast" : matched ? "unrecognised" : "weak"}` },
    { key: `counter.${matched ? "spellcraft" : "dispel"}`, data: { total } },
  ];
  const card = cardFor(head, { kind: "action", id, facts, intent: "harm" });
  if (matched && !works) return { card, patch: { [id]: { ...head, counts: [key] } } };

  const mishaps = await rollMishaps(creature, plan, undefined, roll);
  card.facts.push(...mishaps.facts);
  if (works && !mishaps.lost)
    card.rows = [{ ...rowFor(target, true), strikes: [{ outcomes: [], traits: [], counters: key }] }];
  const casting = { id, head, plan, seconds: undefined, targets: card.rows.map(({ uuid }) => uuid), lost: true };
  return { card, patch: castEntries(book, casting) };
}
