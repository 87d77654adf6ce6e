import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { rollBlow } from "../rules/action/blows.ts";
import { type Strike, cardFor } from "../rules/action/card.ts";
import { type ChosenRider, chooseRiders, ridersFor } from "../rules/action/riders.ts";
import { facing } from "../rules/action/to-hit.ts";
import { usedUp } from "../rules/action/used-up.ts";
import { backlash, rowFor } from "../rules/action/volley.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { attackLines } from "../rules/weapons/attack-lines.ts";
import { attackOptions } from "../rules/weapons/options.ts";
import { applyAtOnce } from "./apply.ts";
import { riderFacts, rollEntries, type RollOptions, situationFor } from "./check.ts";
import { enact } from "./enact.ts";
import { actAs, type Result } from "./result.ts";
import { namedTargets, type TargetRef } from "./targets.ts";
import { headFor } from "./write.ts";

export interface AttackOptions extends RollOptions {
  /** A full attack deals its rolls out among the targets in turn. */
  targets?: readonly TargetRef[];
  full?: boolean;
  thrown?: boolean;
  coupDeGrace?: boolean;
}

/** One roll of an earlier attack, made again. */
export interface Retry {
  id: string;
  line: number;
  rider: ChosenRider;
}

export async function swing(
  actor: Actor.Implementation,
  name: string,
  options: AttackOptions,
  retry?: Retry,
): Promise<Result | Refusal> {
  const attacker = creatureOf(actor);
  const { full, thrown, coupDeGrace, bonus, ticked, override } = options;
  if (override && !game.user.isGM) return refuse("gm-only");
  const carried = attacker.items.filter((item) => item.type === "weapon");
  const weapon = [...attackOptions(attacker).map(({ item }) => item), ...carried].find(
    ({ id, system }) => id === name || system.slug === name,
  );
  if (!weapon) return refuse("not-found", { name, actor: actor.name });
  if (!override && (attacker.has("noActions") || attacker.conditions.has("helpless")))
    return refuse("cannot-act", { name: actor.name });
  const targets = namedTargets(actor, options.targets);
  if (isRefusal(targets)) return targets;
  if (coupDeGrace && !targets[0]?.creature.tags.has("helpless")) return refuse("not-helpless");

  const shape = { full: full && !coupDeGrace, thrown };
  const foes = Math.max(targets.length, (retry?.line ?? 0) + 1);
  const routine = attackLines(attacker, weapon, { ...shape, foes, situation: facing(targets[0]) });
  if (targets.length > routine.length)
    return refuse("too-many-targets", { count: targets.length, most: routine.length });
  const offered = ridersFor(attacker, "attack", { tags: routine[0]?.tags, weapon: weapon.id, ...facing(targets[0]) });
  const riders = chooseRiders(attacker, offered, options.riders);
  if (isRefusal(riders)) return riders;
  // What rides on an attack rides on its first roll.
  const [first, later] = [situationFor("attack", options, riders), situationFor("attack", options, [])];
  if (isRefusal(first)) return first;
  if (isRefusal(later)) return later;

  const usedFirst = usedUp(attacker, routine[0]?.attack.parts ?? []);
  const swings = routine.flatMap((_, i) => {
    const target = targets[i % targets.length];
    const line = attackLines(attacker, weapon, {
      ...shape,
      foes,
      situation: { ...(i === 0 ? first : { ...later, spent: usedFirst }), ...facing(target) },
    })[i];
    return line && (retry?.line ?? i) === i ? [{ i, line, target }] : [];
  });
  const ammunition = retry ? undefined : routine[0]?.ammunition;
  const left =
    weapon.system.ammunition && !retry
      ? (ammunition?.system.quantity ?? ("xp" in attacker.stored ? 0 : Infinity))
      : Infinity;
  if (!override && left === 0) return refuse("no-ammunition", { name: weapon.name });
  const stock = left || Infinity;
  if (!override && swings.some(({ line }) => line.outOfRange)) return refuse("out-of-range", { name: weapon.name });

  const { roll, rolls } = diceCup();
  const rows = targets.map((target) => ({ ...rowFor(target, true), strikes: new Array<Strike>() }));
  const strikes: Strike[] = [];
  const made = swings
    .slice(0, stock)
    .map((one) => ({ ...one, line: { ...one.line, shots: Math.min(one.line.shots, stock - 1) } }));
  const loosed = made.reduce((count, { line }) => count + 1 + line.shots, 0);
  for (const { i, line, target } of made) {
    const blows = await rollBlow({ attacker, line, target, coupDeGrace, riders: i === 0 ? riders : [] }, roll);
    const list = rows.find(({ uuid }) => uuid === target?.creature.uuid)?.strikes ?? strikes;
    list.push(...blows.map((blow) => (blow.attack ? { ...blow, attack: { ...blow.attack, line: i } } : blow)));
  }

  const id = retry?.id ?? foundry.utils.randomID();
  const head = headFor(actor, { name: weapon.name, img: weapon.img, slug: weapon.system.slug });
  const paid =
    ammunition && left > 0 ? ({ item: ammunition.id, field: "quantity", count: loosed } as const) : undefined;
  const spent = usedUp(
    attacker,
    made.flatMap(({ line }) => line.attack.parts),
    true,
  );
  const bought = retry ? [retry.rider] : riders;
  const facts = [
    ...riderFacts(bought),
    ...(coupDeGrace ? [{ key: "coupDeGrace" }] : []),
    ...(override ? [{ key: "overruled" }] : []),
    ...(paid ? [{ key: "consumed", data: { count: paid.count } }] : []),
  ];
  const card = cardFor(head, {
    kind: "attack",
    id,
    time: retry ? undefined : { unit: full || coupDeGrace ? "full-round" : "standard", count: 1 },
    facts,
    strikes,
    rows: rows.filter((row) => row.strikes.length > 0),
    swing: retry ? undefined : { weapon: weapon.id, ...shape, bonus, ticked },
  });
  if (targets.length > 0) card.rows.push(...backlash(attacker, actor.img ?? "", card));
  const entry = { ...head, paid, targets: card.rows.map(({ uuid }) => uuid) };
  return enact(actor, { ...rollEntries(id, head, bought, spent), [id]: entry }, card, { rolls });
}

/** Attacks with a weapon, by its slug or id. */
export const attack = async (actor: Actor.Implementation, name: string, options: AttackOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => swing(actor, name, options)));
