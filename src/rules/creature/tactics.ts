import type { Modifier } from "../vocabulary/basics.ts";

// prettier-ignore
export const TACTICS = [
  "charging", "flanking", "fighting-defensively", "total-defense", "into-melee", "higher-ground", "nonlethal", "cover",
  "improved-cover", "concealment", "total-concealment", "lethal", "mounted", "running", "counterspell", "no-pouch",
] as const;
export type Tactic = (typeof TACTICS)[number];

/** The group of both kinds of cover, which some attacks ignore. */
export const COVER = "cover";

/** What each tactic gives while it is switched on. A `tumbler` has 5 ranks in Tumble, and dodges better. */
export function tacticModifiers(tumbler: boolean): Record<Tactic, Modifier[]> {
  return {
    charging: [
      { stat: "attack", value: 2, when: ["melee"] },
      { stat: "ac", value: -2 },
    ],
    flanking: [{ stat: "attack", value: 2, when: ["melee"] }],
    "fighting-defensively": [
      { stat: "attack", value: -4 },
      { stat: "ac", value: tumbler ? 3 : 2, type: "dodge", when: ["!toggle:total-defense"] },
    ],
    "total-defense": [{ stat: "ac", value: tumbler ? 6 : 4, type: "dodge" }],
    "into-melee": [{ stat: "attack", value: -4, when: ["ranged"] }],
    "higher-ground": [{ stat: "attack", value: 1, when: ["melee"] }],
    // Their penalty depends on the weapon, so the attack adds it.
    nonlethal: [],
    lethal: [],
    // Only a lance and the riding feats ask about it.
    mounted: [],
    running: [{ stat: "running" }],
    // It turns the next spell into a counterspell.
    counterspell: [],
    "no-pouch": [{ stat: "noMaterials" }],
    cover: [
      { stat: "ac", value: 4 },
      { stat: "ref", value: 2 },
    ],
    "improved-cover": [
      { stat: "ac", value: 8 },
      { stat: "ref", value: 4 },
      { stat: "skill.hide", value: 10 },
      { stat: "improvedEvasion" },
    ],
    concealment: [{ stat: "missChance", value: 20 }],
    "total-concealment": [{ stat: "missChance", value: 50 }],
  };
}
