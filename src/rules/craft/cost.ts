import { COPPER, inCopper, type Means } from "../creature/means.ts";

/** What making a magic item takes. */
export interface Cost extends Means {
  days: number;
}

/** A base price, and the gold and experience that are paid on top of what follows from it. */
export interface Price {
  base: number;
  gp?: number;
  xp?: number;
}

const GP_PER_XP_SPENT = 25;
const GP_PER_DAY = 1000;

/** Each of `quantity` is a work of its own. Part of a point or of a day counts whole. */
export function costOf({ base, gp = 0, xp = 0 }: Price, quantity = 1): Cost {
  return {
    gp: (quantity * inCopper(base / 2 + gp)) / COPPER.gp,
    xp: quantity * (Math.ceil(base / GP_PER_XP_SPENT) + xp),
    days: quantity * Math.max(1, Math.ceil(base / GP_PER_DAY)),
  };
}
