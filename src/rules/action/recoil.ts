import type { Creature } from "../creature/creature.ts";
import type { Card, Roller, Row, Strike } from "./card.ts";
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
function backlash(actor: Creature, img: string, { strikes, rows }: Pick<Card, "strikes" | "rows">): Row | undefined {
  const gains = ({ attack, outcomes }: Strike): Strike[] => {
    const own = outcomes.filter(({ effect }) => effect.to === "caster" && attack?.hit !== false);
    // Its conditions describe the target, and what it hurts is the test of those.
    const free = { to: "target", on: undefined, when: undefined, maxHp: undefined, maxHd: undefined } as const;
    return own.length > 0
      ? [{ traits: [], outcomes: own.map((outcome) => ({ ...outcome, effect: { ...outcome.effect, ...free } })) }]
      : [];
  };
  const struck = rows.find((row) => (row.strikes ?? strikes).flatMap(gains).length > 0);
  const gained = (struck?.strikes ?? (struck || rows.length === 0 ? strikes : [])).flatMap(gains);
  const { uuid, name } = actor;
  return gained.length > 0
    ? { uuid, name, img, side: "self", harm: false, strikes: gained, after: struck?.uuid }
    : undefined;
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
  actor: Creature,
  img: string,
  card: Pick<Card, "strikes" | "rows">,
  hits: readonly Hit[],
  roll: Roller,
): Promise<Row[]> {
  if (card.rows.some(({ uuid }) => uuid === actor.uuid)) return [];
  const gains = backlash(actor, img, card);
  const { cause, strikes = [] } = await answers(actor, hits, roll);
  if (!cause) return gains ? [gains] : [];
  const all = [...(gains?.strikes ?? []), ...strikes];
  // It waits, since a hit may yet be unticked or turn out to have struck a double.
  const after = gains?.after ?? cause.uuid;
  return [{ uuid: actor.uuid, name: actor.name, img, after, side: "foe", harm: true, cause, strikes: all }];
}
