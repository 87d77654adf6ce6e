import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.ts";
import { template } from "./build/template.ts";
import { json } from "./files.ts";

const { values } = parseArgs({ options: { out: { type: "string" }, lenient: { type: "boolean" } } });

if (!values.out) writeFileSync("template.json", json(template()));
console.log(`Built ${await buildSystem(values)}`);
