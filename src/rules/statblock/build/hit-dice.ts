import { sum } from "../../creature/stacking.ts";
import type { ActorSystem } from "../../vocabulary/actors.ts";
import { type CreatureType, SAVES } from "../../vocabulary/terms.ts";
import type { StatBlock } from "../stat-block.ts";
import type { Draft } from "./draft.ts";

type Pace = ActorSystem<"npc">["hitDice"]["bab"];

// prettier-ignore
const BY_TYPE: Record<CreatureType, [die: number, bab: Pace]> = {
  aberration: [8, "average"], animal: [8, "average"], construct: [10, "average"], dragon: [12, "good"],
  elemental: [8, "average"], fey: [6, "poor"], giant: [8, "average"], humanoid: [8, "average"],
  "magical-beast": [10, "good"], "monstrous-humanoid": [8, "good"], ooze: [10, "average"], outsider: [8, "good"],
  plant: [8, "average"], undead: [12, "poor"], vermin: [8, "average"],
};

/** The first of the choices that leaves the smallest gap. */
export function closest<Choice>(choices: readonly [Choice, ...Choice[]], gap: (choice: Choice) => number): Choice {
  let [best, least] = [choices[0], Infinity];
  for (const choice of choices) {
    const size = Math.abs(gap(choice));
    if (size < least) [best, least] = [choice, size];
    if (least === 0) break;
  }
  return best;
}

/** Class levels, and the Hit Dice that are left over as its own. A class keeps the die that was printed for it. */
export function addHitDice(draft: Draft, { hitDice, classes, creatureType }: StatBlock): void {
  let own = sum(hitDice.map(({ count }) => Math.ceil(count)));
  for (const [slug, levels] of Object.entries(classes)) {
    const item = levels <= own ? draft.find("class", slug) : undefined;
    if (!item) {
      draft.doubt("unknown", "classes", `${slug} ${levels}`);
      continue;
    }
    const hitDie = hitDice.findLast(({ count }) => count === levels)?.die ?? item.system.hitDie;
    Object.assign(draft.add(item).system, { levels, hitDie, tokenHitDie: 0 });
    own -= levels;
  }
  const [die, bab] = BY_TYPE[creatureType];
  Object.assign(draft.system.hitDice, { count: own, die: hitDice[0]?.die ?? die, bab });
}

/** A block doesn't say which of its saves are good, so they are the ones that come nearest to what it prints. */
export function fitProgressions(draft: Draft, { bab, saves }: StatBlock): void {
  const { hitDice } = draft.system;
  if (bab !== undefined) {
    hitDice.bab = closest([hitDice.bab, "good", "average", "poor"], (pace) => {
      hitDice.bab = pace;
      return bab - draft.derive().bab;
    });
    draft.settle("bab", bab, draft.derive().bab);
  }
  const savesAt = (pace: "poor" | "good") => {
    for (const save of SAVES) hitDice[save] = pace;
    return draft.derive().saves;
  };
  const derived = { poor: savesAt("poor"), good: savesAt("good") };
  for (const save of SAVES) {
    const printed = saves[save] ?? derived.poor[save].total;
    hitDice[save] = closest(["poor", "good"], (pace) => printed - derived[pace][save].total);
    draft.settle(save, printed, derived[hitDice[save]][save].total);
  }
}
