import * as v from "valibot";

type Schema = v.GenericSchema;
export type Entries = Record<string, Schema>;

type Form =
  | { is: "flag" | "formula" | "opaque" }
  | { is: "text" }
  | { is: "number"; integer: boolean; min: number | undefined; max: number | undefined }
  | { is: "word"; words: readonly string[] }
  | { is: "list"; element: Schema }
  | { is: "map"; element: Schema }
  | { is: "group"; entries: Entries }
  | { is: "variant"; key: string; options: Record<string, Schema> };

/** What a schema of the vocabulary describes, for whatever builds data fields or forms from it. */
export type Shape = Form & {
  schema: Schema;
  optional: boolean;
  nullable: boolean;
  /** Its value when left out. */
  fallback: unknown;
  /** What its metadata calls it: `html`, `slug`, `stat`, `when`. */
  kind: string | undefined;
};

const isSchema = (value: unknown): value is Schema => v.is(v.object({ kind: v.literal("schema") }), value);
const nested = v.custom<Schema>(isSchema);

/** The parts of a valibot schema that are read here. */
const partsSchema = v.object({
  type: v.string(),
  wrapped: v.optional(nested),
  item: v.optional(nested),
  value: v.optional(nested),
  entries: v.optional(v.record(v.string(), nested), {}),
  key: v.optional(v.unknown()),
  literal: v.optional(v.string()),
  options: v.optional(v.array(v.union([v.string(), nested])), []),
  pipe: v.optional(
    v.array(
      v.object({
        type: v.string(),
        requirement: v.optional(v.unknown()),
        metadata: v.optional(v.object({ kind: v.string() })),
      }),
    ),
    [],
  ),
});
type Parts = v.InferOutput<typeof partsSchema>;

const partsOf = (schema: Schema | undefined): Parts => v.parse(partsSchema, schema);

function formOf({ type, item, value, entries, key, literal, options, pipe }: Parts, kind: string | undefined): Form {
  const step = (name: string) => pipe.find((each) => each.type === name);
  const bound = (name: string) => (step(name) ? Number(step(name)?.requirement) : undefined);
  if (kind === "formula") return { is: "formula" };
  if (type === "boolean") return { is: "flag" };
  if (type === "string") return { is: "text" };
  if (type === "number") {
    return { is: "number", integer: !!step("integer"), min: bound("min_value"), max: bound("max_value") };
  }
  if (type === "picklist") return { is: "word", words: options.filter((word) => typeof word === "string") };
  if (literal !== undefined) return { is: "word", words: [literal] };
  if (type === "array" && item) return { is: "list", element: item };
  if (type === "record" && value) return { is: "map", element: value };
  if (type === "strict_object") return { is: "group", entries };
  if (type === "variant" && typeof key === "string") {
    const named = options
      .filter(isSchema)
      .map((each): [string, Schema] => [partsOf(partsOf(each).entries[key]).literal ?? "", each]);
    return { is: "variant", key, options: Object.fromEntries(named) };
  }
  if (type === "custom") return { is: "opaque" };
  throw new Error(`The vocabulary has no shape for a ${type} schema`);
}

function describe(schema: Schema): Shape {
  const parts = partsOf(schema);
  if (parts.wrapped) {
    const wrapper = parts.type === "nullable" ? { nullable: true } : { optional: true, fallback: v.getDefault(schema) };
    return { ...shapeOf(parts.wrapped), ...wrapper, schema };
  }
  const kind = parts.pipe.find((step) => step.metadata)?.metadata?.kind;
  return { ...formOf(parts, kind), schema, optional: false, nullable: false, fallback: undefined, kind };
}

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  const shape = shapes.get(schema) ?? describe(schema);
  shapes.set(schema, shape);
  return shape;
}
