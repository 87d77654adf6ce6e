import { creatureOf } from "../data/documents.ts";
import { stampFor } from "../platform/clock.ts";
import { actorAt } from "../platform/roster.ts";
import { withCount } from "../rules/action/choices.ts";
import { performSequel } from "../rules/action/perform.ts";
import { entriesOf } from "../rules/ledger/book.ts";
import { isBound, openSequels, type Sequel } from "../rules/ledger/sequels.ts";
import { roundKey } from "../rules/ledger/time.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { applyAtOnce } from "./apply.ts";
import { actAs, type Result } from "./result.ts";
import { type TargetRef, targetsOf } from "./targets.ts";
import { takeTurn } from "./turn.ts";
import { bookFor } from "./write.ts";

export interface AgainOptions {
  targets?: readonly TargetRef[];
  /** Which of the spell's sequels, by index or name. */
  action?: number | string;
  /** The number that it asks for. */
  count?: number;
}

/** The sequel that is on offer from the action with this slug, item id or ledger key. */
export function findSequel(
  actor: Actor.Implementation,
  name: string,
  which?: AgainOptions["action"],
): Sequel | undefined {
  const book = bookFor(actor);
  const slug = creatureOf(actor).items.find(({ id }) => id === name)?.system.slug ?? name;
  const isWanted = ({ index, volley }: Sequel) =>
    typeof which === "string" ? volley.action.name?.toLowerCase() === which.toLowerCase() : index === (which ?? index);
  return entriesOf(book)
    .flatMap(([key, entry]) => (key === name || entry.slug === slug ? openSequels(book, key, entry) : []))
    .find(isWanted);
}

/** In combat the round names the entry of a spell that strikes again, so a second click finds the first. */
function idFor(
  actor: Actor.Implementation,
  { key, entry, index, volley: { action } }: Sequel,
): string | undefined | Refusal {
  const round = action.again && !action.anyTime ? roundKey(stampFor(actor.uuid)) : undefined;
  if (!round) return undefined;
  const [book, id] = [bookFor(actor), `${key}-${round}`];
  const struck = entriesOf(book).some(
    ([other, { follows, undone, at, targets }]) =>
      !undone &&
      roundKey(at) === round &&
      (other === key ? !!targets?.length : other === id || (follows?.key === key && follows.index === index)),
  );
  if (struck) return refuse("again-this-round", { name: entry.name });
  return id in book.ledger ? undefined : id;
}

/** Those of the spell's own targets that are named, or all of them if none is. */
function boundTo({ entry: { targets = [] } }: Sequel, refs: readonly TargetRef[] = []): TargetRef[] {
  const named = refs.filter((ref) => targets.includes((ref instanceof TokenDocument ? ref.actor : ref)?.uuid ?? ""));
  return named.length > 0 ? named : targets.flatMap((uuid) => actorAt(uuid) ?? []);
}

async function follow(actor: Actor.Implementation, name: string, options: AgainOptions): Promise<Result | Refusal> {
  const sequel = findSequel(actor, name, options.action);
  if (!sequel) return refuse("not-running", { name });
  const { action, variables: cast } = sequel.volley;
  const variables = action.again && options.count === undefined ? cast : withCount(action, cast, options.count);
  if (isRefusal(variables)) return variables;
  const volley = { ...sequel.volley, variables };
  const targets = targetsOf(actor, volley, isBound(sequel) ? boundTo(sequel, options.targets) : options.targets);
  if (isRefusal(targets)) return targets;
  const id = idFor(actor, sequel);
  if (isRefusal(id)) return id;
  return takeTurn(actor, { as: sequel.entry, targets, id }, (turn) => performSequel(turn, { ...sequel, volley }));
}

/** Deals a spell's effects again, as a flaming sphere does each round, or uses one of its sequels. It costs nothing. */
export const again = async (actor: Actor.Implementation, name: string, options: AgainOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => follow(actor, name, options)));
