import { creatureOf } from "../data/documents.ts";
import { iconPath } from "../platform/text.ts";
import { performAttack } from "../rules/action/attack.ts";
import { performFeint } from "../rules/action/feint.ts";
import type { Manner, Repeat } from "../rules/action/swings.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { attackOptions, type Weapon } from "../rules/weapons/options.ts";
import { applyAtOnce } from "./apply.ts";
import { actAs, type Result } from "./result.ts";
import { namedTargets, type TargetRef } from "./targets.ts";
import { takeTurn } from "./turn.ts";

export interface AttackOptions extends Manner {
  targets?: readonly TargetRef[];
}

/** The actor's weapon with this slug or id. */
export function findWeapon(actor: Actor.Implementation, name: string): Weapon | Refusal {
  const attacker = creatureOf(actor);
  const carried = attacker.items.filter((item) => item.type === "weapon");
  const weapon = [...attackOptions(attacker).map(({ item }) => item), ...carried].find(
    ({ id, system }) => id === name || system.slug === name,
  );
  return weapon ?? refuse("not-found", { name, actor: actor.name });
}

export async function swing(
  actor: Actor.Implementation,
  weapon: Weapon | Refusal,
  { targets: refs, ...manner }: AttackOptions,
  repeat?: Repeat & { id?: string },
): Promise<Result | Refusal> {
  if (manner.override && !game.user.isGM) return refuse("gm-only");
  if (isRefusal(weapon)) return weapon;
  const targets = namedTargets(actor, refs);
  if (isRefusal(targets)) return targets;
  const as = { name: weapon.name, img: weapon.img, slug: weapon.system.slug };
  return takeTurn(actor, { as, targets, id: repeat?.id }, (turn) => performAttack(turn, weapon, manner, repeat));
}

/** Attacks with a weapon, by its slug or id. */
export const attack = async (actor: Actor.Implementation, name: string, options: AttackOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => swing(actor, findWeapon(actor, name), options)));

export const feint = (actor: Actor.Implementation, options: Pick<AttackOptions, "targets"> = {}): Promise<Result> =>
  actAs(actor, async () => {
    const targets = namedTargets(actor, options.targets);
    const as = { name: "TOKENPOOL.Card.feint", img: iconPath("ui/feint"), slug: "feint" };
    return isRefusal(targets) ? targets : takeTurn(actor, { as, targets }, performFeint);
  });
