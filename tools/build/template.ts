import * as v from "valibot";
import { ACTOR_SCHEMAS } from "../../src/rules/vocabulary/actors.ts";
import { ITEM_SCHEMAS } from "../../src/rules/vocabulary/items.ts";
import manifest from "../../system.json" with { type: "json" };

function section(schemas: Record<string, v.GenericSchema>, declared: Record<string, { htmlFields: string[] }>) {
  return {
    types: Object.keys(schemas),
    // Where a template.json is installed, Foundry ignores the manifest's lists and reads only this one.
    htmlFields: [...new Set(Object.values(declared).flatMap(({ htmlFields }) => htmlFields))],
    ...Object.fromEntries(Object.entries(schemas).map(([type, schema]) => [type, v.parse(schema, {})])),
  };
}

/** Each type of document with its default data. It stays out of the zip, since v14 warns of the file. */
export const template = () => ({
  Actor: section(ACTOR_SCHEMAS, manifest.documentTypes.Actor),
  Item: section(ITEM_SCHEMAS, manifest.documentTypes.Item),
});
