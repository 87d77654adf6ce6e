import * as v from "valibot";
import { type Context, type PackDocument, stats } from "./document.ts";
import { headSchema } from "./items.ts";
import { type Faults, type Source, stableId } from "./source.ts";

const macroSchema = v.strictObject({
  ...v.pick(headSchema, ["name", "slug", "icon"]).entries,
  command: v.pipe(v.string(), v.nonEmpty()),
});

/** Foundry's server finds a macro with no author invalid. The id need not be any user's. */
const AUTHOR = stableId("author");

export type MacroEntry = Omit<Source, "data"> & v.InferOutput<typeof macroSchema>;

export function readMacro({ data, ...source }: Source, faults: Faults): MacroEntry | undefined {
  const macro = faults.parse(source.file, macroSchema, data);
  return macro && { ...source, ...macro };
}

export function macroDocument({ name, slug, icon, command }: MacroEntry, { icons }: Context): PackDocument {
  const id = stableId(`macro:${slug}`);
  const img = icons.draw(icon, "macro");
  const script = { type: "script", scope: "global", author: AUTHOR, command };
  return { _id: id, _key: `!macros!${id}`, name, img, ...script, _stats: stats() };
}
