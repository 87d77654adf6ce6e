import { iconPath, label, t, timeLeft } from "../../../platform/text.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import type { Running, Wound } from "../../../rules/ledger/entry.ts";
import { BODILY_WOUNDS } from "../../../rules/resolve/by-hand.ts";
import { ABILITIES, CONDITIONS, TIME_UNITS } from "../../../rules/vocabulary/terms.ts";
import { inBrief, modifierText } from "../../item/phrases.ts";
import { itemRow } from "./entries.ts";
import { type Field, optionsOf } from "./fields.ts";
import { holdView } from "./pool.ts";
import { byName, dotted } from "./words.ts";

const whatItDoes = ({ modifiers, temp, entry }: Running): string[] => [
  ...(temp ? [t("Sheet.tempHp", { temp })] : []),
  ...inBrief(modifiers.filter(({ stat }) => stat !== `condition.${entry.slug}`)),
];

/** What is on the creature, then what it keeps going elsewhere and no cup shows. */
export function runningView({ standing }: Creature) {
  const holds = new Map(standing.holds.map((hold) => [hold.key, holdView(hold)]));
  const onIt = standing.running.map((running) => {
    const { key, entry, left } = running;
    const own = holds.get(entry.from?.id ?? key);
    return {
      key,
      name: label(entry.name),
      img: entry.img,
      detail: dotted(timeLeft(left), ...whatItDoes(running)),
      // Shaking off one's own spell would be a way round the rule on dismissing it.
      ends: (!own || own.dismissible) && "endEffect",
    };
  });
  const shown = new Set(standing.running.map(({ key, entry }) => entry.from?.id ?? key));
  const elsewhere = standing.holds
    .filter(({ key, chips, running }) => running && chips === 0 && !shown.has(key))
    .map(holdView)
    .map(({ left, dismissible, ...hold }) => ({ ...hold, detail: left, ends: dismissible && "dismiss" }));
  return [...onIt, ...elsewhere];
}

export function effectsView({ conditions, stored, standing, items }: Creature) {
  const wound = (path: Wound, name: string, full?: string): Field => ({
    name,
    label: full,
    field: "wound",
    path,
    value: standing.wounds[path] ?? 0,
  });
  const ofAbilities = (kind: "damage" | "drain") => {
    const name = t(`Sheet.Wound.ability-${kind}`);
    const field = (key: (typeof ABILITIES)[number]) =>
      wound(`${kind}-${key}`, t(`AbilityShort.${key}`), `${name}: ${t(`Ability.${key}`)}`);
    return { name, fields: ABILITIES.map(field) };
  };
  return {
    units: optionsOf("Sheet.Unit", TIME_UNITS),
    conditions: CONDITIONS.map((id) => ({
      id,
      name: t(`Condition.${id}`),
      img: iconPath(`conditions/${id}`),
      on: conditions.has(id),
    })).toSorted(byName),
    wounds: [
      { name: t("Sheet.wounds"), fields: BODILY_WOUNDS.map((kind) => wound(kind, t(`Sheet.Wound.${kind}`))) },
      ofAbilities("damage"),
      ofAbilities("drain"),
    ],
    modifiers: stored.modifiers.map((modifier) => {
      const text = modifierText(modifier, new Map());
      const name = modifier.label ?? text;
      return { name, detail: modifier.label && text, remove: t("Sheet.removeNamed", { name }) };
    }),
    buffs: items.filter(({ type }) => type === "buff").map((item) => itemRow(item, t("Sheet.buffHint"))),
  };
}
