import { t } from "../../platform/text.ts";
import { LEANINGS } from "../../rules/advance/nature.ts";
import { type Shape, shapeOf } from "../../rules/vocabulary/shape.ts";
import { isStat } from "../../rules/vocabulary/stats.ts";
import { summariseAction } from "./action-summary.ts";
import { sorted, statChoices, subjectChoices } from "./choices.ts";
import {
  addLabel,
  control,
  type Form,
  idOf,
  pathOf,
  pick,
  remover,
  suggestions,
  textControl,
  type View,
  wordChoices,
} from "./controls.ts";
import { describe } from "./describe.ts";
import { chips, clauses, rows, table } from "./form-lists.ts";
import { isOffered } from "./layout.ts";
import { nameOf, type Names, refersTo, slugsOfType } from "./names.ts";
import { fieldsAt, isRecord, type Spot, spotsIn, textOf } from "./spot.ts";
import { capitalised, fieldHint, fieldLabel, firstOf } from "./words.ts";

/** Turns a spot into what the templates draw. The schema decides the control, so a new field needs nothing here. */

const holdsStat = (spot: Spot) => spot.shape.kind === "stat" || refersTo(spot) === "stat";

function statControls(form: Form, spot: Spot, label: string) {
  const stat = textOf(spot.value);
  if (!isStat(stat)) return [pick(form, spot, "stat", label, statChoices())];
  const [head = "", subject] = stat.split(".");
  const first = pick(form, spot, "stat", label, statChoices(), subject === undefined ? head : `${head}.`);
  if (subject === undefined) return [first];
  return [first, pick(form, spot, "subject", t("Item.subject"), subjectChoices(head, subject, form.names), stat)];
}

/** A word that may be left out shows what that stands for, which is often one of the words. */
function wordControl(form: Form, spot: Spot, label: string, words: readonly string[]) {
  const options = wordChoices(spot, words);
  const blank = firstOf(`Item.Blank.${spot.scope}.${spot.name}`) ?? "—";
  const implied = options.find((option) => option.label === blank)?.value;
  const unset =
    spot.shape.optional && spot.shape.fallback === undefined && !implied ? [{ value: "", label: blank }] : [];
  return pick(form, spot, "value", label, [{ options: [...unset, ...options] }], textOf(spot.value ?? implied));
}

function card(form: Form, spot: Spot) {
  const { name, level } = isRecord(spot.value) ? spot.value : {};
  let [title, aside] = ["", ""];
  if (spot.name === "actions") {
    const { facts, effects } = summariseAction(spot, form.names);
    title = textOf(name) || t("Item.action");
    aside = [...facts.slice(0, 3).map((fact) => fact.value), ...effects].join(" · ");
  } else if (spot.name === "features") {
    title = textOf(name) || t("Item.Say.unnamed");
    aside = level === undefined ? "" : t("Item.level", { level: textOf(level) });
  } else title = capitalised(describe(spot, form.names));
  const open = form.open.has(pathOf(spot));
  return {
    box: idOf(form, spot, "box"),
    title,
    aside,
    open,
    kind: spot.shape.is === "variant" && t(`Item.Effect.${fieldsAt(spot).scope}`),
    toggle: control(form, spot, "unfold", title),
    remove: remover(form, spot, title),
    body: open && group(form, spot),
  };
}

function cards(form: Form, spot: Spot, kinds: string[] | undefined) {
  const label = addLabel(spot);
  const options = kinds?.map((value) => ({ value, label: t(`Item.Effect.${value}`) }));
  const add = options ? pick(form, spot, "append", label, [{ options }]) : control(form, spot, "append", label);
  return { entries: spotsIn(spot).map((entry) => card(form, entry)), add };
}

/** Lists in which an entry's place is its level. */
const BY_LEVEL = new Set(["domain.spells", "class.rolls"]);

