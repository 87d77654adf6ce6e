import * as v from "valibot";
import { t } from "../../platform/text.ts";
import { formula, type Modifier, modifierSchema } from "../../rules/vocabulary/basics.ts";
import { SKILLS } from "../../rules/vocabulary/skills.ts";
import { NUMBER_STATS } from "../../rules/vocabulary/stats.ts";
import { ABILITIES, BONUS_TYPES, ENERGIES } from "../../rules/vocabulary/terms.ts";
import { sorted } from "../item/choices.ts";
import { statText } from "../item/phrases.ts";
import { capitalised } from "../item/words.ts";
import { ask, pickedText } from "./ask.ts";

/** The plain numbers. Anything rarer, or conditional, is a buff, whose sheet has the whole vocabulary. */
const STATS = [
  ...NUMBER_STATS,
  ...Object.keys(SKILLS).map((skill) => `skill.${skill}`),
  ...ABILITIES.map((ability) => `check.${ability}`),
  ...ENERGIES.map((energy) => `resist.${energy}`),
];

/** Asks for a modifier of the user's own, or for changes to one. */
export async function askModifier(old: Modifier = { stat: "ac" }): Promise<Modifier | undefined> {
  const stats = [...new Set([...STATS, old.stat])].map((value) => ({
    value,
    label: capitalised(statText(value, new Map())),
  }));
  const types = BONUS_TYPES.map((value) => ({ value, label: t(`BonusType.${value}`) }));
  const answers = await ask({
    title: t("Dialog.modifier"),
    ok: t("Dialog.save"),
    questions: [
      { kind: "typed", name: "label", label: t("Sheet.name"), schema: v.optional(v.string()), value: old.label },
      { kind: "list", name: "stat", label: t("Dialog.stat"), options: sorted(stats), value: old.stat },
      { kind: "typed", name: "value", label: t("Dialog.value"), schema: formula, value: old.value ?? 1 },
      { kind: "list", name: "type", label: t("Dialog.type"), options: types, value: old.type },
      {
        kind: "typed",
        name: "note",
        label: t("Dialog.note"),
        schema: v.optional(v.string()),
        value: old.note,
        hint: t("Dialog.noteHint"),
      },
    ],
  });
  if (!answers) return undefined;
  const edited = { ...old, ...answers.typed, stat: pickedText(answers, "stat"), type: pickedText(answers, "type") };
  const given = Object.entries<unknown>(edited).filter(([, value]) => value !== undefined);
  return v.parse(modifierSchema, Object.fromEntries(given));
}
