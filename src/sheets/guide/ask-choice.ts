import { t } from "../../platform/text.ts";
import type { Talent } from "../../rules/advance/slots.ts";
import { ask, pickedText } from "../dialogs/ask.ts";
import { sorted } from "../item/choices.ts";
import type { Names } from "../item/names.ts";
import { choiceText } from "./words.ts";

/** Asks which weapon, school or skill an entry is taken for. Undefined if that was cancelled. */
export async function askChoice({ name, system }: Talent, choices: readonly string[], names: Names) {
  const options = sorted(choices.map((value) => ({ value, label: choiceText(system.choiceKind, value, names) })));
  const label = t(`Item.Word.choiceKind.${system.choiceKind}`);
  const answers = await ask({
    title: name,
    ok: t("Guide.take"),
    questions: [{ kind: "list", name: "choice", label, options }],
  });
  return answers && pickedText(answers, "choice");
}
