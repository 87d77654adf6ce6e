import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import manifest from "../../system.json" with { type: "json" };
import { type Files, json, readFiles, writeFiles } from "../files.ts";
import { compilePacks } from "../packs/compile.ts";
import { IconSet } from "../packs/icons.ts";
import { readPacks } from "../packs/packs.ts";
import { Faults } from "../packs/source.ts";
import { bundle } from "./bundle.ts";
import { drawInterface } from "./interface-icons.ts";

export interface BuildOptions {
  /** The folder that receives `token-pool/` and `token-pool.zip`. */
  out?: string;
  /** Warns of faults in the packs and leaves out what is invalid, instead of failing. */
  lenient?: boolean;
  /** Added to the manifest. */
  addresses?: Record<string, string>;
}

async function content(lenient: boolean): Promise<Files> {
  const [faults, icons] = [new Faults(), new IconSet()];
  drawInterface(icons, faults);
  const { packs, pictures } = readPacks(".", icons, faults);
  if (lenient) faults.warnIfAny();
  else faults.throwIfAny();
  return { ...(await compilePacks(packs)), ...pictures, ...icons.files };
}

/** Writes the installable system and its zip, and returns the zip's path. */
export async function buildSystem({ out = "dist", lenient = false, addresses }: BuildOptions = {}): Promise<string> {
  const [code, packs] = await Promise.all([bundle(), content(lenient)]);
  console.log(`Start-up JavaScript: ${Math.round(code.startUpBytes / 1000)} kB`);
  const files: Files = {
    "system.json": json({ ...manifest, ...addresses }),
    ...readFiles(["lang/*", "templates/**", "LICENSE*", "CREDITS.md"]),
    "fonts/LICENSE": readFileSync("node_modules/@fontsource/cinzel/LICENSE"),
    "scripts/valibot.LICENSE": readFileSync("node_modules/valibot/LICENSE.md"),
    ...code.files,
    ...packs,
  };
  const [folder, zip] = [join(out, manifest.id), `${manifest.id}.zip`];
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  writeFiles(out, { [zip]: zipSync(files) });
  return join(out, zip);
}
