import * as v from "valibot";
import { counted, t } from "../../platform/text.ts";
import { type Action, type Effect, effectSchema, partSchema } from "../../rules/vocabulary/action.ts";
import { modifierSchema } from "../../rules/vocabulary/basics.ts";
import { grantSchema, type Prerequisite, prerequisiteSchema } from "../../rules/vocabulary/items.ts";
import { nameOf, type Names, refersTo } from "./names.ts";
import { formulaText, modifierText, spanText, statText, subjectText, whenText, withAsides } from "./phrases.ts";
import { keyOf, listOf, type Spot, spotIn, spotsIn, textOf } from "./spot.ts";
import { fieldLabel, firstOf, listed, termLabel, wordLabel } from "./words.ts";

/** Any part of an item in words. What has no sentence of its own reads as "label: value". */

/** A formula that is stored as text is the same as the number. */
export function isDefault({ value, shape: { fallback } }: Spot): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === fallback || (typeof fallback === "number" && value === String(fallback));
}

/** The fields of an object that its sentence has not covered. */
export function rest(spot: Spot, said: readonly string[], names: Names): string[] {
  const fields = spotsIn(spot).filter(
    (field) => !isDefault(field) && field.value !== false && !said.includes(field.name),
  );
  return fields.map((field) => {
    if (field.shape.kind === "when" && field.name === "when") return describe(field, names);
    const label = fieldLabel(field);
    return field.value === true ? label : t("Item.Say.fact", { label, value: describe(field, names) });
  });
}

function effectText(effect: Effect, spot: Spot, names: Names): string {
  if (effect.kind === "lasting") {
    const { modifiers = [], conditions = [], length, unit } = effect;
    const parts = [...conditions.map(termLabel), ...modifiers.map((modifier) => modifierText(modifier, names))];
    const others = rest(spot, ["modifiers", "conditions", "length", "unit"], names);
    const text = listed(parts) || t("Item.Effect.lasting");
    return withAsides(text, [length !== undefined && spanText(length, unit), ...others]);
  }
  const amount = "amount" in effect && effect.amount !== undefined ? formulaText(effect.amount) : t("Item.Say.all");
  const word = "type" in effect ? effect.type : "ability" in effect ? effect.ability : "what" in effect && effect.what;
  const text = t(`Item.Say.Effect.${effect.kind}`, { amount, what: word ? termLabel(word) : "" });
  return withAsides(text.replace("  ", " "), rest(spot, ["amount", "type", "ability", "what"], names));
}

export function prerequisiteText(
  { needs, what = "", min = 1, sameChoice, choice }: Prerequisite,
  names: Names,
): string {
  const subject = needs === "note" ? what : (needs === "stat" ? statText : subjectText)(what, names);
  const key = `Item.Say.Needs.${needs}`;
  const text = game.i18n.has(`TOKENPOOL.${key}`) ? t(key, { subject, min }) : `${termLabel(needs)} ${min}`;
  return withAsides(text.trim() || t("Item.Say.unnamed"), [
    needs === "stat" && min > 1 && `${min}+`,
    sameChoice && t("Item.Field.any.sameChoice"),
    choice && termLabel(choice),
  ]);
}

export const saveText = ({ type, result }: NonNullable<Action["save"]>): string =>
  t(`Item.Say.Save.${result}`, { save: termLabel(type) });

function objectText(spot: Spot, names: Names): string {
  const { name, value } = spot;
  if (name === "modifiers" && v.is(modifierSchema, value)) return modifierText(value, names);
  if (name === "effects" && v.is(effectSchema, value)) return effectText(value, spot, names);
  if (name === "prerequisites" && v.is(prerequisiteSchema, value)) return prerequisiteText(value, names);
  if (name === "parts" && v.is(partSchema, value)) {
    const effects = spotIn(spot, "effects");
    const said = t("Item.Say.fact", { label: value.name, value: effects ? describe(effects, names) : "" });
    const asides = rest(spot, ["name", "save", "effects", "traits"], names);
    return withAsides(said, [value.save && saveText(value.save), ...asides]);
  }
  if (name === "grants" && v.is(grantSchema, value)) {
    const often =
      value.perDay !== undefined &&
      counted(value.usesPer === "week" ? "Item.Say.perWeek" : "Item.Say.perDay", value.perDay);
    return withAsides(nameOf(value.spell, names), [
      often,
      ...rest(spot, ["spell", "perDay", "usesPer", "note"], names),
      value.note,
    ]);
  }
  if (name !== "extraDamage") return listed(rest(spot, [], names));
  const [amount = "", what = ""] = spotsIn(spot).map((field) => describe(field, names));
  return withAsides(t("Item.Say.Effect.damage", { amount, what }), rest(spot, ["amount", "type"], names));
}

export function describe(spot: Spot, names: Names): string {
  const { shape, value, name } = spot;
  const text = textOf(value);
  const formatted = (plain: string) =>
    firstOf(`Item.Format.${name}`) ? t(`Item.Format.${name}`, { value: plain }) : plain;
  switch (shape.is) {
    case "flag":
      return t(value ? "Item.yes" : "Item.no");
    case "number":
      return value === null ? "—" : formatted(Number(value).toLocaleString(game.i18n.lang).replace("-", "−"));
    case "formula":
      return formatted(formulaText(text));
    case "word":
      return wordLabel(spot, text);
    case "list":
      if (shape.kind === "when") return whenText(listOf(value).map(textOf), names);
      return listed(spotsIn(spot).map((entry) => describe(entry, names)));
    case "map":
      return listed(spotsIn(spot).map((entry) => `${nameOf(keyOf(entry), names)} ${textOf(entry.value)}`));
    case "group":
    case "variant":
      return objectText(spot, names);
    case "text":
    case "opaque":
      return refersTo(spot) ? subjectText(text, names) : text;
  }
}
