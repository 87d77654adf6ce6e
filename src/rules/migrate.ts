import * as v from "valibot";
import { FORMAT } from "./vocabulary/basics.ts";

/** A document's `system` data, of any format. */
export type Stored = Record<string, unknown>;

/**
 * Brings data of one format to the next, in place. Foundry also runs it on data that it has already changed, so a step
 * must do nothing the second time.
 */
export type Step = (system: Stored, type: string) => void;

/** By the format that each step starts from. */
const STEPS: Readonly<Record<number, Step>> = {};

/**
 * Gives older data this release's shape. It leaves `format` as it was, to show that the change is not yet saved; and
 * it leaves alone an update, which has no `format`, and the data of a newer release. The change is made in place, since
 * Foundry 13 ignores what a migration returns, but only once every step has succeeded on a copy.
 */
export function upgraded(system: Stored, type: string, steps = STEPS, current = FORMAT): Stored {
  if (typeof system.format !== "number" || system.format >= current) return system;
  const copy = structuredClone(system);
  try {
    for (let format = system.format; format < current; format++) steps[format]?.(copy, type);
  } catch {
    // `formatState` will report it as unreadable.
    return system;
  }
  for (const key of Object.keys(system)) if (!(key in copy)) Reflect.deleteProperty(system, key);
  return Object.assign(system, copy);
}

/** What is to be done with upgraded data: `stale` is to be saved, and the last two are to be left untouched. */
export function formatState(
  system: Stored,
  schema: v.GenericSchema,
  current = FORMAT,
): "current" | "stale" | "newer" | "unreadable" {
  if (system.format === current) return "current";
  if (Number(system.format) > current) return "newer";
  return v.is(schema, system) ? "stale" : "unreadable";
}
