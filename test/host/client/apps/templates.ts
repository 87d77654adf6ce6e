import Handlebars from "handlebars";
import { escapeHTML } from "../utils.ts";

const compiled = new Map();

const RENDER_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} is not in the zip`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** A template that has been loaded is also a partial, under its path or the name given. */
export async function getTemplate(path, name = path) {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  try {
    return template(data, RENDER_OPTIONS);
  } catch (cause) {
    throw new Error(`${path}: ${cause.message}`, { cause });
  }
}

function selectOptions(choices, { hash }) {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label", sort } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const label = isObject ? choice[labelAttr] : choice;
    return {
      value: String((isObject ? choice[valueAttr] : null) ?? key),
      label: localize ? game.i18n.localize(label) : label,
    };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const markup = ({ value, label }) =>
    `<option value="${escapeHTML(value)}"${chosen.includes(value) ? " selected" : ""}>${escapeHTML(label)}</option>`;
  return new Handlebars.SafeString(options.map(markup).join(""));
}

// Of Foundry's helpers, numberInput, radioBoxes, formInput and formGroup are not modelled, and throw like unknown ones.
Handlebars.registerHelper({
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  numberFormat: (value, { hash }) =>
    `${hash.sign && value >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`,
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});

export { Handlebars };
