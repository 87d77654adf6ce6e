import { isNpc } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { baseAttack, hitDiceOf } from "../creature/hit-dice.ts";
import { skillRanks } from "../creature/ranks.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import { baseSave, type Master } from "./bond.ts";

/** A familiar's abilities by slug, and its master's level from which it has each. */
export const FAMILIAR_ABILITIES: Readonly<Record<string, number>> = {
  "familiar-bond": 1,
  "deliver-touch-spells": 3,
  "speak-with-master": 5,
  "speak-with-its-kind": 7,
  "scry-on-familiar": 13,
};

/** Only an ordinary animal learns to speak with its kind: an improved familiar does not. */
export function abilitiesAt(stored: ActorSystem, classLevel: number): string[] {
  const isAnimal = isNpc(stored) && stored.creatureType === "animal";
  return Object.entries(FAMILIAR_ABILITIES).flatMap(([slug, from]) =>
    classLevel >= from && (isAnimal || slug !== "speak-with-its-kind") ? slug : [],
  );
}

export const NO_MASTER: Master = { classLevel: 0, level: 0, hp: 0, bab: 0, fort: 0, ref: 0, will: 0 };

/** The figures of a master that its familiar follows. */
export function asMaster(master: Creature): Master {
  const dice = hitDiceOf(master, master.rules);
  return {
    classLevel: Math.max(1, master.stat("familiarLevel").total),
    level: master.level,
    hp: Math.max(0, master.hp.max),
    bab: baseAttack(dice),
    fort: baseSave(dice, "fort"),
    ref: baseSave(dice, "ref"),
    will: baseSave(dice, "will"),
  };
}

/** Like any points from outside a creature's own classes, those lent by a master buy half a rank each. */
const POINTS_PER_RANK = 2;

/** The changes to a familiar's skills that give it its master's ranks, wherever those are better than its own. */
export function lentSkills({ skills }: ActorSystem, master: Creature | undefined): ActorSystem["skills"] {
  const keys = new Set([...Object.keys(skills), ...Object.keys(master?.stored.skills ?? {})]);
  const changes = [...keys].flatMap((key) => {
    const { hd = 0, master: lent = 0 } = skills[key]?.points ?? {};
    const due = POINTS_PER_RANK * Math.max(0, (master ? skillRanks(master, key) : 0) - hd);
    const subject = skills[key]?.subject ?? master?.stored.skills[key]?.subject ?? "";
    return due === lent ? [] : [[key, { points: { master: due }, subject }] as const];
  });
  return Object.fromEntries(changes);
}
