import { type Size, SIZES } from "../vocabulary/terms.ts";

interface SizeFacts {
  /** On attack rolls and Armor Class. */
  modifier: number;
  /** Carrying capacity on two legs and on four, against a Medium biped's. */
  biped: number;
  quadruped: number;
  /** The weight of its arms and armor, against a Medium creature's. */
  gear: number;
  /** A construct's bonus hit points. */
  bulk: number;
}

export const SIZE_FACTS: Record<Size, SizeFacts> = {
  fine: { modifier: 8, biped: 1 / 8, quadruped: 1 / 4, gear: 0.1, bulk: 0 },
  diminutive: { modifier: 4, biped: 1 / 4, quadruped: 1 / 2, gear: 0.1, bulk: 0 },
  tiny: { modifier: 2, biped: 1 / 2, quadruped: 3 / 4, gear: 0.1, bulk: 0 },
  small: { modifier: 1, biped: 3 / 4, quadruped: 1, gear: 0.5, bulk: 10 },
  medium: { modifier: 0, biped: 1, quadruped: 1.5, gear: 1, bulk: 20 },
  large: { modifier: -1, biped: 2, quadruped: 3, gear: 2, bulk: 30 },
  huge: { modifier: -2, biped: 4, quadruped: 6, gear: 5, bulk: 40 },
  gargantuan: { modifier: -4, biped: 8, quadruped: 12, gear: 8, bulk: 60 },
  colossal: { modifier: -8, biped: 16, quadruped: 24, gear: 12, bulk: 80 },
};

/** How many categories larger it is than `from`. */
export const sizeSteps = (size: Size, from: Size = "medium"): number => SIZES.indexOf(size) - SIZES.indexOf(from);

export const resize = (size: Size, steps: number): Size =>
  SIZES[SIZES.indexOf(size) + steps] ?? (steps < 0 ? "fine" : "colossal");
