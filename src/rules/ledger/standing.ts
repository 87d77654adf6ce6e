import { type Book, entriesOf, inForce, isRevoked, isHeld, isRunning, isVoid, leftOf, linkLeft, owed } from "./book.ts";
import type { Entry, Lasting, Running, Standing } from "./entry.ts";
import { remaining } from "./time.ts";

export interface Tally {
  wounds: Standing["wounds"];
  absorbed: NonNullable<Entry["absorbed"]>;
}

export const TEMP = "temp";
export const IMAGES = "absorb.images";

const taken = (absorbed: Tally["absorbed"], key: string, stat: string) =>
  absorbed.reduce((sum, part) => (part.key === key && part.stat === stat ? sum + part.amount : sum), 0);

const tempIn = (parts: readonly Lasting[]) => parts.reduce((sum, part) => sum + (part.temp ?? 0), 0);

/** What a grant's temporary hit points, or its ward against damage, could take at first. */
function capacity(parts: readonly Lasting[], stat: string): number {
  if (stat === TEMP) return tempIn(parts);
  return Number(parts.flatMap(({ modifiers = [] }) => modifiers).find((one) => one.stat === stat)?.value ?? 0);
}

/**
 * Two clients that apply hits at once may both draw on the same temporary hit points or ward. This is what the later
 * hit drew that was no longer there. Grants of one spell overlap, so the fullest of them counts.
 */
function overdraft({ ledger }: Book, { absorbed = [] }: Entry, before: Tally["absorbed"]): number {
  const draws = absorbed.flatMap(({ key, stat }) => {
    const grant = stat === IMAGES ? undefined : ledger[key];
    return grant?.lasting
      ? [{ key, stat, store: `${grant.slug} ${stat}`, granted: capacity(grant.lasting, stat) }]
      : [];
  });
  let short = 0;
  for (const store of new Set(draws.map((draw) => draw.store))) {
    const alike = draws.filter((draw) => draw.store === store);
    const drawn = Math.max(...alike.map(({ key, stat }) => taken(absorbed, key, stat)));
    const left = Math.max(0, ...alike.map(({ key, stat, granted }) => granted - taken(before, key, stat)));
    short += Math.max(0, drawn - left);
  }
  return short;
}

/** Replays receipts in order. A wound never falls below 0, so undoing a hit that was since healed leaves no credit. */
export function tally(book: Book, entries: readonly [string, Entry][]): Tally {
  const start = entries.findLast(([, entry]) => entry.totals)?.[1];
  const result: Tally = { wounds: {}, absorbed: [] };
  for (const [, entry] of entries) {
    if (!entry.wounds && !entry.absorbed) continue;
    if ((start && entry !== start && entry.order <= start.order) || isVoid(book, entry)) continue;
    for (const { kind, amount } of entry.wounds ?? []) {
      result.wounds[kind] = Math.max(0, (result.wounds[kind] ?? 0) + amount);
    }
    const short = entry.totals || !entry.absorbed?.length ? 0 : overdraft(book, entry, result.absorbed);
    if (short > 0) result.wounds.damage = (result.wounds.damage ?? 0) + short;
    result.absorbed.push(...(entry.absorbed ?? []));
  }
  return result;
}

function runningOf(book: Book, key: string, entry: Entry, totals: Tally): Running | undefined {
  const parts = inForce(book, entry);
  if (parts.length === 0) return undefined;
  const lefts = parts.map(({ seconds, stays }) =>
    Math.min(remaining(entry.at, seconds, book.now) ?? Infinity, (!stays && linkLeft(book, entry)) || Infinity),
  );
  const left = Math.max(...lefts);
  return {
    key,
    entry,
    left: left === Infinity ? undefined : left,
    grants: parts.flatMap((part) => part.grants ?? []),
    temp: Math.max(0, tempIn(parts) - taken(totals.absorbed, key, TEMP)),
    modifiers: parts
      .flatMap((part) => part.modifiers ?? [])
      .map((modifier) =>
        modifier.stat.startsWith("absorb.")
          ? { ...modifier, value: Math.max(0, Number(modifier.value) - taken(totals.absorbed, key, modifier.stat)) }
          : modifier,
      ),
  };
}

/** Temporary hit points from different sources add up; of two from one source, the larger counts. */
export function tempOf(running: readonly Pick<Running, "entry" | "temp">[]): number {
  const best = new Map<string, number>();
  for (const { entry, temp = 0 } of running) best.set(entry.slug, Math.max(temp, best.get(entry.slug) ?? 0));
  return [...best.values()].reduce((sum, temp) => sum + temp, 0);
}

export const beginsDay = ({ rest, refill, undone }: Entry): boolean => !undone && !!(rest ?? refill);

export function standingOf(book: Book): Standing {
  const entries = entriesOf(book);
  const totals = tally(book, entries);
  const standing: Standing = {
    wounds: totals.wounds,
    temp: 0,
    running: [],
    used: 0,
    held: 0,
    holds: [],
    mana: {},
    uses: {},
    casts: [],
  };
  for (const [key, entry] of entries) {
    const effect = runningOf(book, key, entry, totals);
    if (effect) standing.running.push(effect);

    const { spend } = entry;
    const amount = owed(entry);
    const chips = spend?.by === "tokens" && amount > 0 && isHeld(book, key, entry) ? amount : 0;
    const running = isRunning(book, key, entry);
    if (chips > 0 || running) {
      standing.holds.push({ key, entry, chips, running, left: leftOf(book, entry) });
    }
    if (beginsDay(entry)) standing.casts = [];
    else if (spend?.level !== undefined && !entry.undone) standing.casts.push(spend);
    if (!spend || amount === 0) continue;
    if (spend.by === "tokens") standing[chips > 0 ? "held" : "used"] += amount;
    else standing[spend.by][spend.from] = (standing[spend.by][spend.from] ?? 0) + amount;
  }
  standing.temp = tempOf(standing.running);
  return standing;
}

/**
 * Changes whenever the passing of time or another actor's write changes what this ledger comes to. It is far cheaper
 * than deriving the creature again, so a client checks it to see which actors to redraw.
 */
export function fingerprint(book: Book): string {
  let print = "";
  for (const key in book.ledger) {
    const entry = book.ledger[key];
    if (entry?.holder !== book.uuid) continue;
    if (entry.runs && isRunning(book, key, entry)) print += `${key}!`;
    if (isRevoked(book, entry)) print += `${key}?`;
    if (entry.lasting?.length) print += `${inForce(book, entry).length}${linkLeft(book, entry) ? "~" : ","}`;
  }
  return print;
}
