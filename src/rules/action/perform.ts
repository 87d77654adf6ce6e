import { rollSummons } from "../companions/summons.ts";
import type { Creature } from "../creature/creature.ts";
import { type Book, type LedgerPatch, leftOf } from "../ledger/book.ts";
import { ending, receiptFor } from "../resolve/receipt.ts";
import type { Entry, Head } from "../ledger/entry.ts";
import type { Sequel } from "../ledger/sequels.ts";
import { resolveStrikes } from "../resolve/resolve.ts";
import type { Action } from "../vocabulary/action.ts";
import { rollActivation } from "./activation.ts";
import { usedUp } from "./used-up.ts";
import { type Card, cardFor, type Roller } from "./card.ts";
import { rollMishaps } from "./mishap.ts";
import { rollSeconds } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { recoil } from "./recoil.ts";
import { castEntries, factsOf } from "./record.ts";
import type { Target } from "./to-hit.ts";
import { rollVolley, type Volley } from "./volley.ts";

/** Who acts, on whom, under what id, and with which dice. */
export interface Turn {
  creature: Creature;
  /** The name that the table knows it by, if not its own. */
  name?: string;
  book: Book;
  id: string;
  head: Head;
  targets: readonly Target[];
  roll: Roller;
}

/** An action's two products: the one write to its actor, and its card. */
export interface Performance {
  patch: LedgerPatch;
  card: Card;
}

/** What falls on the actor itself goes into the action's own write, and so does what its attack rolls use up. */
async function onSelf({ creature, book, head, roll }: Turn, card: Card): Promise<LedgerPatch> {
  const all = [...card.strikes, ...card.rows.flatMap((row) => row.strikes ?? [])];
  const attacked = card.rows.some((row) => row.harm && row.side === "foe");
  const spent = ending(
    usedUp(
      creature,
      all.flatMap(({ attack }) => attack?.parts ?? []),
      attacked,
    ),
    card.id,
  );
  const own = card.rows.find((row) => row.uuid === creature.uuid && !row.harm && !row.after);
  if (!own || own.doubt === "no-target") return spent;
  const strikes = own.strikes ?? card.strikes;
  const changes = await resolveStrikes({ creature, side: "self", source: creature }, strikes, { harm: false }, roll);
  return { ...spent, ...receiptFor(book, card, changes, head.at, head.order + 1) };
}

/** Rolls an action against its targets, and what comes back of it. */
async function rollCard(turn: Turn, volley: Volley, seconds: number | undefined) {
  const { creature, targets, roll } = turn;
  const rolled = await rollVolley(creature, volley, targets, seconds, roll);
  const { attack, attackBonus } = volley.action;
  // A weapon of force, which has its own bonus, keeps its caster out of reach.
  const close = !attack?.startsWith("ranged") && attackBonus === undefined;
  const tags = close
    ? ["melee", ...(attack === "melee" ? [] : ["touch"]), volley.spell ? "unarmed" : "natural"]
    : ["ranged"];
  const hits = targets.flatMap((target, i) =>
    (rolled.rows[i]?.strikes ?? []).filter((strike) => strike.attack?.hit).map(() => ({ target, tags, line: 0 })),
  );
  return { ...rolled, rows: [...rolled.rows, ...(await recoil(turn, rolled, hits))] };
}

const lastingIn = ({ effects = [], parts = [] }: Action) =>
  [...effects, ...parts.flatMap((part) => part.effects)].filter((effect) => effect.kind === "lasting");

/** Those whom the action itself falls on, which a row of nothing but answers does not. */
const struck = ({ rows }: Card) =>
  rows.filter(({ cause, strikes }) => !cause || strikes?.some(({ answer }) => !answer)).map(({ uuid }) => uuid);

/** Rolls a planned action. `concentration` is the DC, before the spell's level, of a check that it must pass. */
export async function performAction(turn: Turn, plan: Plan, concentration?: number): Promise<Performance> {
  const { creature, book, id, head, roll } = turn;
  const { action, usable, variables } = plan;
  const tried = await rollActivation(creature, usable, roll);
  // An item that does not answer keeps its charge.
  if (!tried.works)
    return { card: cardFor(head, { kind: "note", id, facts: [...tried.facts, { key: "inert" }] }), patch: {} };
  const { lost, facts } = await rollMishaps(creature, plan, concentration, roll);
  const seconds = await rollSeconds(action.duration ?? {}, { roll, variables });
  const lingering = await rollSeconds({ length: action.duration?.lingers }, { roll, variables });
  const summoned = lost ? undefined : await rollSummons(creature, plan, turn.targets, roll);
  if (summoned) facts.push({ key: "summons", data: { count: summoned.count, name: summoned.name } });
  const automated = summoned ?? [action.effects, action.parts, plan.grants].some((list) => list?.length);
  const card = cardFor(head, {
    kind: "action",
    id,
    time: { unit: action.time ?? "standard", count: action.timeCount ?? 1 },
    facts: [...factsOf(plan), ...tried.facts, ...facts],
    item: usable.spell && usable.spell.id !== usable.id ? usable.spell.system.slug : usable.id,
    casterLevel: variables.cl,
    intent: action.intent,
    ...(!lost && {
      ...(!summoned && (await rollCard(turn, plan, seconds))),
      runs: action.duration && action.duration.kind !== "instant" ? { seconds } : undefined,
      manual: action.partial ? "part" : automated ? undefined : "all",
    }),
  });
  const own = await onSelf(turn, card);
  const casting = { id, head, plan, seconds, lingering, targets: struck(card), lost, summoned };
  return { card, patch: { ...own, ...castEntries(book, casting) } };
}

/** Strikes again with a spell, or uses one of its sequels. The last of a limited number ends the spell. */
export async function performSequel(turn: Turn, { key, entry, index, volley, left }: Sequel): Promise<Performance> {
  const { book, id, head, roll } = turn;
  const { action, variables } = volley;
  const { duration, again } = action;
  // With no length of its own, it lasts as long as the spell that it follows.
  const shares =
    !!entry.runs && !!duration && duration.kind !== "instant" && (!!again || duration.length === undefined);
  const seconds = shares ? leftOf(book, entry) : await rollSeconds(duration ?? {}, { roll, variables });
  const linked = shares && lastingIn(action).some(({ length, stays }) => length === undefined && !stays);
  const card = cardFor(head, {
    kind: "action",
    id,
    time: action.time && !again ? { unit: action.time, count: action.timeCount ?? 1 } : undefined,
    facts: [
      again ? { key: "again" } : { key: "name", data: { name: action.name ?? head.name } },
      ...(action.count ? [{ key: "count", data: { name: action.count.name, count: variables.amount ?? 1 } }] : []),
      ...(left === undefined ? [] : [{ key: "timesLeft", data: { count: left - 1 } }]),
    ],
    casterLevel: variables.cl,
    intent: action.intent,
    root: key,
    runs: linked ? { seconds } : undefined,
    ...(await rollCard(turn, volley, seconds)),
  });
  const own: Entry = { ...head, targets: struck(card), follows: { key, index } };
  return { card, patch: { ...(await onSelf(turn, card)), ...ending(left === 1 ? [key] : [], id), [id]: own } };
}
