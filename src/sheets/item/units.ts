import { t } from "../../platform/text.ts";
import type { Spot } from "./spot.ts";
import { firstOf } from "./words.ts";

/** A figure without what the overview prints around it: "2,315 gp", "4 lbs.", "x3", or a threat of "19–20". */
export function withoutUnit({ name, shape }: Spot, typed: string): string {
  if (shape.is !== "number" && shape.is !== "formula") return typed;
  if (name === "threat") return typed.replace(/(?<=\d)\s*[\p{Pd}−]\s*20\s*$/u, "");
  if (!firstOf(`Item.Format.${name}`)) return typed;
  const [before = "", after = ""] = t(`Item.Format.${name}`, { value: "|" }).toLowerCase().split("|");
  const text = typed.trim().replace(/^x/i, "×");
  const figure = text.toLowerCase().startsWith(before) ? text.slice(before.length) : text;
  const unit = after.trim();
  const ending = unit && [unit, `${unit}.`, `${unit}s`, `${unit}s.`].find((end) => figure.toLowerCase().endsWith(end));
  return ending ? figure.slice(0, -ending.length) : figure;
}
