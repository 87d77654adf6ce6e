import type { Creature } from "../../creature/creature.ts";
import { type AttackLine, attackLines } from "../../weapons/attack-lines.ts";
import { canBeThrown, equippedWeapons, isNatural, isRanged } from "../../weapons/options.ts";
import type { Draft } from "./draft.ts";
import { closest } from "./hit-dice.ts";
import type { Armed, Arsenal } from "./weapons.ts";

/** A printed attack, and the routine that it is part of if it is part of a full attack. */
export interface Use extends Armed {
  routine?: Armed[];
}

export const usesOf = ({ single, routines }: Arsenal): Use[] => [
  ...single,
  ...routines.flatMap((routine) => routine.map((armed) => ({ ...armed, routine }))),
];

/** The rolls that the creature makes with the weapon, when it is used as printed. */
export function linesOf(creature: Creature, { printed, weapon, routine }: Use): AttackLine[] {
  const thrown = !!printed.ranged && canBeThrown(weapon);
  for (const leader of routine?.[0] ? [routine[0].weapon, weapon] : []) {
    const lines = attackLines(creature, leader, { full: true, thrown }).filter((line) => line.weapon.id === weapon.id);
    if (lines.length > 0) return lines;
  }
  return attackLines(creature, weapon, { thrown });
}

const damageGap = (use: Use, [line]: AttackLine[]) =>
  use.printed.dice === undefined ? 0 : (use.printed.flat ?? 0) - (line?.damage.total ?? 0);

/** How much Strength a weapon adds is not printed, so it is the share that comes nearest to its damage. */
function fitStrength(creature: Creature, use: Use): void {
  const { system } = use.weapon;
  const gap = () => damageGap(use, linesOf(creature, { ...use, routine: undefined }));
  if (system.hands === "one-handed" && system.grip === "auto" && !use.printed.ranged) {
    system.grip = closest(["auto", "both"], (grip) => ((system.grip = grip), gap()));
  }
  if (system.ammunition) return;
  const alone = isNatural(use.weapon) && !isRanged(use.weapon) && equippedWeapons(creature).length === 1;
  const usual = use.printed.touch ? "none" : alone && system.count === 1 ? "one-and-a-half" : system.strength;
  system.strength = closest([usual, "full", "one-and-a-half", "half", "none"], (strength) => {
    system.strength = strength;
    return gap();
  });
}

/** A feat may have doubled the threat range already, and a javelin is thrown once however skilled the thrower. */
function fitWeapon(creature: Creature, use: Use): void {
  const { system } = use.weapon;
  const { threat = 20, bonus } = use.printed;
  system.threat = closest([system.threat, threat, Math.ceil((threat + 21) / 2)], (choice) => {
    system.threat = choice;
    return threat - (linesOf(creature, { ...use, routine: undefined })[0]?.threat ?? threat);
  });
  if (!isNatural(use.weapon) && bonus.length === 1 && system.count === 1 && linesOf(creature, use).length > 1) {
    system.properties = [...system.properties, "slow-reload"];
  }
  fitStrength(creature, use);
}

/** Tags that hold for this weapon alone, used in this way. */
function onlyFor({ weapon, printed }: Use, all: Use[]): string[] {
  const { slug } = weapon.system;
  const kin = all.filter((other) => other.weapon.system.base === slug && other.weapon !== weapon);
  const bothWays = all.some((other) => other.weapon === weapon && !other.printed.ranged !== !printed.ranged);
  return [
    `weapon:${slug}`,
    ...new Set(kin.map((other) => `!weapon:${other.weapon.system.slug}`)),
    ...(bothWays ? [printed.ranged ? "ranged" : "melee"] : []),
  ];
}

/** Makes each weapon's attack bonus and damage those that were printed, alone and in a full attack. */
export function settleAttacks(draft: Draft, arsenal: Arsenal): void {
  // A weapon that is in several routines is fitted to one that it leads.
  const rank = ({ routine, weapon }: Use) => (routine?.[0]?.weapon === weapon ? 0 : routine ? 1 : 2);
  const uses = usesOf(arsenal).toSorted((a, b) => rank(a) - rank(b));
  const creature = draft.derive();
  for (const use of uses) if (uses.find(({ weapon }) => weapon === use.weapon) === use) fitWeapon(creature, use);

  const ways = new Map<string, Use[]>();
  for (const use of uses) {
    const key = onlyFor(use, uses).join();
    ways.set(key, [...(ways.get(key) ?? []), use]);
  }
  const gaps = [...ways].flatMap(([key, alike]) => {
    const [full, single] = [alike.find((use) => use.routine), alike.find((use) => !use.routine)];
    const gapsOf = (use: Use | undefined) => {
      const lines = use ? linesOf(creature, use) : [];
      return (
        use && { attack: (use.printed.bonus[0] ?? 0) - (lines[0]?.attack.total ?? 0), damage: damageGap(use, lines) }
      );
    };
    const [inFull, alone] = [gapsOf(full), gapsOf(single)];
    const when = key.split(",");
    const swings = full?.weapon.system.grip === "off" ? full.printed.bonus.length - 1 : 0;
    const lacking = full && swings > 0 ? swings + full.weapon.system.count - linesOf(creature, full).length : 0;
    // Two weapons are at a penalty only when they are used together.
    const paired = full?.routine?.some(({ weapon }) => weapon.system.grip === "off") && !isNatural(full.weapon);
    // Printed dice already count Improved Natural Attack.
    const tags = alike.flatMap((use) => linesOf(creature, use)[0]?.tags ?? []);
    return [
      { stat: "weaponStep", value: -creature.stat("weaponStep", { tags }).total, when },
      { stat: "offHandAttack", value: Math.max(0, lacking), when },
      ...(["attack", "damage"] as const).flatMap((stat) => {
        const always = alone?.[stat] ?? (paired && stat === "attack" ? 0 : (inFull?.[stat] ?? 0));
        const more = (inFull?.[stat] ?? always) - always;
        return [
          { stat, value: always, when },
          { stat, value: more, when: [...when, "full-attack"] },
        ];
      }),
    ];
  });
  for (const { stat, value, when } of gaps) draft.settle(stat, value, 0, { when });
}
