import * as v from "valibot";
import { parseWholeNumber, tidyFormula } from "../dice/formula.ts";
import { type Shape, shapeOf } from "./shape.ts";

/** What typed text came to. A `fault` is a code, and `min` and `max` are the bounds that it may speak of. */
export type Reading = { ok: true; value: unknown } | { ok: false; fault: string; min?: number; max?: number };

/** "Turn Undead" is `turn-undead`, and "Bull’s Strength" is `bulls-strength`. */
export const slugOf = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** A number with a fraction, as typed: "1.5", "1,5", "1,500.50", "1/3" or "1½". */
export function parseDecimal(text: string): number | undefined {
  const tidy = tidyFormula(text.replace(/(?=[¼-¾⅐-⅞])/g, " ")).replace("⁄", "/");
  const [, units = "0", above, below] = /^(?:(\d+)\s+)?(\d+)\s*\/\s*([1-9]\d*)$/.exec(tidy) ?? [];
  if (above) return Number(units) + Number(above) / Number(below);
  const whole = tidy.startsWith("0,") ? undefined : parseWholeNumber(tidy);
  if (whole !== undefined) return whole;
  const plain = tidy.includes(".") ? tidy.replace(/(?<=\d),(?=\d{3}[,.])/g, "") : tidy.replace(",", ".");
  return /^[+-]?\d{0,9}\.\d+$/.test(plain) ? Number(plain) : undefined;
}

function parse(shape: Shape, text: string): unknown {
  if (shape.is === "number") return shape.integer ? parseWholeNumber(text) : parseDecimal(text);
  if (shape.is === "formula") return parseWholeNumber(text) ?? tidyFormula(text);
  return shape.kind === "slug" ? slugOf(text) : text;
}

/** Reads what someone typed for a field of the vocabulary. Blank is null or left out, where the field allows that. */
export function readTyped(schema: v.GenericSchema, typed: string): Reading {
  const shape = shapeOf(schema);
  const text = typed.trim();
  if (shape.nullable && /^[\p{Pd}−]?$/u.test(text)) return { ok: true, value: null };
  if (text === "") {
    if (shape.optional && shape.fallback === undefined) return { ok: true, value: undefined };
    if (shape.is !== "text" || !v.is(schema, "")) return { ok: false, fault: "blank" };
  }
  const value = parse(shape, text);
  if (shape.is === "number" && value === undefined) return { ok: false, fault: shape.integer ? "whole" : "number" };
  const [issue] = v.safeParse(schema, value).issues ?? [];
  if (!issue) return { ok: true, value };
  if (shape.is !== "number") return { ok: false, fault: issue.type === "check" ? issue.message : "invalid" };
  return { ok: false, fault: issue.type === "min_value" ? "low" : "high", min: shape.min, max: shape.max };
}
