import { counted, signed, t } from "../../../platform/text.ts";
import { faultsOf } from "../../../rules/advance/faults.ts";
import { highestSpellLevel, learnersOf } from "../../../rules/advance/learnable.ts";
import { openChoices } from "../../../rules/advance/open-choices.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { ABILITIES, SAVES } from "../../../rules/vocabulary/terms.ts";
import { loadNames } from "../../item/names.ts";
import type { Session, Step } from "../session.ts";
import { STEP_OF } from "../step-ids.ts";
import { coinText, faultText, openText, titleOf } from "../words.ts";
import { purseOf } from "./gear.ts";
import { pointsLeft } from "./scores.ts";
import { SCORE_FLOOR } from "./spells.ts";

const figuresOf = ({ level, hp, bab, saves, abilities }: Creature): [string, string][] => [
  ...ABILITIES.map((key): [string, string] => [t(`Ability.${key}`), String(abilities[key].lasting ?? "—")]),
  [t("Guide.Figure.level"), String(level)],
  [t("Guide.Figure.hp"), String(hp.max)],
  [t("Guide.Figure.bab"), signed(bab)],
  ...SAVES.map((key): [string, string] => [t(`Save.${key}`), signed(saves[key].total)]),
];

/** What breaks no rule, but a new player would regret. */
function warningsOf(session: Session): string[] {
  const { draft, isCreating } = session;
  const unspent = isCreating ? pointsLeft(session) : 0;
  const weak = learnersOf(draft).flatMap((caster) => {
    const level = highestSpellLevel(draft, caster);
    const needed = SCORE_FLOOR + level;
    if (level < 0 || (draft.abilities[caster.ability].lasting ?? 0) >= needed) return [];
    return t("Guide.weakCaster", { name: caster.item.name, level, ability: t(`Ability.${caster.ability}`), needed });
  });
  return [...(unspent > 0 ? [counted("Guide.unspent", unspent)] : []), ...weak];
}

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
    const over = session.isCreating ? -pointsLeft(session) : 0;
    const overspent = over > 0 ? [t("Guide.Fault.overBudget", { count: over })] : [];
    return {
      figures: figuresOf(draft).map(([name, value]) => ({
        name,
        value,
        was: before.get(name) !== value && before.get(name),
      })),
      open: openChoices(draft).map((choice) => ({ text: openText(choice), step: STEP_OF[choice.kind] })),
      warnings: warningsOf(session),
      faults: [...faultsOf(draft, weapons).map((fault) => faultText(fault, names)), ...overspent, ...owed],
      lists: [
        { id: "gained", name: t("Guide.gained"), items: only(draft, start) },
        { id: "lost", name: t("Guide.lost"), items: only(start, draft) },
      ].filter(({ items }) => items.length > 0),
    };
  },
  commands: {},
};
