import { t } from "../../../platform/text.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { load } from "../../../rules/creature/movement.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";
import { itemRow } from "./entries.ts";
import { stored } from "./fields.ts";
import { byName, percent } from "./words.ts";

const TYPES = ["weapon", "armor", "consumable", "gear"] as const;
const COINS = ["pp", "gp", "sp", "cp"] as const;

function rowOf(item: ItemData) {
  const { name, system } = item;
  if (!("weight" in system)) return [];
  return {
    ...itemRow(item),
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
      rows: creature.items
        .filter((item) => item.type === type)
        .flatMap(rowOf)
        .toSorted(byName),
    })),
  };
}
