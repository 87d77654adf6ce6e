import { globSync } from "tinyglobby";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** File contents by their path inside the system. */
export type Files = Record<string, Uint8Array>;

export const json = (value: unknown): Uint8Array => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

export const findFiles = (patterns: string | string[], cwd = "."): string[] => globSync(patterns, { cwd }).toSorted();

export const readFiles = (patterns: string | string[], cwd = "."): Files =>
  Object.fromEntries(findFiles(patterns, cwd).map((path) => [path, readFileSync(join(cwd, path))]));

export const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));

export function writeFiles(root: string, files: Files): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
}
