import { creatureOf } from "../../data/documents.ts";
import { label, t } from "../../platform/text.ts";
import { skillList } from "../../rules/creature/skills.ts";
import { ABILITIES, SAVES } from "../../rules/vocabulary/terms.ts";
import { byName } from "../actor/views/words.ts";

/** What these actors can be asked to roll, in groups. Each `id` is one that `rollCheck` takes. */
export function checkChoices(actors: readonly Actor.Implementation[]) {
  const skills = new Map(
    actors
      .flatMap((actor) => skillList(creatureOf(actor)))
      .map(({ key, subject, label: skill }) => {
        const name = label(skill);
        return [key, { id: `skill.${key}`, name: subject ? `${name} (${subject})` : name }];
      }),
  );
  return [
    { name: t("Party.saves"), options: SAVES.map((id) => ({ id, name: t(`Save.${id}`) })) },
    { name: t("Party.skills"), options: [...skills.values()].toSorted(byName) },
    {
      name: t("Party.checks"),
      options: [
        { id: "initiative", name: t("Card.initiative") },
        ...ABILITIES.map((id) => ({ id, name: t(`Ability.${id}`) })),
      ],
    },
  ];
}
