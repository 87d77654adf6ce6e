import { signed, t } from "../../../platform/text.ts";
import { faultsOf } from "../../../rules/advance/faults.ts";
import { openChoices } from "../../../rules/advance/open-choices.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { ABILITIES, SAVES } from "../../../rules/vocabulary/terms.ts";
import { loadNames } from "../../item/names.ts";
import type { Step } from "../session.ts";
import { STEP_OF } from "../step-ids.ts";
import { coinText, faultText, openText, titleOf } from "../words.ts";
import { purseOf } from "./gear.ts";

const figuresOf = ({ level, hp, bab, saves, abilities }: Creature): [string, string][] => [
  ...ABILITIES.map((key): [string, string] => [t(`Ability.${key}`), String(abilities[key].lasting ?? "—")]),
  [t("Guide.Figure.level"), String(level)],
  [t("Guide.Figure.hp"), String(hp.max)],
  [t("Guide.Figure.bab"), signed(bab)],
  ...SAVES.map((key): [string, string] => [t(`Save.${key}`), signed(saves[key].total)]),
];

export const review: Step = {
  async view(session) {
    const { draft, start, catalogue } = session;
    const [names, weapons] = await Promise.all([loadNames(), catalogue.all("weapon")]);
    const before = new Map(start.level > 0 ? figuresOf(start) : []);
    const only = (a: Creature, b: Creature) =>
      a.items
        .filter(({ id }) => !b.items.some((item) => item.id === id))
        .map((item) => ({ name: titleOf(item, names), img: item.img }));
    const owed = purseOf(session) < 0 ? [t("Guide.Fault.debt", { sum: coinText(-purseOf(session)) })] : [];
    return {
      figures: figuresOf(draft).map(([name, value]) => ({
        name,
        value,
        was: before.get(name) !== value && before.get(name),
      })),
      open: openChoices(draft).map((choice) => ({ text: openText(choice), step: STEP_OF[choice.kind] })),
      faults: [...faultsOf(draft, weapons).map((fault) => faultText(fault, names)), ...owed],
      lists: [
        { id: "gained", name: t("Guide.gained"), items: only(draft, start) },
        { id: "lost", name: t("Guide.lost"), items: only(start, draft) },
      ].filter(({ items }) => items.length > 0),
    };
  },
  commands: {},
};
