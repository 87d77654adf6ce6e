import type { Creature } from "../creature/creature.ts";
import { countsThisRound } from "../ledger/book.ts";
import type { Entry, Lasting } from "../ledger/entry.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import type { Weapon } from "../weapons/options.ts";
import { cannotAct } from "./able.ts";
import { type Blow, rollBlow } from "./blows.ts";
import { type Card, cardFor, type Strike } from "./card.ts";
import { countsOf, refuseExtra } from "./extra-attacks.ts";
import type { Performance, Turn } from "./perform.ts";
import { type Hit, recoil } from "./recoil.ts";
import type { ChosenRider } from "./riders.ts";
import { riderFacts, rollEntries } from "./roll-options.ts";
import { aim, load, type Manner, type Repeat, shapeOf, type Swing } from "./swings.ts";
import type { Target } from "./to-hit.ts";
import { usedUp } from "./used-up.ts";
import { rowFor } from "./volley.ts";

/** Each target's row, the attacker's own if anything comes back, and the strikes that were aimed at nobody. */
async function rollSwings(
  turn: Turn,
  swings: readonly Swing[],
  { riders, ...blow }: Pick<Blow, "riders" | "coupDeGrace" | "fired">,
): Promise<Pick<Card, "strikes" | "rows">> {
  const { creature, roll } = turn;
  const struck = new Map<Target | undefined, Strike[]>();
  const hits: Hit[] = [];
  for (const { index, line, target } of swings) {
    const blows = await rollBlow(
      { ...blow, attacker: creature, line, target, riders: index === 0 ? riders : [] },
      roll,
    );
    const numbered = blows.map((one) => (one.attack ? { ...one, attack: { ...one.attack, line: index } } : one));
    struck.set(target, [...(struck.get(target) ?? []), ...numbered]);
    if (target && blows[0]?.attack?.hit) hits.push({ target, tags: line.tags, line: index });
  }
  const rows = [...struck].flatMap(([target, strikes]) => (target ? [{ ...rowFor(target, true), strikes }] : []));
  const strikes = struck.get(undefined) ?? [];
  return {
    strikes,
    rows: rows.length > 0 ? [...rows, ...(await recoil(turn, { strikes, rows }, hits))] : [],
  };
}

/** A shield that was bashed with does not protect until its bearer's next turn. */
function guardLost(attacker: Creature, swings: readonly Swing[]): Lasting[] | undefined {
  const bashed = swings.some(
    ({ line: { weapon, tags } }) => attacker.stat("bash", { tags, weapon: weapon.id }).total > 0,
  );
  return bashed ? [{ seconds: SECONDS.round, modifiers: [{ stat: "noShield" }] }] : undefined;
}

function timeOf({ full, coupDeGrace, opportunity }: Manner, riders: readonly ChosenRider[]): Card["time"] {
  if (opportunity) return undefined;
  const long = full || coupDeGrace || riders.some(({ action }) => action.time === "full-round");
  return { unit: long ? "full-round" : "standard", count: 1 };
}

/** Rolls an attack with a weapon. */
export async function performAttack(
  turn: Turn,
  weapon: Weapon,
  manner: Manner,
  repeat?: Repeat,
): Promise<Performance | Refusal> {
  const { creature: attacker, id, head, targets } = turn;
  const { coupDeGrace, opportunity, bonus, ticked, override } = manner;
  const stopped = !override && cannotAct(attacker);
  if (stopped) return stopped;
  if (coupDeGrace && !targets[0]?.creature.tags.has("helpless")) return refuse("not-helpless");
  const aimed = aim(attacker, weapon, targets, manner, repeat);
  if (isRefusal(aimed)) return aimed;
  const { swings, riders } = aimed;
  if (swings.length === 0) return refuse("no-action", { name: weapon.name });
  const loaded = repeat ? { made: swings, paid: undefined } : load(attacker, weapon, swings, override);
  if (isRefusal(loaded)) return loaded;
  if (!override && swings.some(({ line }) => line.outOfRange)) return refuse("out-of-range", { name: weapon.name });
  const extra = { swings, riders, opportunity, repeat };
  const refusal = override ? undefined : refuseExtra(turn, extra);
  if (refusal) return refusal;

  const { made, paid } = loaded;
  const bought = repeat ? [repeat.rider ?? []].flat() : riders;
  const said = [
    repeat?.earned?.as,
    opportunity && "opportunity",
    coupDeGrace && "coupDeGrace",
    override && "overruled",
  ];
  const counted = countsThisRound(turn.book, head.at);
  const fired = new Set(counted);
  const card = cardFor(head, {
    kind: "attack",
    id,
    time: repeat ? undefined : timeOf(manner, riders),
    facts: [
      ...riderFacts(bought),
      ...said.flatMap((key) => (key ? { key } : [])),
      ...(paid ? [{ key: "consumed", data: { count: paid.count ?? 1 } }] : []),
    ],
    ...(await rollSwings(turn, made, { coupDeGrace, riders, fired })),
    swing: {
      weapon: weapon.id,
      full: shapeOf(manner).full,
      thrown: made[0]?.line.tags.includes("thrown") || undefined,
      opportunity,
      bonus,
      ticked,
      riders: manner.riders,
    },
  });
  const counts = [...countsOf(extra), ...[...fired].filter((slug) => !counted.includes(slug))];
  const entry: Entry = {
    ...head,
    paid,
    targets: card.rows.map(({ uuid }) => uuid),
    counts: counts.length > 0 ? counts : undefined,
    follows: repeat?.earned && { key: repeat.earned.key, index: repeat.earned.index },
    lasting: guardLost(attacker, made),
  };
  const parts = made.flatMap(({ line }) => line.attack.parts);
  return { card, patch: { ...rollEntries(id, head, bought, usedUp(attacker, parts, true)), [id]: entry } };
}
