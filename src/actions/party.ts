import { creatureOf, storedOf } from "../data/documents.ts";
import { isCombatRunning, now, stampFor } from "../platform/clock.ts";
import { inTurn } from "../platform/queue.ts";
import { worldSettings } from "../platform/settings.ts";
import { iconPath } from "../platform/text.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import { experienceFor } from "../rules/creature/means.ts";
import type { LedgerPatch } from "../rules/ledger/book.ts";
import type { Head } from "../rules/ledger/entry.ts";
import { recoverTokens } from "../rules/ledger/repay.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";
import { retract } from "./enact.ts";
import { actAs, failure, type Result } from "./result.ts";
import { actorsIn } from "./targets.ts";
import { bookFor, commit, headFor, moveClock, post } from "./write.ts";

/** What the GM does to several actors at once. It leaves one card, and one Undo takes it back from them all. */

type Actors = Iterable<Actor.Implementation>;

interface Share {
  patch: LedgerPatch;
  /** What changes beside the ledger. */
  more?: Record<string, unknown>;
  facts: Card["facts"];
}

interface Deed extends Pick<Head, "name" | "img" | "slug"> {
  party: Actor.Implementation[];
  /** How far it moves the clock. */
  rounds?: number;
  share: (actor: Actor.Implementation, id: string, head: Head) => Share | Refusal;
}

async function carryOut({ party, rounds = 0, share, ...title }: Deed): Promise<Result> {
  const [first, ...others] = party;
  if (!first) return failure(refuse("no-party"));
  const [id, start] = [foundry.utils.randomID(), now().time];
  const facts: Card["facts"][] = [];
  const written = await Promise.all(
    party.map((actor, i) =>
      actAs(actor, async () => {
        const own = share(actor, id, headFor(actor, title));
        if (isRefusal(own)) return own;
        facts[i] = own.facts;
        return (await commit(actor, own.patch, own.more)) ?? { ok: true };
      }),
    ),
  );
  const moveTo = (time: number) => (rounds > 0 ? moveClock(time) : undefined);
  const card = cardFor(headFor(first, title), {
    kind: "note",
    id,
    party: others.map(({ uuid }) => uuid),
    facts: facts.flat(),
    ...(rounds > 0 && { time: { unit: "round", count: rounds } }),
  });
  const stopped = written.find((result) => !result.ok) ?? (await moveTo(start + rounds * SECONDS.round));
  const result = stopped ?? (await post(first, card));
  if (!isRefusal(result)) return result;
  // All or none, so that trying again gives nobody a double share.
  await Promise.all(party.map((actor) => inTurn(actor.uuid, () => retract(actor, id))));
  await moveTo(start);
  return failure(result);
}

async function together(actors: Actors, plan: (named: Actor.Implementation[]) => Deed | Refusal): Promise<Result> {
  if (!game.user.isGM) return failure(refuse("gm-only"));
  return inTurn("party", async () => {
    const named = actorsIn(actors);
    const deed = isRefusal(named) ? named : plan(named);
    return isRefusal(deed) ? failure(deed) : carryOut(deed);
  });
}

const recovery = (actor: Actor.Implementation, id: string) =>
  recoverTokens(bookFor(actor), stampFor(actor.uuid), id, worldSettings());

/** Everyone who can recovers. They do it side by side, so outside combat the clock moves once, by the longest. */
export const recoverParty = (actors: Actors): Promise<Result> =>
  together(actors, (named) => {
    const tries = named.map((actor) => ({ actor, repayment: recovery(actor, "") }));
    const able = tries.flatMap(({ actor, repayment }) => (repayment.ok ? { actor, tokens: repayment.tokens } : []));
    const refusals = tries.map(({ repayment }) => repayment).filter(isRefusal);
    if (able.length === 0)
      return refusals.find(({ code }) => code !== "nothing-to-recover") ?? refuse("nothing-to-recover");
    const rounds = isCombatRunning() ? 0 : Math.max(...able.map(({ tokens }) => tokens));
    return {
      name: "TOKENPOOL.Party.recover",
      img: iconPath("ui/recover"),
      slug: "recover",
      party: able.map(({ actor }) => actor),
      rounds,
      share(actor, id, head) {
        const repayment = recovery(actor, id);
        if (isRefusal(repayment)) return repayment;
        const { mark, tokens, patch } = repayment;
        const clock = rounds > 0 ? head.at.time + rounds * SECONDS.round : undefined;
        const facts = [{ key: "recoveredBy", data: { name: actor.name, count: tokens } }];
        return { patch: { ...patch, [id]: { ...head, mark, clock } }, facts };
      },
    };
  });

export const MOST_EXPERIENCE = 1_000_000;

function awardTo(actor: Actor.Implementation, id: string, head: Head, amount: number): Share | Refusal {
  const { name } = actor;
  const stored = storedOf(actor);
  if (!("xp" in stored)) return refuse("bad-target");
  const [xp, level] = [stored.xp + amount, creatureOf(actor).level + 1];
  const key = xp >= experienceFor(level) ? "awardedLevel" : "awarded";
  // An award is a payment the other way, so Undo takes back just this much.
  return {
    patch: { [id]: { ...head, paid: { xp: -amount } } },
    more: { xp },
    facts: [{ key, data: { name, amount, level } }],
  };
}

/** Gives each character this much experience or, with `split`, an equal part of it, rounded down. */
export const awardExperience = (actors: Actors, amount: number, { split = false } = {}): Promise<Result> =>
  together(actors, (named) => {
    const party = named.filter(({ type }) => type === "character");
    const each = split ? Math.floor(amount / Math.max(1, party.length)) : amount;
    if (!Number.isInteger(amount) || each < 1 || amount > MOST_EXPERIENCE)
      return refuse("bad-number", { value: String(amount) });
    return {
      name: "TOKENPOOL.Party.experience",
      img: iconPath("ui/experience"),
      slug: "experience",
      party,
      share: (actor, id, head) => awardTo(actor, id, head, each),
    };
  });
