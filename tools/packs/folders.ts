import { type PackDocument, stats } from "./document.ts";
import { stableId } from "./source.ts";

export interface Filed {
  folders: string[];
  document: PackDocument;
}

const SMALL_WORDS = ["and", "of", "the"];

const title = (folder: string) =>
  folder
    .split("-")
    .map((word) => (SMALL_WORDS.includes(word) ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(" ");

/** A pack's documents, each in the folder that its source is in, followed by those folders. */
export function withFolders(pack: { name: string; type: string }, entries: Filed[]): PackDocument[] {
  const made = new Map<string, PackDocument>();

  function folderAt(path: string[]): string | null {
    const name = path.at(-1);
    if (name === undefined) return null;
    const id = stableId(`folder:${pack.name}/${path.join("/")}`);
    const fields = { type: pack.type, folder: folderAt(path.slice(0, -1)), sorting: "a", _stats: stats() };
    made.set(id, { _id: id, _key: `!folders!${id}`, name: title(name), ...fields });
    return id;
  }

  const documents = entries.map(({ folders, document }) => ({ ...document, folder: folderAt(folders) }));
  return [...documents, ...made.values()];
}
