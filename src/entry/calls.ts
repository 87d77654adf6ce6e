import * as v from "valibot";
import { act, type ActOptions, again as strikeAgain } from "../actions/act.ts";
import { attack as strike, type AttackOptions } from "../actions/attack.ts";
import { rollCheck, type CheckOptions, type RollOptions } from "../actions/check.ts";
import { failure, type Result } from "../actions/result.ts";
import { refsIn } from "../actions/targets.ts";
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
} satisfies Record<keyof ActOptions, unknown>;

const ROLL = { ...shared, bonus: maybe(number), ticked: maybe(names) } satisfies Record<keyof RollOptions, unknown>;

const CHECK = { ...ROLL, takeTen: yes } satisfies Record<keyof CheckOptions, unknown>;

const ATTACK = { ...ROLL, targets, full: yes, thrown: yes, coupDeGrace: yes } satisfies Record<
  keyof AttackOptions,
  unknown
>;

type Call<Options> = (actor: Actor.Implementation, name: string, options?: Options) => Promise<Result>;

/** A misspelt option is refused too: `target` for `targets` would cast a cure on its caster. */
function checked<Options extends object>(
  schema: v.GenericSchema<unknown, Options & { targets?: ReturnType<typeof refsIn> }>,
  call: Call<Options & Pick<ActOptions, "targets">>,
): Call<unknown> {
  return async (actor, name: unknown, options) => {
    const parsed = v.safeParse(schema, options ?? {});
    if (!parsed.success) return failure(refuse("bad-option", { field: v.getDotPath(parsed.issues[0]) ?? "options" }));
    const { targets: refs } = parsed.output;
    if (isRefusal(refs)) return failure(refs);
    return call(actor, String(name), { ...parsed.output, targets: refs });
  };
}

export const cast: Call<ActOptions> = checked<Omit<ActOptions, "targets">>(v.strictObject(ACT), act);
export const again: Call<Pick<ActOptions, "targets">> = checked<object>(v.strictObject({ targets }), strikeAgain);
export const attack: Call<AttackOptions> = checked<Omit<AttackOptions, "targets">>(v.strictObject(ATTACK), strike);
export const roll: Call<CheckOptions> = checked<CheckOptions>(v.strictObject(CHECK), rollCheck);
