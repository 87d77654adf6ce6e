import { skillTotal } from "../../creature/skills.ts";
import type { StatBlock } from "../stat-block.ts";
import type { Draft } from "./draft.ts";

/** A printed skill is ranks, as far as the creature can have them, and a racial bonus for the rest. */
export function settleSkills(draft: Draft, { skills, abilities }: StatBlock): void {
  const printed = Object.entries(skills);
  // Ranks in one skill give synergy to others, so a second round takes that back out of their ranks.
  for (let round = 0; round < 2; round++) {
    const creature = draft.derive();
    const most = abilities.int === null ? 0 : creature.level + 3;
    const ranks = printed.map(([key, bonus]) => {
      const wanted = (draft.system.skills[key]?.points.hd ?? 0) + bonus - skillTotal(creature, key).total;
      return [key, { points: { hd: Math.max(0, Math.min(most, wanted)) }, subject: "" }] as const;
    });
    draft.system.skills = Object.fromEntries(ranks);
  }
  const creature = draft.derive();
  const totals = printed.map(([key]) => skillTotal(creature, key).total);
  for (const [index, [key, bonus]] of printed.entries()) draft.settle(`skill.${key}`, bonus, totals[index] ?? bonus);
}
