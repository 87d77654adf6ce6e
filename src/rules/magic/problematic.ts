import type { Action } from "../vocabulary/action.ts";

/** Whether an action can restore hit points, at once or by fast healing. One that the GM resolves says so by a trait. */
export const restoresHitPoints = ({ effects = [], traits = [] }: Action): boolean =>
  traits.includes("restorative") ||
  effects.some(
    (effect) =>
      effect.kind === "heal" ||
      effect.kind === "revive" ||
      (effect.kind === "lasting" && effect.modifiers?.some(({ stat }) => /^(fastHealing|regeneration\.)/.test(stat))),
  );

/**
 * Whether the GM has declared it problematic, by its slug or by kind. A kind is a school, subschool or descriptor,
 * except that `kind:healing` is whatever restores hit points.
 */
export const isProblematic = (
  declared: readonly string[],
  slug: string,
  traits: readonly string[],
  action: Action,
): boolean =>
  declared.some((name) =>
    name === "kind:healing"
      ? restoresHitPoints(action)
      : name === slug || traits.some((trait) => name === `kind:${trait}`),
  );
