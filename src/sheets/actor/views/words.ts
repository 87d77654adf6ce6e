/** Small things that the views say alike. */

export interface Note {
  text: string;
  tone?: "good" | "bad" | "magic";
}

export const dotted = (...pieces: (string | false | 0 | undefined)[]): string => pieces.filter(Boolean).join(" · ");

export const byName = (a: { name: string }, b: { name: string }): number => collator().compare(a.name, b.name);

let cached: Intl.Collator | undefined;
const collator = () => (cached ??= new Intl.Collator(game.i18n.lang, { numeric: true }));

export const percent = (value: number, max: number): number =>
  max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0;
