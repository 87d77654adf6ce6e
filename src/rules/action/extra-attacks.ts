import { entriesOf, timesThisRound } from "../ledger/book.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Turn } from "./perform.ts";
import type { ChosenRider } from "./riders.ts";
import type { Repeat, Swing } from "./swings.ts";

/** The attacks, and the powers on them, that a round of combat allows only so many of. */

interface Extra {
  swings: readonly Swing[];
  riders: readonly ChosenRider[];
  opportunity: boolean | undefined;
  repeat: Repeat | undefined;
}

const ELUSIVE = "elusive";

const onceARound = (riders: readonly ChosenRider[]) => riders.filter(({ action }) => action.perRound);

/** What an attack's entry counts as. A second try counts as nothing more. */
export function countsOf({ riders, opportunity, repeat }: Extra): string[] {
  if (repeat) return repeat.earned ? [repeat.earned.as] : [];
  return [
    ...(opportunity ? ["opportunity"] : []),
    ...(riders.some(({ modifiers }) => modifiers.some(({ stat }) => stat === ELUSIVE)) ? [ELUSIVE] : []),
    ...onceARound(riders).map(({ usable }) => usable.slug),
  ];
}

/** Whether the target has sprung past the attacker in this very turn. */
function hasEluded({ book, head, creature }: Turn, uuid: string): boolean {
  const turn = JSON.stringify(head.at.combat);
  return entriesOf({ uuid, ledger: book.peer(uuid) ?? {} }).some(
    ([, { counts, targets, undone, at }]) =>
      !undone &&
      at.combat &&
      JSON.stringify(at.combat) === turn &&
      counts?.includes(ELUSIVE) &&
      targets?.includes(creature.uuid),
  );
}

function refuseOpportunity(turn: Turn, { line, target }: Swing): Refusal | undefined {
  const { creature, book, head } = turn;
  const { name } = creature;
  if (!line.tags.includes("melee")) return refuse("not-melee");
  if (creature.conditions.has("flat-footed") && !creature.has("alwaysReady")) return refuse("flat-footed", { name });
  if (target && hasEluded(turn, target.creature.uuid)) return refuse("eluded", { name: target.name });
  const most = 1 + creature.stat("opportunities").total;
  return timesThisRound(book, head.at, "opportunity") >= most ? refuse("no-opportunity", { name, most }) : undefined;
}

export function refuseExtra(turn: Turn, { swings: [first], riders, opportunity, repeat }: Extra): Refusal | undefined {
  const { creature, book, head } = turn;
  if (repeat?.earned?.as === "cleave") {
    const most = creature.stat("cleaves", { tags: first?.line.tags }).total;
    if (most <= 0 || !first?.line.tags.includes("melee")) return refuse("no-cleave");
    return timesThisRound(book, head.at, "cleave") >= most
      ? refuse("once-a-round", { name: "TOKENPOOL.Fact.cleave" })
      : undefined;
  }
  if (repeat) return undefined;
  const used = onceARound(riders).find(({ usable }) => timesThisRound(book, head.at, usable.slug) > 0);
  if (used) return refuse("once-a-round", { name: used.usable.name });
  return opportunity && first ? refuseOpportunity(turn, first) : undefined;
}
