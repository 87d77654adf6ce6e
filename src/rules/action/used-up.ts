import type { Creature, Part } from "../creature/creature.ts";

/** The keys of the running effects that a roll uses up: those it drew on once, and those that an attack breaks. */
export function usedUp({ standing }: Creature, parts: readonly Part[], attacked = false): string[] {
  return standing.running.flatMap(({ key, entry }) => {
    const drawnOn = parts.some((part) => part.entry === key && part.state === "counted");
    return entry.lasting?.some(({ until }) => (until === "used" && drawnOn) || (until === "attack" && attacked))
      ? [key]
      : [];
  });
}
