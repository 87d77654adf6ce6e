import { t } from "../../../platform/text.ts";

/** A labelled control. `field` names its entry in `EDITS`. */
export interface Field {
  name: string;
  field: string;
  path: string;
  value: string | number | boolean | null;
  /** Its full name, where the visible one leans on a heading. */
  label?: string;
  options?: Record<string, string>;
  isFlag?: boolean;
}

export const stored = (path: string, name: string, value: Field["value"]): Field => ({
  name,
  field: "stored",
  path: `system.${path}`,
  value: value ?? "—",
  isFlag: typeof value === "boolean",
});

export const optionsOf = (group: string, words: readonly string[]): Record<string, string> =>
  Object.fromEntries(words.map((word) => [word, t(`${group}.${word}`)]));
