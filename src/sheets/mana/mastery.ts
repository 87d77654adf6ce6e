import { masterSpells } from "../../actions/master-spells.ts";
import { creatureOf } from "../../data/documents.ts";
import { counted, t } from "../../platform/text.ts";
import { masterable, masteryFeats, masteryLimit } from "../../rules/mana/mastery.ts";
import { ask, pickedText, type Question } from "../dialogs/ask.ts";
import { report } from "../dialogs/report.ts";
import { sorted } from "../item/choices.ts";
import { loadNames, nameOf } from "../item/names.ts";

/** Asks which spells one Spell Mastery feat names: a list for each that it allows. */
export async function askMastery(actor: Actor.Implementation, id: string): Promise<void> {
  const names = await loadNames();
  const creature = creatureOf(actor);
  const feat = masteryFeats(creature).find((each) => each.id === id);
  if (!feat) return;
  const { mastered } = feat.system;
  const spells = new Map([
    ...mastered.map((slug) => [slug, nameOf(slug, names)] as const),
    ...masterable(creature, feat).map(({ name, system }) => [system.slug, name] as const),
  ]);
  const options = [
    { value: "", label: t("Mana.Prepare.empty") },
    ...sorted([...spells].map(([value, label]) => ({ value, label }))),
  ];
  const questions = Array.from({ length: masteryLimit(creature, feat) }, (_, i): Question => {
    return {
      kind: "list",
      name: `spell-${i}`,
      label: t("Mana.Mastery.spell", { number: i + 1 }),
      options,
      value: mastered[i],
    };
  });
  const text = counted("Mana.Mastery.hint", questions.length);
  const answers = await ask({ title: feat.name, ok: t("Mana.Mastery.master"), text, questions });
  if (!answers) return;
  const slugs = questions.flatMap(({ name }) => pickedText(answers, name) || []);
  report(await masterSpells(actor, slugs, { feat: id }));
}
