import { t } from "../../platform/text.ts";
import { repertoiresOf } from "../../rules/advance/learnable.ts";
import { openChoices } from "../../rules/advance/open-choices.ts";
import { classesOf } from "../../rules/creature/body.ts";
import { sum } from "../../rules/creature/stacking.ts";
import { dotted } from "../actor/views/words.ts";
import type { Session, Step } from "./session.ts";
import { STEP_IDS, STEP_OF, type StepId } from "./step-ids.ts";
import { feats } from "./steps/feats.ts";
import { gear } from "./steps/gear.ts";
import { levels } from "./steps/levels.ts";
import { race } from "./steps/race.ts";
import { review } from "./steps/review.ts";
import { pointsLeft, scores } from "./steps/scores.ts";
import { skills } from "./steps/skills.ts";
import { spells } from "./steps/spells.ts";

export const STEPS: Record<StepId, Step> = { race, scores, levels, skills, feats, spells, gear, review };

export const templateOf = (name: string): string => `systems/token-pool/templates/guide/${name}.hbs`;

/** The pages that this draft has a use for. */
export function stepsOf({ draft, kept, isCreating }: Session): StepId[] {
  const wanted: Record<StepId, boolean> = {
    race: isCreating || !kept.items.some(({ type }) => type === "race"),
    scores: isCreating,
    levels: true,
    skills: draft.level > 0,
    feats: draft.level > 0,
    spells: repertoiresOf(draft).length > 0,
    gear: isCreating && draft.level > 0,
    review: true,
  };
  return STEP_IDS.filter((id) => wanted[id]);
}

/** What the guide's template is given: the banner, the list of pages, and the page on show. */
export async function contextOf(session: Session): Promise<object> {
  const ids = stepsOf(session);
  if (!ids.includes(session.step)) session.turnTo("levels");
  const { draft, step, actor } = session;
  const { hp, ac, pool, items } = draft;
  const open = openChoices(draft);
  const classes = classesOf(draft).map(({ name, system }) => `${name} ${system.levels}`);
  const index = ids.indexOf(step);
  return {
    name: session.name ?? draft.name,
    img: actor.img,
    summary: dotted(items.find(({ type }) => type === "race")?.name, classes.join(" / "), t(`Rules.${draft.rules}`)),
    figures: Object.entries({ hp: hp.max, ac: ac.total, pool: pool.max, rate: pool.rate })
      .filter(([, value]) => value > 0)
      .map(([id, value]) => ({ id, name: t(`Guide.Figure.${id}`), value })),
    steps: ids.map((id) => ({
      id,
      name: t(`Guide.Step.${id}`),
      open:
        id === "scores"
          ? Math.max(0, pointsLeft(session))
          : sum(open.map(({ kind, count }) => (STEP_OF[kind] === id ? count : 0))),
      active: id === step,
    })),
    step,
    title: t(`Guide.Step.${step}`),
    lead: t(`Guide.Lead.${step}`),
    template: templateOf(step),
    previous: ids[index - 1],
    next: ids[index + 1],
    page: await STEPS[step].view(session),
  };
}
