import * as v from "valibot";
import { type Formula, formulaFault } from "../dice/formula.ts";
import { isStat } from "./stats.ts";
import { isClause, isSlug } from "./tags.ts";
import { BONUS_TYPES } from "./terms.ts";

/**
 * The pieces that stored data is made of. These schemas are the one description of it: the types, Foundry's data
 * models, `template.json`, the pack checks and the item sheet's forms all come from them.
 * A failed check's message is a code, which the sheets translate.
 */

/** The shape of what this release stores. Raise it together with a migration. */
export const FORMAT = 1;

const isFormula = (input: unknown) => typeof input === "string" || typeof input === "number";

export const formula = v.pipe(
  v.custom<Formula>(isFormula, "formula.syntax"),
  v.check(
    (input) => !isFormula(input) || formulaFault(input) === undefined,
    ({ input }) => `formula.${formulaFault(input)}`,
  ),
  v.metadata({ kind: "formula" }),
);

export const slug = v.pipe(v.string(), v.check(isSlug, "slug"), v.metadata({ kind: "slug" }));
export const html = v.optional(v.pipe(v.string(), v.metadata({ kind: "html" })), "");
export const when = v.pipe(v.array(v.pipe(v.string(), v.check(isClause, "clause"))), v.metadata({ kind: "when" }));

export const integer = (min = -1e9, max = 1e9) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Fields at the top of a document always have a value; the objects in its lists leave out what they don't use. */
export const text = v.optional(v.string(), "");
export const flag = v.optional(v.boolean(), false);
export const whole = (initial = 0, min = 0, max = 1e9) => v.optional(integer(min, max), initial);
export const decimal = v.optional(v.pipe(v.number(), v.minValue(0)), 0);
export const formulaField = (initial: Formula) => v.optional(formula, initial);
export const list = <Element extends v.GenericSchema>(element: Element) => v.optional(v.array(element), []);
export const map = <Value extends v.GenericSchema>(value: Value) => v.optional(v.record(v.string(), value), {});
export const oneOf = <const Words extends readonly [string, ...string[]]>(
  words: Words,
  initial: Words[number] = words[0],
) => v.optional(v.picklist(words), initial);

export const modifierSchema = v.strictObject({
  stat: v.pipe(v.string(), v.check(isStat, "stat"), v.metadata({ kind: "stat" })),
  /** 1 if left out, which is how a flag is granted. */
  value: v.optional(formula),
  /** In a lasting effect, the most that a rolled value can be. */
  max: v.optional(formula),
  type: v.optional(v.picklist(BONUS_TYPES)),
  when: v.optional(when),
  /** A circumstance that only the table can judge, such as "to notice stonework". Makes it a tick box. */
  note: v.optional(v.string()),
  /** Shown in place of its source's name. */
  label: v.optional(v.string()),
  /** An armor or shield bonus made of force, which stops incorporeal touches. */
  force: v.optional(v.boolean()),
});
export type Modifier = v.InferOutput<typeof modifierSchema>;
