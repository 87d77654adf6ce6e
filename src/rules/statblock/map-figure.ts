import type { Creature } from "../creature/creature.ts";
import type { Size } from "../vocabulary/terms.ts";

/** The side of a creature's space, in feet. None is drawn smaller than half a square. */
// prettier-ignore
const SPACES: Record<Size, number> = {
  fine: 2.5, diminutive: 2.5, tiny: 2.5, small: 5, medium: 5, large: 10, huge: 15, gargantuan: 20, colossal: 30,
};

const SQUARE = 5;

/** A creature's size on the map and how far it sees without light, in the fields of a prototype figure. */
export function mapFigure(creature: Creature, space = SPACES[creature.size]) {
  const side = Math.max(0.5, Math.round((2 * space) / SQUARE) / 2);
  const range = Math.max(creature.stat("sense.darkvision").total, creature.stat("sense.blindsight").total);
  return { width: side, height: side, sight: { enabled: true, range, visionMode: range > 0 ? "darkvision" : "basic" } };
}
