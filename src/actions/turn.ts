import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { figureOf } from "../platform/scene.ts";
import type { Performance, Turn } from "../rules/action/perform.ts";
import type { Head } from "../rules/ledger/entry.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { enact } from "./enact.ts";
import type { Result } from "./result.ts";
import { bookFor, headFor } from "./write.ts";

interface Setting extends Pick<Turn, "targets"> {
  /** What the entry and the card are called. */
  as: Pick<Head, "name" | "img" | "slug">;
  id?: string;
}

/** Has the rules roll something for an actor, then commits it and posts its card. */
export async function takeTurn(
  actor: Actor.Implementation,
  { as, targets, id = foundry.utils.randomID() }: Setting,
  perform: (turn: Turn) => Promise<Performance | Refusal>,
): Promise<Result | Refusal> {
  const { roll, rolls } = diceCup();
  const done = await perform({
    creature: creatureOf(actor),
    name: figureOf(actor)?.name,
    book: bookFor(actor),
    id,
    head: headFor(actor, as),
    targets,
    roll,
  });
  return isRefusal(done) ? done : enact(actor, done.patch, done.card, { rolls });
}
