import manifest from "../../system.json" with { type: "json" };
import type { Catalogue } from "./catalogue.ts";
import type { IconSet } from "./icons.ts";
import type { Faults } from "./source.ts";

/** A document as Foundry's CLI takes it. */
export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

/** What turning an entry into a document draws on. */
export interface Context {
  catalogue: Catalogue;
  icons: IconSet;
  faults: Faults;
}

/** Stamped with the oldest core that the system runs on, so that no version takes the data for newer than itself. */
export const stats = (compendiumSource: string | null = null) => ({
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
  compendiumSource,
});

export const uuid = (pack: string, documentName: string, id: string): string =>
  `Compendium.${manifest.id}.${pack}.${documentName}.${id}`;
