import { rollSummons } from "../companions/summons.ts";
import type { Creature } from "../creature/creature.ts";
import type { Book, LedgerPatch } from "../ledger/book.ts";
import { ending, receiptFor } from "../resolve/receipt.ts";
import type { Head } from "../ledger/entry.ts";
import { resolveStrikes } from "../resolve/resolve.ts";
import { usedUp } from "./used-up.ts";
import { type Card, cardFor, type Roller } from "./card.ts";
import { rollMishaps } from "./mishap.ts";
import { rollSeconds } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { castEntries, factsOf } from "./record.ts";
import type { Target } from "./to-hit.ts";
import { backlash, rollVolley, type Volley } from "./volley.ts";

/** Who acts, on whom, under what id, and with which dice. */
export interface Turn {
  creature: Creature;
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
  if (!own) return spent;
  const strikes = own.strikes ?? card.strikes;
  const changes = await resolveStrikes({ creature, side: "self", source: creature }, strikes, { harm: false }, roll);
  return { ...spent, ...receiptFor(book, card, changes, head.at, head.order + 1) };
}

/** Rolls a planned action. `concentration` is the DC, before the spell's level, of a check that it must pass. */
export async function performAction(turn: Turn, plan: Plan, concentration?: number): Promise<Performance> {
  const { creature, book, id, head, roll } = turn;
  const { action, usable, variables } = plan;
  const { lost, facts } = await rollMishaps(creature, plan, concentration, roll);
  const seconds = await rollSeconds(action.duration ?? {}, { roll, variables });
  const summoned = lost ? undefined : await rollSummons(creature, plan, turn.targets, roll);
  if (summoned) facts.push({ key: "summons", data: { count: summoned.count, name: summoned.name } });
  const card = cardFor(head, {
    kind: "action",
    id,
    time: { unit: action.time ?? "standard", count: action.timeCount ?? 1 },
    facts: [...factsOf(plan), ...facts],
    item: usable.spell && usable.spell.id !== usable.id ? usable.spell.system.slug : usable.id,
    casterLevel: variables.cl,
    intent: action.intent,
    ...(!lost && {
      ...(!summoned && (await rollVolley(creature, plan, turn.targets, seconds, roll))),
      runs: action.duration && action.duration.kind !== "instant" ? { seconds } : undefined,
      manual: action.effects?.length || summoned ? (action.partial ? "part" : undefined) : "all",
    }),
  });
  card.rows.push(...backlash(creature, head.img, card));
  const own = await onSelf(turn, card);
  const targets = card.rows.map((row) => row.uuid);
  return { card, patch: { ...own, ...castEntries(book, { id, head, plan, seconds, targets, lost, summoned }) } };
}

/** Deals a running spell's effects again. `seconds` is what is left of it. */
export async function performAgain(turn: Turn, volley: Volley, seconds: number | undefined): Promise<Performance> {
  const { creature, id, head, targets, roll } = turn;
  const rolled = await rollVolley(creature, volley, targets, seconds, roll);
  const card = cardFor(head, {
    kind: "action",
    id,
    facts: [{ key: "again" }],
    intent: volley.action.intent,
    ...rolled,
  });
  return {
    card,
    patch: { ...(await onSelf(turn, card)), [id]: { ...head, targets: card.rows.map((row) => row.uuid) } },
  };
}
