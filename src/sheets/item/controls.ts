import { t } from "../../platform/text.ts";
import { type Choices, sorted } from "./choices.ts";
import { nameOf, type Names, refersTo } from "./names.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { type Spot, textOf } from "./spot.ts";
import { fieldLabel, firstOf, wordLabel } from "./words.ts";

/** The single controls that the item sheet's forms are made of. */

/** What the user has opened on one sheet. None of it is stored. */
export interface View {
  /** Makes ids unique among windows. */
  id: string;
  /** The paths of the open cards, and of optional fields that are shown while still empty. */
  open: Set<string>;
  /** The pick list that has become a text box, and what the typed word will follow. */
  typing?: { id: string; prefix: string };
}

export interface Form extends View {
  names: Names;
  /** The types of entry whose names are suggested somewhere on the page. */
  suggested: Set<string>;
}

export const pathOf = ({ path }: Pick<Spot, "path">): string => path.join(".");
export const idOf = (view: Pick<View, "id">, spot: Pick<Spot, "path">, part = "value"): string =>
  [view.id, ...spot.path, part].join("-");

/** A control. `does` names the edit that its change or click makes. */
export const control = (form: Form, spot: Spot, does: string, label: string) => ({
  id: idOf(form, spot, does),
  path: pathOf(spot),
  does,
  label,
});

export function pick(form: Form, spot: Spot, does: string, label: string, groups: Choices[], selected?: string) {
  const base = control(form, spot, does, label);
  if (form.typing?.id === base.id) return { ...base, typing: true, prompt: t("Item.Typed.prompt") };
  const marked = groups.map((group) => ({
    ...group,
    options: group.options.map((option) => ({ ...option, selected: option.value === selected })),
  }));
  return { ...base, groups: marked, menu: selected === undefined };
}

export function suggestions(form: Form, type: string | undefined): string | undefined {
  if (type) form.suggested.add(type);
  return type && `${form.id}-names-${type}`;
}

export const remover = (form: Form, spot: Spot, name: string) =>
  control(form, spot, "remove", t("Item.remove", { name }));

export const addLabel = (spot: Spot) =>
  firstOf(`Item.Add.${spot.name}`) ?? t("Item.addTo", { label: fieldLabel(spot) });

export function wordChoices(spot: Spot, words: readonly string[]) {
  const options = words.map((value) => ({ value, label: wordLabel(spot, value) }));
  return words.length > 14 ? sorted(options) : options;
}

export function textControl(form: Form, spot: Spot, label: string) {
  const type = refersTo(spot);
  const stored = textOf(spot.value);
  const named = stored.split("|").map((slug) => nameOf(slug, form.names));
  const value = type ? named.join(" | ") : spot.name === "description" ? paragraphsOf(stored) : stored;
  const placeholder = firstOf(`Item.Blank.${spot.scope}.${spot.name}`);
  return { ...control(form, spot, "value", label), value, placeholder, list: suggestions(form, type) };
}
