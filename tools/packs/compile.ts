import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { type Files, inFolder, json, readFiles, writeFiles } from "../files.ts";
import type { PackDocument } from "./document.ts";
import type { Packs } from "./packs.ts";

const CACHE = "node_modules/.cache/packs";

/** The CLI skips in silence what it can't place, so the database is read back and counted. */
export async function compile(name: string, documents: PackDocument[], scratch: string): Promise<Files> {
  const { compilePack, extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const [source, database] = [join(scratch, "source"), join(scratch, "database")];
  mkdirSync(source);
  writeFiles(source, Object.fromEntries(documents.map((document, index) => [`${index}.json`, json(document)])));
  await compilePack(source, database);

  const stored = new Set<string>();
  await extractPack(database, source, {
    transformEntry({ _key }) {
      stored.add(_key);
      return false;
    },
  });
  const lost = documents.filter(({ _key }) => !stored.has(_key)).map((document) => document.name);
  if (lost.length > 0) {
    throw new Error(`The pack ${name} holds ${stored.size} of ${documents.length} documents: ${lost.join(", ")} lost.`);
  }
  // LOG is the database's diary of this run, and LOCK belongs to whoever opens it.
  return readFiles(["*", "!LOG*", "!LOCK"], database);
}

async function cached(name: string, documents: PackDocument[]): Promise<Files> {
  const file = join(CACHE, `${name}-${createHash("sha256").update(JSON.stringify(documents)).digest("hex")}.zip`);
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    const scratch = mkdtempSync(`${file}-`);
    writeFiles(scratch, { "pack.zip": zipSync(await compile(name, documents, scratch), { level: 0 }) });
    // A rename is whole, so a build that runs beside this one never reads half a pack.
    renameSync(join(scratch, "pack.zip"), file);
    rmSync(scratch, { recursive: true });
  }
  return unzipSync(readFileSync(file));
}

/** Each pack as a LevelDB folder under `packs/`. */
export async function compilePacks(packs: Packs): Promise<Files> {
  const compiled = await Promise.all(
    Object.entries(packs).map(async ([name, documents]) => inFolder(`packs/${name}`, await cached(name, documents))),
  );
  return Object.fromEntries(compiled.flatMap((files) => Object.entries(files)));
}
