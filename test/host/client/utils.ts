import { deepClone, deepEqual, getProperty, isPlain, randomID } from "../shared/objects.ts";

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at every depth. The result shares no plain data with the input. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key in value) setProperty(expanded, key, expandObject(value[key]));
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlain(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf]);
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (recursive && isPlain(value) && isPlain(target[key])) {
      mergeObject(target[key], value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replaceAll(/[&<>"']/g, (character) => ENTITIES[character]);

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export class Semaphore {
  #waiting = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  async add(task, ...args) {
    if (this.active < this.max) this.active += 1;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      if (this.#waiting.length) this.#waiting.shift()();
      else this.active -= 1;
    }
  }
}

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`"${key}" does not exist in the collection`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  some(test) {
    return this.contents.some(test);
  }
  every(test) {
    return this.contents.every(test);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    for (const entry of this) visit(entry);
  }
  toJSON() {
    return this.contents;
  }
}

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty: (object, path) => getProperty(object, path) !== undefined,
  isEmpty,
  isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  mergeObject,
  objectsEqual: deepEqual,
  randomID,
  setProperty,
};
