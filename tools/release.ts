import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import manifest from "../system.json" with { type: "json" };
import { buildSystem } from "./build/system.ts";
import { describeRelease } from "./release/release.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repository: { type: "string" }, out: { type: "string", default: "dist" } },
});

const { addresses } = describeRelease(positionals[0], values.repository ?? process.env.GITHUB_REPOSITORY);
const zip = await buildSystem({ out: values.out, addresses });
const copy = join(values.out, "system.json");
copyFileSync(join(values.out, manifest.id, "system.json"), copy);
console.log(`Attach ${zip} and ${copy} to the release. It then installs from ${addresses.manifest}`);
