import { HTMLField } from "./data/fields.ts";
import { report } from "./faults.ts";

function htmlPaths(field, path) {
  if (field instanceof HTMLField) return [path.join(".")];
  if (field.element) return htmlPaths(field.element, [...path, "*"]);
  return Object.entries(field.fields ?? {}).flatMap(([name, inner]) => htmlPaths(inner, [...path, name]));
}

/** Reports data models that the manifest lacks, and rich text that the server would therefore not sanitise. */
export function checkModels(documentTypes) {
  for (const name of Object.keys(game.documentTypes)) {
    for (const [type, Model] of Object.entries(CONFIG[name].dataModels)) {
      const declared = documentTypes[name]?.[type];
      if (!declared && type !== "base") report(`${name} type "${type}" has a data model but is not in documentTypes`);
      const unlisted = htmlPaths(Model.schema, []).filter((path) => !declared?.htmlFields?.includes(path));
      for (const path of unlisted)
        report(`${name} type "${type}" has an HTMLField "${path}" that is not in htmlFields`);
    }
  }
}
