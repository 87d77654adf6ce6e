import * as v from "valibot";
import { t } from "../../platform/text.ts";
import { SKILLS } from "../../rules/vocabulary/skills.ts";
import { slugOf } from "../../rules/vocabulary/typed.ts";
import { ask, pickedText } from "./ask.ts";

const FAMILIES = Object.keys(SKILLS).filter((key) => SKILLS[key]?.specialised);

/** Asks for a craft, art or profession. Resolves to the key that it is stored under, and its subject as typed. */
export async function askSkill(): Promise<{ key: string; subject: string } | undefined> {
  const options = FAMILIES.map((value) => ({ value, label: t(`Skill.${value}`) }));
  const schema = v.pipe(v.string(), v.nonEmpty());
  const answers = await ask({
    title: t("Sheet.addSkill"),
    ok: t("Dialog.add"),
    questions: [
      { kind: "typed", name: "subject", label: t("Dialog.subject"), schema, hint: t("Dialog.subjectHint") },
      { kind: "one", name: "family", label: t("Sheet.skill"), options },
    ],
  });
  if (!answers) return undefined;
  const subject = String(answers.typed["subject"]);
  // A subject in another script has no letters that a key could use.
  const slug = slugOf(subject) || foundry.utils.randomID().toLowerCase();
  return { key: `${pickedText(answers, "family") ?? ""}-${slug}`, subject };
}
