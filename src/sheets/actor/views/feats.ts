import { t } from "../../../platform/text.ts";
import { classesOf, isNpc } from "../../../rules/creature/body.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { hitDiceOf, hitDieOf } from "../../../rules/creature/hit-dice.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";
import { termLabel } from "../../item/words.ts";
import { itemRow } from "./entries.ts";
import { featUse, featureUses } from "./feat-uses.ts";
import { byName, dotted } from "./words.ts";

function classRow(creature: Creature, item: ItemData<"class">) {
  const { levels, rolls, castsAs } = item.system;
  const faces = hitDieOf(item, creature.rules);
  const startsFull = !isNpc(creature.stored) && hitDiceOf(creature, creature.rules)[0]?.id === item.id;
  return {
    ...itemRow(item, dotted(t("Sheet.hitDie", { faces }), castsAs && t("Sheet.castsAs", { castsAs }))),
    levels,
    faces,
    rolls: Array.from({ length: levels }, (_, i) => ({
      fixed: startsFull && i === 0,
      value: startsFull && i === 0 ? faces : rolls[i] || "",
      label: t("Sheet.hitDieNamed", { name: item.name, level: i + 1 }),
    })),
  };
}

const chosen = ({ system }: ItemData) => ("choice" in system && system.choice ? termLabel(system.choice) : "");

export function featsView(creature: Creature) {
  const { items, powers, level } = creature;
  const rows = (fits: (item: ItemData) => boolean) =>
    items
      .filter(fits)
      .map((item) => ({ ...itemRow(item, chosen(item)), ...featUse(creature, item) }))
      .toSorted(byName);
  const isTrait = (item: ItemData) => item.type === "feat" && ["feature", "special"].includes(item.system.kind);
  const useOf = featureUses(creature);
  const features = powers
    .filter(({ type }) => type === "feature")
    .map((feature) => {
      const { id, name, img } = feature;
      const from = items.find((item) => id.startsWith(`${item.id}-`));
      return { id, itemId: from?.id, name, img, detail: from?.name, ...useOf(feature) };
    });
  const groups = [
    { id: "feat", add: t("Sheet.New.feat"), rows: rows((item) => item.type === "feat" && !isTrait(item)) },
    { id: "domain", rows: rows(({ type }) => type === "domain") },
    { id: "feature", rows: [...rows(({ type }) => type === "race"), ...rows(isTrait), ...features] },
  ];
  return {
    level: t("Sheet.level", { level }),
    classes: classesOf(creature).map((item) => classRow(creature, item)),
    groups: groups.map((group) => ({ ...group, name: t(`Sheet.Group.${group.id}`) })),
  };
}
