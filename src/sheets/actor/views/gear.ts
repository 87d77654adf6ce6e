import { t } from "../../../platform/text.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { load } from "../../../rules/creature/movement.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";
import { isNatural, isRanged } from "../../../rules/weapons/options.ts";
import { itemRow } from "./entries.ts";
import { optionsOf, stored } from "./fields.ts";
import { byName, percent } from "./words.ts";

const TYPES = ["weapon", "armor", "consumable", "gear"] as const;
const COINS = ["pp", "gp", "sp", "cp"] as const;

/** The ways to hold a weapon, where there is a choice. One in the off hand joins a full attack. */
function gripOf(item: ItemData) {
  if (item.type !== "weapon" || isNatural(item) || isRanged(item)) return undefined;
  return {
    label: t("Sheet.gripNamed", { name: item.name }),
    value: item.system.grip,
    options: optionsOf("Item.Word.grip", ["auto", "both", "off"]),
  };
}

function rowOf(item: ItemData) {
  const { name, system } = item;
  if (!("weight" in system)) return [];
  return {
    ...itemRow(item),
    grip: gripOf(item),
    equipped: system.equipped,
    quantity: system.quantity,
    weight: system.weight > 0 ? t("Sheet.pounds", { weight: system.weight }) : "—",
    equipLabel: t("Sheet.equipNamed", { name }),
    quantityLabel: t("Sheet.quantityNamed", { name }),
  };
}

export function gearView(creature: Creature) {
  const { weight, limits, level } = load(creature);
  return {
    money: COINS.map((coin) => stored(`money.${coin}`, t(`Sheet.Coin.${coin}`), creature.stored.money[coin])),
    load: {
      text: t(`Sheet.Load.${level}`, { weight }),
      tone: level === "light" ? "good" : "bad",
      percent: percent(weight, limits.heavy),
      limits: t("Sheet.loadLimits", limits),
    },
    groups: TYPES.map((type) => ({
      type,
      name: t(`Sheet.Group.${type}`),
      add: t(`Sheet.New.${type}`),
      held: type === "weapon",
      rows: creature.items
        .filter((item) => item.type === type)
        .flatMap(rowOf)
        .toSorted(byName),
    })),
  };
}
