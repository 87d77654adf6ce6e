import { creatureOf } from "../data/documents.ts";
import { now } from "../platform/clock.ts";
import { iconPath } from "../platform/text.ts";
import { cardFor } from "../rules/action/card.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { REST_SECONDS, restEntries, restWait } from "../rules/resolve/rest.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";
import { inTurn } from "../platform/queue.ts";
import { retract } from "./enact.ts";
import { actAs, failure, type Result } from "./result.ts";
import { actorsIn } from "./targets.ts";
import { bookFor, commit, headFor, moveClock, post } from "./write.ts";

const REST = { name: "TOKENPOOL.Card.rest", img: iconPath("ui/rest"), slug: "rest" };

type Party = [Actor.Implementation, ...Actor.Implementation[]];

function cardOfRest([first, ...others]: Party, kind: "rest" | "request", id: string) {
  const facts = [first, ...others].map(({ name }) => ({ key: "name", data: { name } }));
  const time = { unit: "hour", count: REST_SECONDS / SECONDS.hour } as const;
  return cardFor(headFor(first, REST), {
    kind,
    id,
    party: others.map(({ uuid }) => uuid),
    entry: kind === "rest",
    facts,
    time,
  });
}

async function restAsGm(party: Party, wait: boolean, id: string): Promise<Result> {
  const delay = Math.max(...party.map((actor) => restWait(bookFor(actor))));
  if (delay > 0 && !wait) return failure(refuse("rest-too-soon", { hours: Math.ceil(delay / SECONDS.hour) }));
  const [start, end] = [now().time, now().time + delay + REST_SECONDS];
  const restOne = (actor: Actor.Implementation) =>
    actAs(actor, async () => {
      const head = { ...headFor(actor, REST), at: { time: end } };
      return (await commit(actor, restEntries(creatureOf(actor), bookFor(actor), id, head))) ?? { ok: true };
    });

  const rested = await Promise.all(party.map(restOne));
  const stopped = rested.find((result) => !result.ok) ?? (await moveClock(end));
  const result = stopped ?? (await post(party[0], cardOfRest(party, "rest", id)));
  if (!isRefusal(result)) return result;
  // All rest or none does, so that trying again finds nobody too soon.
  await Promise.all(party.map((actor) => inTurn(actor.uuid, () => retract(actor, id))));
  await moveClock(start);
  return failure(result);
}

export interface RestOptions {
  /** If it is too soon for a rest, let the hours pass first. */
  wait?: boolean;
  /** The id of the player's request that this answers. */
  request?: string;
}

/** Rests a party for eight hours, moving the clock once. A player's call posts a request for the GM instead. */
export async function rest(
  actors: Actor.Implementation | Iterable<Actor.Implementation>,
  options: RestOptions = {},
): Promise<Result> {
  const named = actorsIn(actors);
  if (isRefusal(named)) return failure(named);
  const [first, ...others] = named;
  if (!first) return failure(refuse("no-party"));
  const party: Party = [first, ...others];
  const id = options.request ?? foundry.utils.randomID();
  if (game.user.isGM) return inTurn("rest", () => restAsGm(party, !!options.wait, id));
  const foreign = party.find((actor) => !actor.isOwner);
  return actAs(foreign ?? first, () => post(first, cardOfRest(party, "request", id)));
}
