import { t } from "../../platform/text.ts";
import { tagChoices } from "./choices.ts";
import {
  addLabel,
  control,
  type Form,
  idOf,
  pick,
  remover,
  suggestions,
  textControl,
  wordChoices,
} from "./controls.ts";
import { describe } from "./describe.ts";
import { keysReferTo, nameOf, refersTo } from "./names.ts";
import { tagText } from "./phrases.ts";
import { keyOf, listOf, rootOf, type Spot, spotIn, spotsIn, textOf } from "./spot.ts";
import { capitalised } from "./words.ts";

/** The editors for lists of plain values: conditions, numbered rows, chips and tables. */

export function clauses(form: Form, spot: Spot) {
  const groups = tagChoices(form.names);
  const rows = spotsIn(spot).map((clause) => ({
    tags: textOf(clause.value)
      .split("|")
      .map((tag, index) => {
        const name = capitalised(tagText(tag.replace(/^!/, ""), form.names));
        const button = (does: string, text: string) => {
          return { ...control(form, clause, does, text), id: idOf(form, clause, `${does}-${index}`), index };
        };
        const negate = { ...button("negate", t("Item.negate", { name })), pressed: tag.startsWith("!") };
        return { name, negate, remove: button("drop", t("Item.remove", { name })) };
      }),
    add: pick(form, clause, "or", t("Item.or"), groups),
  }));
  return { rows, add: pick(form, spot, "and", rows.length > 0 ? t("Item.and") : addLabel(spot), groups) };
}

export function rows(form: Form, spot: Spot, label: string) {
  const isMap = spot.shape.is === "map";
  const entries = spotsIn(spot).map((entry, index, all) => {
    const name = isMap ? nameOf(keyOf(entry), form.names) : t("Item.level", { level: index + 1 });
    const remove = (isMap || index === all.length - 1) && remover(form, entry, name);
    return { box: idOf(form, entry, "box"), name, text: textControl(form, entry, `${label}: ${name}`), remove };
  });
  const list = suggestions(form, isMap ? keysReferTo(spot) : refersTo(spot));
  const add = control(form, spot, isMap ? "key" : "push", addLabel(spot));
  return { entries, add: { ...add, list, placeholder: add.label } };
}

export function chips(form: Form, spot: Spot, label: string, words: readonly string[] | undefined) {
  const entries = spotsIn(spot).map((entry) => {
    const name = describe(entry, form.names);
    return { name, remove: remover(form, entry, name) };
  });
  const prompt = t("Item.addTo", { label });
  const unused = words?.filter((word) => !listOf(spot.value).includes(word));
  if (unused)
    return { entries, pick: pick(form, spot, "include", addLabel(spot), [{ options: wordChoices(spot, unused) }]) };
  const list = suggestions(form, refersTo(spot));
  return { entries, text: { ...control(form, spot, "include", prompt), list, placeholder: t("Item.add") } };
}

const SPELL_LEVELS = Array.from({ length: 10 }, (_, level) => level);

export function table(form: Form, spot: Spot, label: string) {
  const length = Math.max(listOf(spot.value).length, Number(spotIn(rootOf(spot), "maxLevel")?.value));
  const cellsOf = (row: Spot | undefined, level: number) =>
    SPELL_LEVELS.flatMap((column) => {
      const cell = row && spotIn(row, String(column));
      return cell ? textControl(form, cell, t("Item.cell", { label, level, column })) : [];
    });
  const levels = Array.from({ length }, (_, row) => ({
    level: row + 1,
    cells: cellsOf(spotIn(spot, String(row)), row + 1),
  }));
  return { columns: SPELL_LEVELS, rows: levels };
}
