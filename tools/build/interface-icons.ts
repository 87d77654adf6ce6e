import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { iconName, type IconSet, toneName } from "../packs/icons.ts";
import type { Faults } from "../packs/source.ts";

const FILE = "tools/ui-icons.yaml";
const tableSchema = v.record(v.string(), v.strictTuple([iconName, toneName]));

/** Draws the pictures that the code and templates name by path. */
export function drawInterface(icons: IconSet, faults: Faults): void {
  const table = faults.parse(FILE, tableSchema, parse(readFileSync(FILE, "utf8")));
  for (const [path, [name, tone]] of Object.entries(table ?? {})) icons.draw(name, tone, path);
}
