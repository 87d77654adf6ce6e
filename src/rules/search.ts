/** Finding entries by a few typed letters. */

/** Text as it is compared: no case, accents, apostrophes or punctuation, and a space before each word. */
export const searchable = (text: string): string =>
  ` ${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;

export interface Findable {
  /** Its name, made `searchable`. */
  key: string;
  /** Other words that find it, likewise. */
  words?: string;
}

/** The entries that hold every typed word, in any order. Those whose name starts that way come first. */
export function search<Entry extends Findable>(entries: readonly Entry[], typed: string): Entry[] {
  const phrase = searchable(typed);
  const terms = phrase.split(" ").filter(Boolean);
  const ranks: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const entry of entries) {
    const { key, words = "" } = entry;
    if (key.startsWith(phrase)) ranks[0].push(entry);
    else if (terms.every((term) => key.includes(term))) ranks[1].push(entry);
    else if (terms.every((term) => key.includes(term) || words.includes(` ${term}`))) ranks[2].push(entry);
  }
  return ranks.flat();
}
