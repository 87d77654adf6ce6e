import type { Creature, Line, Situation } from "../creature/creature.ts";
import { builtIn } from "../creature/stacking.ts";
import {
  canBeThrown,
  equippedWeapons,
  isNatural,
  isRanged,
  isUnarmed,
  UNARMED_STRIKE,
  type Weapon,
} from "./options.ts";

/** One attack roll of a routine, before its numbers are worked out. */
export interface Swing {
  weapon: Weapon;
  tags: string[];
  /** With the far end of a double weapon. */
  otherEnd?: boolean;
  /** For its place in the routine. */
  penalties: Line[];
}

const MOST_ITERATIVES = 4;

const times = <Value>(count: number, make: (index: number) => Value) =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

const isSecondary = (weapon: Weapon) => isNatural(weapon) && weapon.system.grip === "secondary";
const isDouble = ({ system }: Weapon) => system.otherDamage !== 0 && system.otherDamage !== "0";
const isOffHand = (weapon: Weapon) => weapon.system.grip === "off" && !isNatural(weapon) && !isDouble(weapon);

function handsTag(weapon: Weapon, thrown: boolean): string[] {
  const { hands, grip } = weapon.system;
  if (hands === "ranged") return [];
  if (hands === "light" || isNatural(weapon)) return ["light"];
  return !thrown && (hands === "two-handed" || grip === "both") ? ["two-handed"] : ["one-handed"];
}

function swingWith(creature: Creature, weapon: Weapon, throwing: boolean, more: string[]): Swing {
  const { slug, base, properties } = weapon.system;
  const thrown = canBeThrown(weapon) && (throwing || isRanged(weapon));
  const tags = [
    ...(thrown ? ["ranged", "thrown"] : isRanged(weapon) ? ["ranged", "projectile"] : ["melee"]),
    isUnarmed(weapon) ? "unarmed" : isNatural(weapon) ? "natural" : "manufactured",
    ...new Set([base, slug].filter(Boolean).map((name) => `weapon:${name}`)),
    ...handsTag(weapon, thrown),
    ...properties.filter((property) => property === "touch" || property === "reach"),
    ...(weapon.id === (equippedWeapons(creature)[0] ?? UNARMED_STRIKE).id ? ["main-weapon"] : []),
    ...(isSecondary(weapon) ? ["secondary"] : []),
    ...(isOffHand(weapon) ? ["off-hand"] : []),
    ...more,
  ];
  return { weapon, tags, penalties: builtIn("Secondary", isSecondary(weapon) ? -5 : 0) };
}

const penalised = (swing: Swing, name: string, value: number): Swing => ({
  ...swing,
  penalties: [...swing.penalties, ...builtIn(name, value)],
});

/** The swing as often as its weapon's count and any `extra`, then `later` more, each 5 worse than the last. */
function repeated(creature: Creature, swing: Swing, extra: number, later: number): Swing[] {
  const { count, properties } = swing.weapon.system;
  // A creature's stat block says how fast it throws. A character has to draw each weapon.
  const drawn = swing.tags.includes("thrown") && "xp" in creature.stored;
  const slow = drawn || properties.includes("slow-reload");
  if (slow && !creature.has("quickReload", { tags: swing.tags, weapon: swing.weapon.id })) return [swing];
  return [...times(count + extra, () => swing), ...times(later, (i) => penalised(swing, "Iterative", -5 * (i + 1)))];
}

/** A double weapon strikes with both ends if its grip says so, or if its wielder has trained for it. */
function usesBothEnds(creature: Creature, { weapon, tags }: Swing): boolean {
  const { grip } = weapon.system;
  if (!isDouble(weapon) || !tags.includes("melee") || grip === "both") return false;
  const bonus = (more: string[]) => creature.stat("attack", { tags: [...tags, "off-hand", ...more] }).total;
  return grip === "off" || bonus(["two-weapons"]) > bonus([]);
}

/** The main and off-hand swings of fighting with two weapons, if it does. */
function bothHands(creature: Creature, main: Swing): [Swing, Swing] | undefined {
  if (usesBothEnds(creature, main)) {
    const tags = main.tags.filter((tag) => tag !== "two-handed" && tag !== "one-handed");
    return [
      { ...main, tags: [...tags, "one-handed"] },
      { ...main, tags: [...tags, "light", "off-hand"], otherEnd: true },
    ];
  }
  if (["two-handed", "projectile", "natural", "off-hand"].some((tag) => main.tags.includes(tag))) return undefined;
  const thrown = main.tags.includes("thrown");
  const off = equippedWeapons(creature).find((other) => isOffHand(other) && (!thrown || canBeThrown(other)));
  return off && [main, swingWith(creature, off, thrown, ["full-attack"])];
}

/** A full attack that is asked of an off-hand or secondary weapon starts with the main one. */
function leader(creature: Creature, weapon: Weapon, thrown: boolean): Weapon {
  const melee = equippedWeapons(creature).filter((other) => !isRanged(other));
  if (thrown || isRanged(weapon)) return weapon;
  if (isSecondary(weapon)) return melee.find((other) => isNatural(other) && !isSecondary(other)) ?? weapon;
  if (!isOffHand(weapon)) return weapon;
  const inOneHand = (other: Weapon) => !handsTag(other, false).includes("two-handed");
  return melee.find((other) => !isNatural(other) && !isOffHand(other) && inOneHand(other)) ?? weapon;
}

export const singleAttack = (creature: Creature, weapon: Weapon, thrown: boolean): Swing[] => [
  swingWith(creature, weapon, thrown, []),
];

/** `foes` matters only to a whirlwind, which is one swing at each of them and nothing more. */
export function fullAttack(
  creature: Creature,
  chosen: Weapon,
  thrown: boolean,
  situation: Situation,
  foes = 1,
): Swing[] {
  const weapon = leader(creature, chosen, thrown);
  const first = swingWith(creature, weapon, thrown, ["full-attack"]);
  if (creature.has("whirlwind", { tags: first.tags })) return times(Math.max(1, foes), () => first);
  const count = (stat: "extraAttack" | "offHandAttack", swing: Swing) =>
    creature.stat(stat, { ...situation, tags: swing.tags, weapon: swing.weapon.id }).total;
  const iteratives = first.tags.includes("natural") ? 0 : Math.min(MOST_ITERATIVES, Math.ceil(creature.bab / 5)) - 1;

  const pair = bothHands(creature, first);
  const relief = pair?.[1].tags.includes("light") ? 2 : 0;
  const [main = first, off] = (pair ?? []).map((swing, hand) =>
    penalised({ ...swing, tags: [...swing.tags, "two-weapons"] }, "TwoWeapons", (hand === 0 ? -6 : -10) + relief),
  );

  // Beside a weapon in hand, only the secondary natural weapons are free to strike.
  const joins = (other: Weapon) =>
    other.id !== weapon.id &&
    isNatural(other) &&
    !isRanged(other) &&
    !isUnarmed(other) &&
    (isSecondary(other) || first.tags.includes("natural"));
  const natural = (first.tags.includes("melee") ? equippedWeapons(creature).filter(joins) : [])
    .toSorted((a, b) => Number(isSecondary(a)) - Number(isSecondary(b)))
    .flatMap((other) => repeated(creature, swingWith(creature, other, false, ["full-attack"]), 0, 0));

  return [
    ...repeated(creature, main, count("extraAttack", main), iteratives),
    ...(off ? repeated(creature, off, 0, count("offHandAttack", off)) : []),
    ...natural,
  ];
}
