/** Why something can't be done. The codes are public, and each has a line under `TOKENPOOL.Refusal`. */
// prettier-ignore
export type RefusalCode =
  | "no-such-spell" | "spell-known" | "spell-listed" | "spell-over" | "spell-early" | "spell-off-list"
  | "too-high-to-store" | "not-a-potion" | "bad-caster-level" | "one-wand" | "no-party" | "not-a-creature"
  | "not-a-character" | "no-class" | "no-level" | "not-qualified" | "no-room" | "unknown-entry" | "bad-hit-die"
  | "no-craft" | "craft-what" | "craft-spell" | "craft-level" | "craft-score" | "craft-unfit" | "not-masterwork" | "bad-bonus"
  | "craft-used" | "not-mastered" | "already-mastered" | "too-many-mastered"
  | "bad-option" | "changed-meanwhile"
  | "no-mana" | "too-little-mana" | "level-too-high" | "no-class-for" | "not-prepared" | "not-prepared-so"
  | "spell-forbidden" | "off-list" | "not-in-book" | "no-slot" | "bad-schools" | "no-specialty" | "list-settled"
  | "not-a-preparer" | "bad-preparation" | "metamagic-limit" | "level-cap" | "mana-respent"
  | "over-rate" | "too-few-tokens" | "no-pool" | "bad-amount" | "low-score" | "no-uses" | "no-weekly-uses" | "list-used" | "used-up"
  | "cannot-act" | "cannot-afford" | "metamagic-unknown" | "metamagic-repeated" | "metamagic-unfit" | "bad-heighten"
  | "bad-choice" | "too-many-targets" | "bad-target" | "needs-aim" | "not-found" | "no-action"
  | "rider-unfit" | "nothing-to-recover" | "recovered-this-round" | "spent-this-round" | "not-running"
  | "not-dismissible" | "rest-too-soon" | "not-owner" | "gm-only" | "write-failed" | "too-old"
  | "undone" | "ended" | "actor-gone" | "nothing-to-apply" | "tokens-respent" | "no-ammunition" | "out-of-range"
  | "not-helpless" | "untrained" | "no-change" | "not-a-card" | "rerolled" | "reroll-hit" | "already-applied" | "again-this-round" | "empty-cup" | "bad-number" | "bad-count" | "bad-toggle"
  | "countered" | "cannot-cast" | "no-component" | "nothing-to-counter" | "no-counter" | "too-many-spells" | "named-too-high"
  | "off-own-list" | "no-spell-named" | "unrecognised"
  | "once-a-round" | "not-melee" | "flat-footed" | "eluded" | "no-opportunity" | "no-cleave" | "needs-one-foe" | "nothing-caught" | "recovered-first" | "cannot-mimic";

export interface Refusal {
  ok: false;
  code: RefusalCode;
  /** The numbers and names that the message quotes. */
  data: Record<string, string | number>;
}

export const refuse = (code: RefusalCode, data: Refusal["data"] = {}): Refusal => ({ ok: false, code, data });

export const isRefusal = (result: unknown): result is Refusal =>
  typeof result === "object" && result !== null && "ok" in result && result.ok === false;
