import type * as v from "valibot";
import { t, warn } from "../platform/text.ts";
import { type Reading, readTyped } from "../rules/vocabulary/typed.ts";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
type Refusal = Extract<Reading, { ok: false }>;

const QUOTED_LENGTH = 40;

export const isControl = (target: EventTarget | null): target is Control =>
  target !== null && "matches" in target && "value" in target && "labels" in target;

/** What a screen reader would call it. */
export const labelOf = (control: Control): string =>
  control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? control.name;

/** Puts back what the sheet was drawn with. */
function restore(control: Control): void {
  if ("options" in control) for (const option of control.options) option.selected = option.defaultSelected;
  else if ("checked" in control && control.type === "checkbox") control.checked = control.defaultChecked;
  else control.value = control.defaultValue;
}

/** Says what is wrong and with which field, and puts the old value back. */
export function refuse(control: Control, { fault, min, max }: Omit<Refusal, "ok">, label = labelOf(control)): void {
  const { value } = control;
  const typed = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
  const problem = t(`Input.${fault}`, { typed, min: String(min), max: String(max) });
  warn(t("Input.refused", { label, problem }));
  restore(control);
}

/**
 * What a control holds, read as people type it: "+3", "−2", "2D6 + 1". Use text inputs, as number inputs drop those.
 * Undefined if it was nonsense, which has then been refused.
 */
export function acceptTyped(control: Control, schema: v.GenericSchema, label?: string): { value: unknown } | undefined {
  if ("checked" in control && control.type === "checkbox") return { value: control.checked };
  const reading = readTyped(schema, control.value);
  if (reading.ok) return reading;
  refuse(control, reading, label);
  return undefined;
}
