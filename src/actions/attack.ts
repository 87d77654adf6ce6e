import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { type Blow, rollBlow } from "../rules/action/blows.ts";
import { type Card, cardFor, type Roller, type Strike } from "../rules/action/card.ts";
import { type ChosenRider, chooseRiders, ridersFor } from "../rules/action/riders.ts";
import { facing, type Target } from "../rules/action/to-hit.ts";
import { usedUp } from "../rules/action/used-up.ts";
import { backlash, rowFor } from "../rules/action/volley.ts";
import type { Creature, Situation } from "../rules/creature/creature.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";
import { type AttackLine, attackLines } from "../rules/weapons/attack-lines.ts";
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

type Weapon = ItemData<"weapon">;

/** One roll of the routine, by its place in it. */
interface Swing {
  index: number;
  line: AttackLine;
  target: Target | undefined;
}

function findWeapon(attacker: Creature, name: string): Weapon | undefined {
  const carried = attacker.items.filter((item) => item.type === "weapon");
  return [...attackOptions(attacker).map(({ item }) => item), ...carried].find(
    ({ id, system }) => id === name || system.slug === name,
  );
}

const shapeOf = ({ full, coupDeGrace, thrown }: AttackOptions) => ({ full: full && !coupDeGrace, thrown });

/** Deals the routine out among the targets. What rides on an attack, or lasts for one roll, is for the first alone. */
function aim(
  attacker: Creature,
  weapon: Weapon,
  targets: readonly Target[],
  options: AttackOptions,
  retry?: Retry,
): { swings: Swing[]; riders: ChosenRider[] } | Refusal {
  const foes = Math.max(targets.length, (retry?.line ?? 0) + 1);
  const linesAt = (target: Target | undefined, situation?: Situation) =>
    attackLines(attacker, weapon, { ...shapeOf(options), foes, situation: { ...situation, ...facing(target) } });
  const routine = linesAt(targets[0]);
  if (targets.length > routine.length)
    return refuse("too-many-targets", { count: targets.length, most: routine.length });
  const offered = ridersFor(attacker, "attack", { tags: routine[0]?.tags, weapon: weapon.id, ...facing(targets[0]) });
  const riders = chooseRiders(attacker, offered, options.riders);
  if (isRefusal(riders)) return riders;
  const [first, later] = [situationFor("attack", options, riders), situationFor("attack", options, [])];
  if (isRefusal(first)) return first;
  if (isRefusal(later)) return later;

  const spent = usedUp(attacker, routine[0]?.attack.parts ?? []);
  const swings = routine.flatMap((_, index) => {
    const target = targets[index % targets.length];
    const line = linesAt(target, index === 0 ? first : { ...later, spent })[index];
    return line && (retry?.line ?? index) === index ? [{ index, line, target }] : [];
  });
  return { swings, riders };
}

/** The swings that there is ammunition for, and what they use. A monster that carries none never runs out. */
function load(
  attacker: Creature,
  weapon: Weapon,
  swings: readonly Swing[],
  override = false,
): { made: readonly Swing[]; paid?: Entry["paid"] } | Refusal {
  const ammunition = swings[0]?.line.ammunition;
  const left = ammunition?.system.quantity ?? ("xp" in attacker.stored ? 0 : Infinity);
  if (weapon.system.ammunition && left === 0 && !override) return refuse("no-ammunition", { name: weapon.name });
  if (!ammunition || left === 0) return { made: swings };
  const made = swings
    .slice(0, left)
    .map((one) => ({ ...one, line: { ...one.line, shots: Math.min(one.line.shots, left - 1) } }));
  const count = made.reduce((sum, { line }) => sum + 1 + line.shots, 0);
  return { made, paid: { item: ammunition.id, field: "quantity", count } };
}

/** Each target's row, and the strikes that were aimed at nobody. */
async function rollSwings(
  swings: readonly Swing[],
  { riders, ...blow }: Omit<Blow, "line" | "target">,
  roll: Roller,
): Promise<Pick<Card, "strikes" | "rows">> {
  const struck = new Map<Target | undefined, Strike[]>();
  for (const { index, line, target } of swings) {
    const blows = await rollBlow({ ...blow, line, target, riders: index === 0 ? riders : [] }, roll);
    const numbered = blows.map((one) => (one.attack ? { ...one, attack: { ...one.attack, line: index } } : one));
    struck.set(target, [...(struck.get(target) ?? []), ...numbered]);
  }
  const rows = [...struck].flatMap(([target, strikes]) => (target ? [{ ...rowFor(target, true), strikes }] : []));
  return { strikes: struck.get(undefined) ?? [], rows };
}

export async function swing(
  actor: Actor.Implementation,
  name: string,
  options: AttackOptions,
  retry?: Retry,
): Promise<Result | Refusal> {
  const attacker = creatureOf(actor);
  const { full, coupDeGrace, bonus, ticked, override } = options;
  if (override && !game.user.isGM) return refuse("gm-only");
  const weapon = findWeapon(attacker, name);
  if (!weapon) return refuse("not-found", { name, actor: actor.name });
  if (!override && (attacker.has("noActions") || attacker.conditions.has("helpless")))
    return refuse("cannot-act", { name: actor.name });
  const targets = namedTargets(actor, options.targets);
  if (isRefusal(targets)) return targets;
  if (coupDeGrace && !targets[0]?.creature.tags.has("helpless")) return refuse("not-helpless");
  const aimed = aim(attacker, weapon, targets, options, retry);
  if (isRefusal(aimed)) return aimed;
  const { swings, riders } = aimed;
  const loaded = retry ? { made: swings, paid: undefined } : load(attacker, weapon, swings, override);
  if (isRefusal(loaded)) return loaded;
  if (!override && swings.some(({ line }) => line.outOfRange)) return refuse("out-of-range", { name: weapon.name });

  const { made, paid } = loaded;
  const { roll, rolls } = diceCup();
  const rolled = await rollSwings(made, { attacker, coupDeGrace, riders }, roll);
  const id = retry?.id ?? foundry.utils.randomID();
  const head = headFor(actor, { name: weapon.name, img: weapon.img, slug: weapon.system.slug });
  const bought = retry ? [retry.rider] : riders;
  const card = cardFor(head, {
    kind: "attack",
    id,
    time: retry ? undefined : { unit: full || coupDeGrace ? "full-round" : "standard", count: 1 },
    facts: [
      ...riderFacts(bought),
      ...(coupDeGrace ? [{ key: "coupDeGrace" }] : []),
      ...(override ? [{ key: "overruled" }] : []),
      ...(paid ? [{ key: "consumed", data: { count: paid.count ?? 1 } }] : []),
    ],
    ...rolled,
    swing: retry ? undefined : { weapon: weapon.id, ...shapeOf(options), bonus, ticked },
  });
  if (targets.length > 0) card.rows.push(...backlash(attacker, actor.img ?? "", card));
  const parts = made.flatMap(({ line }) => line.attack.parts);
  const entry = { ...head, paid, targets: card.rows.map(({ uuid }) => uuid) };
  const patch = { ...rollEntries(id, head, bought, usedUp(attacker, parts, true)), [id]: entry };
  return enact(actor, patch, card, { rolls });
}

/** Attacks with a weapon, by its slug or id. */
export const attack = async (actor: Actor.Implementation, name: string, options: AttackOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => swing(actor, name, options)));
