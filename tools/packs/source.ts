import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { findFiles } from "../files.ts";

/** One YAML file under `packs/<pack>/<folders…>/`. */
export interface Source {
  file: string;
  pack: string;
  folders: string[];
  data: unknown;
}

/** Collects what is wrong with the packs, so that one build reports all of it. */
export class Faults {
  readonly lines: string[] = [];

  add(file: string, field: string, message: string): void {
    this.lines.push(`${file}: ${field}: ${message}`);
  }

  /** The parsed value, or undefined once each of its faults is noted. */
  parse<Schema extends v.GenericSchema>(file: string, schema: Schema, data: unknown) {
    const result = v.safeParse(schema, data);
    for (const issue of result.issues ?? []) {
      const message = issue.type === "check" ? `${JSON.stringify(issue.input)} is not valid (${issue.message})` : null;
      this.add(file, v.getDotPath(issue) ?? "(file)", message ?? issue.message);
    }
    return result.success ? result.output : undefined;
  }

  warnIfAny(): void {
    const first = this.lines.slice(0, 10).join("\n");
    if (first)
      console.warn(`The packs have ${this.lines.length} faults, which a strict build lists in full:\n${first}`);
  }

  throwIfAny(): void {
    if (this.lines.length > 0) throw new Error(`The packs have faults:\n${this.lines.join("\n")}`);
  }
}

export function readSources(root: string, faults: Faults): Source[] {
  return findFiles("**/*.{yaml,yml}", root).flatMap((path) => {
    const file = join(root, path);
    const [pack = "", ...folders] = path.split("/").slice(0, -1);
    try {
      const data: unknown = parse(readFileSync(file, "utf8"));
      return [{ file, pack, folders, data }];
    } catch (error) {
      faults.add(file, "(YAML)", String(error));
      return [];
    }
  });
}

/** A document id that follows from a name. Worlds store these ids, so the recipe must never change. */
export const stableId = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);