function listControls(form: Form, spot: Spot, label: string, element: Shape): object {
  if (spot.shape.kind === "when") return { clauses: clauses(form, spot) };
  if (element.is === "variant") return { cards: cards(form, spot, Object.keys(element.options)) };
  if (element.is === "group") return { cards: cards(form, spot, undefined) };
  if (element.is === "list") return { table: table(form, spot, label) };
  if (spot.shape.is === "map" || BY_LEVEL.has(`${spot.scope}.${spot.name}`)) return { rows: rows(form, spot, label) };
  return { chips: chips(form, spot, label, element.is === "word" ? element.words : undefined) };
}

function controlsOf(form: Form, spot: Spot, label: string): object {
  const { shape } = spot;
  if (shape.is === "list" || shape.is === "map")
    return { wide: true, ...listControls(form, spot, label, shapeOf(shape.element)) };
  if (shape.is === "group") return { wide: true, group: group(form, spot) };
  if (shape.is === "flag") return { flag: { ...control(form, spot, "value", label), checked: spot.value === true } };
  if (holdsStat(spot)) return { double: true, picks: statControls(form, spot, label) };
  if (refersTo(spot) === "alignment") {
    const words = new Set([...Object.keys(LEANINGS), textOf(spot.value)].filter(Boolean));
    return { picks: [wordControl(form, spot, label, [...words])] };
  }
  if (shape.is === "word") return { picks: [wordControl(form, spot, label, shape.words)] };
  const text = textControl(form, spot, label);
  return spot.name === "description" ? { wide: true, area: text } : { double: shape.is === "text", text };
}

function field(form: Form, spot: Spot, removable = false) {
  const label = fieldLabel(spot);
  const id = idOf(form, spot, holdsStat(spot) ? "stat" : "value");
  return {
    id,
    box: idOf(form, spot, "box"),
    label,
    hint: fieldHint(spot),
    remove: removable && remover(form, spot, label),
    ...controlsOf(form, spot, label),
  };
}

const CARDS = 5;

/** Short fields come first, so that they share rows, and lists of cards last. */
function rank({ shape, name }: Spot): number {
  if (shape.is === "list") return ["group", "variant"].includes(shapeOf(shape.element).is) ? CARDS : 3;
  return shape.is === "group" ? 4 : name === "description" ? 2 : shape.is === "flag" || name === "slug" ? 1 : 0;
}

function group(form: Form, spot: Spot): object {
  const isFixed = (each: Spot) => !each.shape.optional || isOffered(each);
  const isShown = (each: Spot) => isFixed(each) || each.value !== undefined || form.open.has(pathOf(each));
  const all = spotsIn(spot);
  const options = sorted(
    all.filter((each) => !isShown(each)).map((each) => ({ value: each.name, label: fieldLabel(each) })),
  );
  const label = firstOf(`Item.More.${spot.name}`) ?? t("Item.More.any");
  const shown = all.filter(isShown).toSorted((a, b) => rank(a) - rank(b));
  const draw = (each: Spot) => field(form, each, !isFixed(each) && each.shape.is !== "flag");
  return {
    fields: shown.filter((each) => rank(each) < CARDS).map(draw),
    last: shown.filter((each) => rank(each) === CARDS).map(draw),
    more: options.length > 0 && pick(form, spot, "reveal", label, [{ options }]),
  };
}

/** The sections of one page, and the lists of names that their text boxes suggest. */
export function formOf(sections: { id: string; fields: Spot[] }[], view: View, names: Names) {
  const form: Form = { ...view, names, suggested: new Set() };
  const drawn = sections.map(({ id, fields }) => ({
    label: t(`Item.Section.${id}`),
    // A section that is one list needs no second heading.
    bare: fields.length === 1 && fields.every((spot) => spot.shape.is === "list"),
    fields: fields.map((spot) => field(form, spot)),
  }));
  const lists = [...form.suggested].map((type) => ({
    id: suggestions(form, type),
    names: slugsOfType(type, names)
      .map((slug) => nameOf(slug, names))
      .toSorted(),
  }));
  return { sections: drawn, lists };
}
