import type { Creature } from "../creature/creature.ts";

const STEPS = ["full-round", "standard", "move", "swift"] as const;

/** The action that recovering a token takes. Each feat of the chain makes it one step quicker. */
export const recoveryAction = (creature: Creature): (typeof STEPS)[number] =>
  STEPS[Math.max(0, creature.stat("recovery").total)] ?? "swift";
