import { speeds } from "../../creature/movement.ts";
import { MOVEMENTS } from "../../vocabulary/terms.ts";
import type { StatBlock } from "../stat-block.ts";
import { AS_PRINTED, type Draft } from "./draft.ts";
import { closest } from "./hit-dice.ts";

/** Printed speeds are those in armor and with a class's gifts, so the creature's own are those that lead to them. */
export function settleSpeeds(draft: Draft, { speed }: StatBlock): void {
  const derived = () => speeds(draft.derive());
  const near = (feet: number): [number, ...number[]] => [
    feet,
    ...[-10, 10, 20, 30, 40].map((step) => Math.max(5, feet + step)),
  ];
  const { system } = draft;
  const { land = 0, base = land } = speed;
  if (Object.keys(speed).length === 0) return;

  system.landSpeed = base;
  if (base === land && derived().land.total < land) draft.modify({ stat: "unslowed", label: AS_PRINTED });
  system.landSpeed = closest(near(base), (feet) => ((system.landSpeed = feet), land - derived().land.total));

  for (const mode of MOVEMENTS) {
    const printed = speed[mode];
    if (!printed) continue;
    const modifier = { stat: `speed.${mode}`, value: printed, label: AS_PRINTED };
    draft.modify(modifier);
    modifier.value = closest(
      near(printed),
      (feet) => ((modifier.value = feet), printed - (derived()[mode]?.total ?? 0)),
    );
  }
}
