import type { Creature } from "../creature/creature.ts";
import type { Card, Roller, Row, Strike } from "./card.ts";
import type { Turn } from "./perform.ts";
import type { Target } from "./to-hit.ts";
import { rollTrigger, triggersOn } from "./triggers.ts";

/** What comes back on the one who acts: its own gains, and its targets' answers to being hit. */

/** A hit on a target, with the attack's tags. */
export interface Hit {
  target: Target;
  tags: readonly string[];
  /** Which roll of the routine it was. */
  line: number;
}

/**
 * The row for what an action gives its own actor, such as vampiric touch's hit points. It waits on the first target
 * that was struck, and comes to nothing if that target was not hurt.
 */
function backlash(
  own: Pick<Row, "uuid" | "name" | "img">,
  { strikes, rows }: Pick<Card, "strikes" | "rows">,
): Row | undefined {
  const gains = ({ attack, outcomes }: Strike): Strike[] => {
    const mine = outcomes.filter(({ effect }) => effect.to === "caster" && attack?.hit !== false);
    // Its conditions describe the target, and what it hurts is the test of those.
    const free = { to: "target", on: undefined, when: undefined, maxHp: undefined, maxHd: undefined } as const;
    return mine.length > 0
      ? [{ traits: [], outcomes: mine.map((outcome) => ({ ...outcome, effect: { ...outcome.effect, ...free } })) }]
      : [];
  };
  const struck = rows.find((row) => (row.strikes ?? strikes).flatMap(gains).length > 0);
  const gained = (struck?.strikes ?? (struck || rows.length === 0 ? strikes : [])).flatMap(gains);
  if (gained.length === 0) return undefined;
  // With nobody named, only the table knows whether there was a victim.
  const unsure = !struck && strikes.some(({ outcomes }) => outcomes.some(({ effect }) => effect.to !== "caster"));
  return {
    ...own,
    side: "self",
    harm: false,
    strikes: gained,
    after: struck?.uuid,
    ...(unsure && { doubt: "no-target" }),
  };
}

async function answers(actor: Creature, hits: readonly Hit[], roll: Roller): Promise<Pick<Row, "cause" | "strikes">> {
  const strikes: Strike[] = [];
  let cause: Row["cause"];
  for (const { target, tags, line } of hits) {
    const { creature, side, feet } = target;
    for (const trigger of triggersOn(creature, "struck", { tags, other: actor, side, distance: feet })) {
      const { name, img, slug } = trigger;
      cause ??= { uuid: creature.uuid, name, img, slug };
      strikes.push(
        ...(await rollTrigger(trigger, roll)).map((strike) => ({ ...strike, answer: { uuid: creature.uuid, line } })),
      );
    }
  }
  return { cause, strikes };
}

/** The actor's own row. A card has one row for a creature, so there is none if the actor is a target already. */
export async function recoil(
  { creature: actor, name = actor.name, head, roll }: Turn,
  card: Pick<Card, "strikes" | "rows">,
  hits: readonly Hit[],
): Promise<Row[]> {
  if (card.rows.some(({ uuid }) => uuid === actor.uuid)) return [];
  const own = { uuid: actor.uuid, name, img: head.img };
  const gains = backlash(own, card);
  const { cause, strikes = [] } = await answers(actor, hits, roll);
  if (!cause) return gains ? [gains] : [];
  const all = [...(gains?.strikes ?? []), ...strikes];
  // It waits, since a hit may yet be unticked or turn out to have struck a double.
  const after = gains?.after ?? cause.uuid;
  return [{ ...own, after, side: "foe", harm: true, cause, strikes: all }];
}
