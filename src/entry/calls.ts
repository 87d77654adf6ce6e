import * as v from "valibot";
import { act, type ActOptions } from "../actions/act.ts";
import { again as strikeAgain, type AgainOptions } from "../actions/again.ts";
import { attack as strike, type AttackOptions, feint as fool } from "../actions/attack.ts";
import { rollCheck, type CheckOptions } from "../actions/check.ts";
import { cleave as cleaveOn } from "../actions/follow-up.ts";
import { failure, type Result } from "../actions/result.ts";
import { refsIn } from "../actions/targets.ts";
import type { RollOptions } from "../rules/action/roll-options.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";

/** The API's calls that take options. Macros are untyped, so what they pass is checked before it reaches an action. */

const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

const yes = maybe(v.boolean());
const number = v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]);
const names = v.union([
  v.array(v.string()),
  v.pipe(
    v.string(),
    v.transform((name) => [name]),
  ),
]);
const targets = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((given) => refsIn(given ?? [])),
  ),
);
const shared = { riders: maybe(v.record(v.string(), number)), override: yes };

const ACT = {
  ...shared,
  targets,
  metamagic: maybe(names),
  choices: maybe(v.record(v.string(), v.union([v.string(), v.number()]))),
  tokens: maybe(number),
  action: maybe(v.union([v.number(), v.string()])),
  class: maybe(v.string()),
  concentration: maybe(v.pipe(number, v.integer())),
  counter: yes,
} satisfies Record<keyof ActOptions, unknown>;

const ROLL = { ...shared, bonus: maybe(number), ticked: maybe(names) } satisfies Record<keyof RollOptions, unknown>;

const CHECK = { ...ROLL, takeTen: yes } satisfies Record<keyof CheckOptions, unknown>;

const ATTACK = { ...ROLL, targets, full: yes, thrown: yes, coupDeGrace: yes, opportunity: yes } satisfies Record<
  keyof AttackOptions,
  unknown
>;

const AGAIN = { targets, action: ACT.action, count: maybe(number) } satisfies Record<keyof AgainOptions, unknown>;

type Aimed = Pick<ActOptions, "targets">;

/** A misspelt option is refused too: `target` for `targets` would cast a cure on its caster. */
async function checked<Options extends object>(
  schema: v.GenericSchema<unknown, Options & { targets?: ReturnType<typeof refsIn> }>,
  options: unknown,
  call: (options: Omit<Options, "targets"> & Aimed) => Promise<Result>,
): Promise<Result> {
  const parsed = v.safeParse(schema, options ?? {});
  if (!parsed.success) return failure(refuse("bad-option", { field: v.getDotPath(parsed.issues[0]) ?? "options" }));
  const { targets: refs } = parsed.output;
  return isRefusal(refs) ? failure(refs) : call({ ...parsed.output, targets: refs });
}

type Call<Options> = (actor: Actor.Implementation, name: string, options?: Options) => Promise<Result>;

const SCHEMAS = {
  cast: v.strictObject(ACT),
  again: v.strictObject(AGAIN),
  attack: v.strictObject(ATTACK),
  roll: v.strictObject(CHECK),
  feint: v.strictObject({ targets }),
  cleave: v.strictObject({ targets, override: yes }),
};

export const cast: Call<ActOptions> = (actor, name: unknown, options) =>
  checked(SCHEMAS.cast, options, (read) => act(actor, String(name), read));
export const again: Call<AgainOptions> = (actor, name: unknown, options) =>
  checked(SCHEMAS.again, options, (read) => strikeAgain(actor, String(name), read));
export const attack: Call<AttackOptions> = (actor, name: unknown, options) =>
  checked(SCHEMAS.attack, options, (read) => strike(actor, String(name), read));
export const roll: Call<CheckOptions> = (actor, name: unknown, options) =>
  checked(SCHEMAS.roll, options, (read) => rollCheck(actor, String(name), read));
export const feint: typeof fool = (actor, options) => checked(SCHEMAS.feint, options, (read) => fool(actor, read));
export const cleave: typeof cleaveOn = (message, options) =>
  checked(SCHEMAS.cleave, options, (read) => cleaveOn(message, read));
