import { parseArgs } from "node:util";
import { buildSystem } from "../../tools/build/system.ts";
import { startHost } from "./server.ts";

const { values } = parseArgs({
  options: { port: { type: "string", default: "3535" }, out: { type: "string" }, lenient: { type: "boolean" } },
});

const { url } = await startHost({ zip: await buildSystem(values), port: Number(values.port), sample: true });
console.log(`Manifest, for Foundry's Install System dialog: ${url}/system.json`);
console.log(`Preview, with a sample encounter:              ${url}/`);
