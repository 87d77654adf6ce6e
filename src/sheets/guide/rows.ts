import { slugOf } from "../../rules/advance/history.ts";
import type { ItemData } from "../../rules/vocabulary/items.ts";
import type { Session } from "./session.ts";
import { gistOf } from "./words.ts";

/** An entry in a list to choose from. */
export interface Row {
  slug: string;
  name: string;
  img: string;
  text: string;
  facts?: string;
  /** Why it can't be chosen. */
  blocked?: string;
  /** Present on a row that is switched on and off. */
  pressed?: "true" | "false";
  note?: string;
}

export const rowOf = (item: ItemData, more: Partial<Row> = {}): Row => ({
  slug: slugOf(item),
  name: item.name,
  img: item.img,
  text: gistOf(item.system.description),
  ...more,
});

export const pressed = (isOn: boolean): "true" | "false" => (isOn ? "true" : "false");

const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u);

/** The rows with every word searched for, whatever the case, accents and punctuation. Names come before texts. */
export function found(rows: Row[], { query }: Session): Row[] {
  const wanted = wordsOf(query).filter(Boolean);
  if (wanted.length === 0) return rows;
  const fits = (text: string) => {
    const joined = wordsOf(text).join("");
    return wanted.every((word) => joined.includes(word));
  };
  const named = rows.filter(({ name }) => fits(name));
  return [
    ...named,
    ...rows.filter((row) => !named.includes(row) && fits(`${row.name} ${row.facts ?? ""} ${row.text}`)),
  ];
}
