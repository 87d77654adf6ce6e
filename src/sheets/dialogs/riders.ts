import { t } from "../../platform/text.ts";
import type { Rider } from "../../rules/action/riders.ts";
import { type Answers, type Option, pickedNumber, type Question } from "./ask.ts";

export const amountOptions = (min: number, max: number, chip: boolean): Option[] =>
  Array.from({ length: max - min + 1 }, (_, i) => ({ value: min + i, label: String(min + i), chip }));

/** How much to spend on each power that could ride on a roll. None is the first answer. */
export const riderQuestions = (riders: readonly Rider[]): Question[] =>
  riders
    .filter(({ min, max }) => max >= min)
    .map(({ usable, action, min, max }) => ({
      kind: "one",
      name: `rider-${usable.id}`,
      label: action.name ?? usable.name,
      options: [
        { value: 0, label: t("Dialog.none") },
        ...(action.cost?.variable || action.cost?.by === "tokens"
          ? amountOptions(min, max, action.cost.by === "tokens")
          : [{ value: min, label: t("Dialog.use") }]),
      ],
    }));

export const pickedRiders = (answers: Answers, riders: readonly Rider[]): Record<string, number> =>
  Object.fromEntries(riders.map(({ usable }) => [usable.id, pickedNumber(answers, `rider-${usable.id}`) ?? 0]));
