import type { OpenChoice } from "../../rules/advance/open-choices.ts";

export const STEP_IDS = ["race", "scores", "levels", "skills", "feats", "spells", "gear", "review"] as const;
export type StepId = (typeof STEP_IDS)[number];

/** Where each kind of choice is made. */
export const STEP_OF: Record<OpenChoice["kind"], StepId> = {
  race: "race",
  class: "levels",
  increase: "levels",
  classSkills: "skills",
  skills: "skills",
  feat: "feats",
  fighter: "feats",
  wizard: "feats",
  domain: "feats",
  pick: "feats",
  barred: "spells",
  spells: "spells",
};
