import { applyDiff, deepClone, deepEqual, isPlain } from "../../shared/objects.ts";
import { isV14 } from "../session.ts";

export class ForcedDeletion {
  toString() {
    return "_del";
  }
}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create = (value) => new ForcedReplacement(value);
}

export const UNCHANGED = Symbol("unchanged");

/** Reads one entry of an update in this version's spelling, as [operator, key, value]. */
export function readEntry(key, value) {
  const prefix = key.slice(0, 2);
  if (prefix === "-=" || prefix === "==") {
    if (isV14) throw new Error(`"${key}" is deprecated in v14: use _del or _replace`);
    if (prefix === "-=" && value !== null) throw new Error(`The value of "${key}" must be null`);
    return [prefix, key.slice(2), value];
  }
  if (value instanceof ForcedDeletion) return ["-=", key, null];
  return value instanceof ForcedReplacement ? ["==", key, value.value] : ["", key, value];
}

/** What `change` alters in free-form data. Diffs are spelt with "-=" and "==" whatever the version. */
export function diffValue(current, change, context) {
  if (!isPlain(change)) return !context.keepUnchanged && deepEqual(current, change) ? UNCHANGED : deepClone(change);
  const existing = isPlain(current) ? current : undefined;
  const diff = {};
  for (const entry of Object.entries(change)) {
    const [operator, key, value] = readEntry(...entry);
    if (value === undefined || (operator === "-=" && !(existing && key in existing))) continue;
    const inner = operator ? deepClone(value) : diffValue(existing?.[key], value, context);
    if (inner !== UNCHANGED) diff[operator + key] = inner;
  }
  return existing && !Object.keys(diff).length ? UNCHANGED : diff;
}

/** New data with any operators carried out. */
export const withoutOperators = (value) => (isPlain(value) ? applyDiff({}, diffValue(undefined, value, {})) : value);

/** A diff as this version shows it to hooks. */
export function nativeDiff(diff) {
  if (!isV14 || !isPlain(diff)) return diff;
  const entries = Object.entries(diff).map(([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return key.startsWith("==") ? [key.slice(2), new ForcedReplacement(value)] : [key, nativeDiff(value)];
  });
  return Object.fromEntries(entries);
}
