export const isPlain = (value) =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** Copies plain objects and arrays; class instances are shared. */
export function deepClone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy;
}

export function deepEqual(a, b) {
  if (a === b) return true;
  if (!(isPlain(a) && isPlain(b)) && !(Array.isArray(a) && Array.isArray(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => deepEqual(a[key], b[key]));
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");

export const isId = (value) => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

export function getProperty(object, path) {
  if (!object || !path) return undefined;
  return path in object ? object[path] : path.split(".").reduce((value, key) => value?.[key], object);
}

/** Applies a diff in place. Objects merge and arrays are replaced; "-=key" deletes and "==key" replaces. */
export function applyDiff(target, diff) {
  for (const [key, value] of Object.entries(diff)) {
    if (key === "__proto__" || key === "==__proto__") continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyDiff(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** A repeatable stream of numbers in [0, 1), from a linear congruential generator. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
