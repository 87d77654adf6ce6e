import type * as v from "valibot";
import { ITEM_SCHEMAS, type ItemType } from "../../rules/vocabulary/items.ts";
import { type Entries, type Shape, shapeOf } from "../../rules/vocabulary/shape.ts";

/** One place in an item's data: what may be there, and what is. */
export interface Spot {
  path: readonly string[];
  /** The field's name. The entries of a list or map share their field's. */
  name: string;
  /** What the field belongs to, which can change its label: a type of item, a kind of effect, or a field. */
  scope: string;
  shape: Shape;
  value: unknown;
  parent?: Spot;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

export const rootSpot = (type: ItemType, value: unknown): Spot => ({
  path: [],
  name: type,
  scope: type,
  shape: shapeOf(ITEM_SCHEMAS[type]),
  value,
});

const valueIn = (value: unknown, key: string) =>
  isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;

/** The fields of an object, and their scope. A variant has those of its kind. */
export function fieldsAt({ shape, name, value }: Spot): { scope: string; entries: Entries } {
  if (shape.is !== "variant") return { scope: name, entries: shape.is === "group" ? shape.entries : {} };
  const scope = textOf(valueIn(value, shape.key));
  const option = shape.options[scope];
  const kind = option && shapeOf(option);
  const entries = Object.entries(kind?.is === "group" ? kind.entries : {});
  return { scope, entries: Object.fromEntries(entries.filter(([key]) => key !== shape.key)) };
}

export function spotIn(parent: Spot, key: string): Spot | undefined {
  const at = (schema: v.GenericSchema, name: string, scope: string): Spot => {
    return {
      path: [...parent.path, key],
      name,
      scope,
      shape: shapeOf(schema),
      value: valueIn(parent.value, key),
      parent,
    };
  };
  if (parent.shape.is === "list" || parent.shape.is === "map")
    return at(parent.shape.element, parent.name, parent.scope);
  const { scope, entries } = fieldsAt(parent);
  const schema = Object.hasOwn(entries, key) ? entries[key] : undefined;
  return schema && at(schema, key, scope);
}

/** Every field of an object, used or not, or every entry of a list or map. */
export function spotsIn(parent: Spot): Spot[] {
  const holdsEntries = parent.shape.is === "list" || parent.shape.is === "map";
  const keys = Object.keys(holdsEntries ? (parent.value ?? {}) : fieldsAt(parent).entries);
  return keys.flatMap((key) => spotIn(parent, key) ?? []);
}

export const spotAt = (root: Spot, path: readonly string[]): Spot | undefined =>
  path.reduce<Spot | undefined>((spot, key) => spot && spotIn(spot, key), root);

export const keyOf = ({ path }: Spot): string => path.at(-1) ?? "";
export const rootOf = (spot: Spot): Spot => (spot.parent ? rootOf(spot.parent) : spot);

/** A copy of the parent's value with this spot changed, or taken out by `undefined`. */
function parentWith(spot: Spot, parent: Spot, value: unknown): unknown {
  const key = keyOf(spot);
  if (parent.shape.is !== "list") {
    const all = Object.entries({ ...(isRecord(parent.value) && parent.value), [key]: value });
    const empty = Array.isArray(value) && value.length === 0 && spot.shape.optional;
    return Object.fromEntries(all.filter(([name]) => name !== key || (value !== undefined && !empty)));
  }
  const list = listOf(parent.value);
  // Only a table is written past its end, and what is skipped stays blank.
  const skipped = Array.from({ length: Number(key) - list.length }, () => (spot.shape.is === "list" ? [] : null));
  return [...list, ...skipped].toSpliced(Number(key), 1, ...(value === undefined ? [] : [value]));
}

const isInList = ({ parent }: Spot): boolean => !!parent && (parent.shape.is === "list" || isInList(parent));

/** The write that makes a change. Foundry replaces lists whole, so inside a list it is of the outermost one. */
export function writeFor(spot: Spot, value: unknown): { spot: Spot; value: unknown } {
  return spot.parent && isInList(spot) ? writeFor(spot.parent, parentWith(spot, spot.parent, value)) : { spot, value };
}
