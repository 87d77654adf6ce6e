import { report } from "./faults.ts";
import { boot, isV14 } from "./session.ts";
import { flattenObject } from "./utils.ts";

const LOOKS_LIKE_A_KEY = /^[A-Z][\w-]*(\.[\w-]+)+$/;
let strings = {};

export async function loadTranslations(manifest) {
  const english = (manifest.languages ?? []).filter((language) => language.lang === "en");
  for (const { path } of english) {
    const response = await fetch(`systems/${manifest.id}/${path}`);
    strings = { ...strings, ...flattenObject(await response.json()) };
  }
  for (const key of Object.keys(strings)) {
    const parent = key.slice(0, key.lastIndexOf("."));
    if (parent in strings) report(`The language key ${parent} is both a string and a parent of other keys`);
  }
  boot.translated = true;
}

/** Plain words pass through, as window titles and labels may be either. */
function lookUp(key) {
  if (!boot.translated) throw new Error(`Translations are not loaded before i18nInit (asked for "${key}")`);
  if (Object.hasOwn(strings, key)) return strings[key];
  if (LOOKS_LIKE_A_KEY.test(key)) report(`Missing language key ${key}`);
  return key;
}

function format(key, data = {}) {
  return lookUp(key).replaceAll(/\{([^}]+)\}/g, (_, name) => {
    if (data[name] === undefined) report(`The language key ${key} was given no {${name}}`);
    return data[name];
  });
}

export const i18n = {
  lang: "en",
  has: (key) => Object.hasOwn(strings, key),
  format,
  localize(key, data) {
    if (data && !isV14) throw new Error("localize(key, data) is v14 only: use format");
    return data ? format(key, data) : lookUp(key);
  },
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat("en", { style, type }),
};

/** For text that may be a key or a user's own words. */
export const labelOf = (text) => (i18n.has(text) ? strings[text] : text);
