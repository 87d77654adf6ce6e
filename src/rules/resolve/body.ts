import type { Creature } from "../creature/creature.ts";
import { healthOf } from "../creature/health.ts";
import type { Check, Entry, Lasting, Running, Wound } from "../ledger/entry.ts";
import { TEMP, tempOf } from "../ledger/standing.ts";

/** What an action really did to one creature. */
export interface Changes extends Required<Pick<Entry, "wounds" | "absorbed" | "lasting" | "checks" | "notes">> {
  /** The keys of the running effects that it ended. */
  ends: string[];
  /** A use of one of its own powers that it took. */
  spend?: Entry["spend"];
  /** The parts of running effects that it cured, leaving the rest. */
  lifts?: { key: string; part: number }[];
  /** The key of the target's own spell that it countered. */
  counters?: string;
  felled?: Entry["felled"];
  diverted?: Entry["diverted"];
  /** The traits of the strikes that left something lasting. */
  traits?: string[];
}

/** A creature while an action is being applied to it: each change sees those before it, and is noted for the receipt. */
export class Body {
  readonly changes: Changes = { wounds: [], absorbed: [], lasting: [], checks: [], notes: [], ends: [] };

  constructor(readonly creature: Creature) {}

  wound(kind: Wound): number {
    return (this.creature.standing.wounds[kind] ?? 0) + this.#change(kind);
  }

  get hp(): number {
    return this.creature.hp.value - this.#change("damage");
  }

  /** Whether it is out of the fight, with the changes so far. */
  get down(): boolean {
    const { abilities, level, negativeLevels, standing, conditions, tags, has } = this.creature;
    const temp = tempOf(standing.running.map((running) => ({ ...running, temp: this.store(running, TEMP) })));
    const hp = { ...this.creature.hp, value: this.hp, nonlethal: this.wound("nonlethal"), temp };
    const health = healthOf({ abilities, hp, level, negativeLevels, standing, conditions, tags, has });
    return this.wound("death") > 0 || !["well", "staggered", "disabled"].includes(health);
  }

  #change(kind: Wound): number {
    return this.changes.wounds.find((wound) => wound.kind === kind)?.amount ?? 0;
  }

  /** Adds to a wound, or takes from it as much as is there. */
  add(kind: Wound, wanted: number): void {
    const amount = Math.max(wanted, -this.wound(kind));
    if (amount === 0) return;
    const known = this.changes.wounds.find((wound) => wound.kind === kind);
    if (known) known.amount += amount;
    else this.changes.wounds.push({ kind, amount });
  }

  note(code: string): void {
    if (!this.changes.notes.includes(code)) this.changes.notes.push(code);
  }

  check(check: Check): boolean {
    this.changes.checks.push(check);
    return check.success;
  }

  keep(lasting: Lasting): void {
    this.changes.lasting.push(lasting);
  }

  end(...keys: string[]): void {
    this.changes.ends.push(...keys.filter((key) => !this.changes.ends.includes(key)));
  }

  /** What is left of a running effect's temporary hit points, or of its ward. */
  store({ key, temp = 0, modifiers }: Running, stat: string): number {
    const start = stat === TEMP ? temp : Number(modifiers.find((modifier) => modifier.stat === stat)?.value ?? 0);
    return this.changes.absorbed.reduce(
      (left, part) => (part.key === key && part.stat === stat ? left - part.amount : left),
      start,
    );
  }

  /**
   * Lets temporary hit points or a ward take damage, those that end soonest first, and returns the rest. Two castings
   * of one spell overlap, so both lose what either takes. A store that runs dry ends its effect, if that was all it was.
   */
  soak(stat: string, damage: number): number {
    const stores = this.creature.standing.running
      .filter((running) => this.store(running, stat) > 0)
      .toSorted((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE));
    let left = damage;
    for (const slug of new Set(stores.map(({ entry }) => entry.slug))) {
      const taken = stores.filter(({ entry }) => entry.slug === slug).map((running) => this.#draw(running, stat, left));
      left -= Math.max(...taken);
    }
    return left;
  }

  #draw(running: Running, stat: string, wanted: number): number {
    const amount = Math.min(wanted, this.store(running, stat));
    if (amount > 0) this.changes.absorbed.push({ key: running.key, stat, amount });
    if (this.store(running, stat) === 0 && (stat !== TEMP || running.modifiers.length === 0)) this.end(running.key);
    return amount;
  }

  hurt(amount: number, { nonlethal = false, spares = false } = {}): void {
    if (nonlethal) {
      if (this.creature.has("immune.nonlethal")) this.note("immune");
      else this.add("nonlethal", amount);
      return;
    }
    const left = this.soak(TEMP, amount);
    const damage = spares ? Math.min(left, Math.max(0, this.hp - 1)) : left;
    this.add("damage", damage);
    if (damage > 0) this.add("stable", -Infinity);
  }

  /** Magical healing mends as much nonlethal damage as real, and any healing stops a dying creature's decline. */
  heal(amount: number): void {
    if (this.creature.health === "dead") return this.note("dead");
    this.add("damage", -amount);
    this.add("nonlethal", -amount);
    if (amount > 0 && this.hp < 0 && this.wound("stable") === 0) this.add("stable", 1);
  }
}
