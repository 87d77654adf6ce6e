import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";

const TYPED_DOCUMENTS = ["Actor", "Item", "ChatMessage", "ActiveEffect", "Combat", "Combatant", "JournalEntryPage"];
const cache = new Map();

/** Reads a system's release zip, once for as long as the file stays the same. */
export async function loadPackage(zip) {
  const { mtimeMs, size } = await stat(zip);
  const key = `${resolve(zip)}:${mtimeMs}:${size}`;
  if (!cache.has(key)) cache.set(key, readPackage(zip));
  return cache.get(key);
}

async function readPackage(zip) {
  const bytes = await readFile(zip);
  const files = new Map(Object.entries(unzipSync(bytes)).filter(([path]) => !path.endsWith("/")));
  const json = (path) => (files.has(path) ? JSON.parse(strFromU8(files.get(path))) : undefined);
  const manifest = json("system.json");
  if (!manifest) throw new Error(`${zip} has no system.json at its root`);

  const listed = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => style.src ?? style),
    ...(manifest.languages ?? []).map((language) => language.path),
  ];
  const missing = listed.filter((path) => !files.has(path));
  if (missing.length) throw new Error(`system.json lists files that the zip lacks: ${missing.join(", ")}`);

  const packs = await Promise.all((manifest.packs ?? []).map((pack) => readPack(files, manifest.id, pack)));
  return { bytes, files, manifest, packs, documentTypes: documentTypes(manifest, json("template.json")) };
}

/** A template.json resets each type that it lists, leaving only its document-level lists of fields. */
function documentTypes(manifest, template = {}) {
  const types = structuredClone(manifest.documentTypes ?? {});
  for (const [name, subtypes] of Object.entries(types)) {
    const illegal = Object.keys(subtypes).find((type) => type === "base" || type.includes("."));
    if (illegal || !TYPED_DOCUMENTS.includes(name)) throw new Error(`documentTypes has an illegal entry in ${name}`);
  }
  for (const [name, { types: listed = [], htmlFields, filePathFields, gmOnlyFields }] of Object.entries(template)) {
    for (const type of listed) (types[name] ??= {})[type] = { htmlFields, filePathFields, gmOnlyFields };
  }
  return types;
}

async function readPack(files, systemId, pack) {
  const prefix = `${pack.path ?? `packs/${pack.name}`}/`;
  const parts = [...files].filter(([path]) => path.startsWith(prefix));
  if (!parts.length) throw new Error(`The zip lacks the pack ${prefix}`);

  const documents = [];
  const folders = [];
  const scratch = await mkdtemp(join(tmpdir(), "pack-"));
  try {
    const database = join(scratch, "database");
    await mkdir(database);
    await Promise.all(parts.map(([path, bytes]) => writeFile(join(database, basename(path)), bytes)));
    await extractPack(database, join(scratch, "unused"), {
      transformEntry(entry) {
        const data = JSON.parse(JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value)));
        (entry._key.startsWith("!folders!") ? folders : documents).push(data);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  const unsigned = pack.type === "Macro" && documents.find(({ author }) => author === undefined);
  if (unsigned) throw new Error(`The macro "${unsigned.name}" is invalid: author may not be undefined`);
  const metadata = { ...pack, id: `${systemId}.${pack.name}`, packageType: "system", packageName: systemId };
  return { metadata, documents, folders };
}
