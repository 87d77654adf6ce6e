import type * as v from "valibot";
import { setWound } from "../../actions/adjust.ts";
import { setMana } from "../../actions/mana.ts";
import { setToggle } from "../../actions/toggles.ts";
import { isCreature, itemData } from "../../data/documents.ts";
import { ACTOR_SCHEMAS } from "../../rules/vocabulary/actors.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import { ITEM_SCHEMAS } from "../../rules/vocabulary/items.ts";
import { shapeOf } from "../../rules/vocabulary/shape.ts";
import { slugOf } from "../../rules/vocabulary/typed.ts";
import { WOUNDS } from "../../rules/resolve/by-hand.ts";
import { report } from "../dialogs/report.ts";
import { acceptTyped, refuse } from "../typed-input.ts";
import { type Desk, itemNear, near } from "./desk.ts";

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** The schema of the stored field at a path such as `system.money.gp`. */
export function schemaAt(system: v.GenericSchema, path: string): v.GenericSchema {
  const step = (schema: v.GenericSchema, key: string) => {
    const shape = shapeOf(schema);
    const inner = shape.is === "map" ? shape.element : shape.is === "group" ? shape.entries[key] : undefined;
    if (!inner) throw new Error(`Nothing is stored at ${path}`);
    return inner;
  };
  return path.split(".").slice(1).reduce(step, system);
}

/** A whole number from a control, or undefined if it is blank or was refused. */
export function typedNumber(control: Control, min: number, max: number): number | undefined {
  const value = acceptTyped(control, integer(min, max))?.value;
  return typeof value === "number" ? value : undefined;
}

/** The update that sets just this control's field, if what it holds fits the field. */
function changeIn(control: Control, system: v.GenericSchema): object | undefined {
  const path = near(control, "path");
  const reading = acceptTyped(control, schemaAt(system, path));
  return reading && foundry.utils.expandObject({ [path]: reading.value });
}

/** What each `data-field` does when it changes. */
export const EDITS: Record<string, (desk: Desk, control: Control) => unknown> = {
  name({ actor }, control) {
    const name = control.value.trim();
    return name ? actor.update({ name }) : refuse(control, { fault: "blank" });
  },

  stored({ actor }, control) {
    const change = isCreature(actor) && changeIn(control, ACTOR_SCHEMAS[actor.type]);
    return change && actor.update(change);
  },

  subtypes({ actor }, control) {
    const subtypes = control.value.split(/[,;]/).map(slugOf).filter(Boolean);
    return actor.update({ system: { subtypes } });
  },

  item(desk, control) {
    const item = itemNear(desk, control);
    const data = item && itemData(item);
    const change = data && changeIn(control, ITEM_SCHEMAS[data.type]);
    return change && item.update(change);
  },

  /** Blank is the usual result, which is stored as 0. */
  hitDie(desk, control) {
    const item = itemNear(desk, control);
    const data = item && itemData(item);
    const roll = control.value.trim() === "" ? 0 : typedNumber(control, 1, Number(near(control, "faces")));
    if (data?.type !== "class" || roll === undefined) return undefined;
    const [old, index] = [data.system.rolls, Number(near(control, "index"))];
    const length = Math.max(old.length, index + 1);
    return item?.update({ system: { rolls: Array.from({ length }, (_, i) => (i === index ? roll : (old[i] ?? 0))) } });
  },

  async wound({ actor }, control) {
    const kind = WOUNDS.find((wound) => wound === near(control, "path"));
    const value = control.value.trim() === "" ? 0 : typedNumber(control, 0, 99_999);
    if (!kind || value === undefined) return;
    const result = await setWound(actor, kind, value);
    if (result.ok || result.code !== "no-change") report(result);
  },

  async mana({ actor }, control) {
    const value = typedNumber(control, 0, 999_999);
    const result = value !== undefined && (await setMana(actor, value, { class: near(control, "class") }));
    if (result && (result.ok || result.code !== "no-change")) report(result);
  },

  toggle: async ({ actor }, control) => report(await setToggle(actor, near(control, "slug"), Number(control.value))),

  buyer: (desk, control) => (desk.buyer = control.value),
};
