import * as v from "valibot";
import { type Shape, shapeOf } from "../rules/vocabulary/shape.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

type Field = foundry.data.fields.DataField.Any;

/** What an update may hold: objects merge, and lists are replaced whole. */
export type Changes<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Changes<Value[Key]> | (string extends Key ? null : never) }
    : Value;

/** The fields of stored data, as the compiler should see them. `Prepared` is what preparation puts in their place. */
export type FieldsOf<Stored, Prepared extends Record<keyof Stored, unknown> = Stored> = {
  [Key in keyof Stored]-?: foundry.data.fields.DataField<
    { required: true },
    Changes<Stored[Key]> | undefined,
    Prepared[Key],
    Stored[Key]
  >;
};

const checkedBy = ({ schema }: Shape) =>
  ({ required: true, validate: (value: unknown) => v.is(schema, value) }) as const;

function fieldOf(schema: v.GenericSchema, inList = false): Field {
  const shape = shapeOf(schema);
  const { fallback } = shape;
  const initial = typeof fallback === "string" || typeof fallback === "number" ? String(fallback) : undefined;
  switch (shape.is) {
    case "flag":
      return new BooleanField({ initial: fallback === true });
    case "number": {
      const { nullable, integer, min, max } = shape;
      const start = typeof fallback === "number" ? fallback : nullable ? null : (min ?? 0);
      return new NumberField({ required: true, nullable, integer, min, max, initial: start });
    }
    case "word":
      return new StringField({ required: true, choices: [...shape.words], initial });
    case "text":
      return shape.kind === "html" ? new HTMLField() : new StringField({ ...checkedBy(shape), initial });
    case "formula":
      return new StringField({ ...checkedBy(shape), blank: false, initial });
    case "list":
      return new ArrayField(fieldOf(shape.element, true));
    case "map":
      return new TypedObjectField(fieldOf(shape.element, inList));
    case "group":
      // Objects in lists leave out what they don't use, which a SchemaField would fill in.
      return inList ? new ObjectField(checkedBy(shape)) : new SchemaField(fieldsOf(shape));
    case "variant":
      return new ObjectField(checkedBy(shape));
    case "opaque":
      return new ObjectField();
  }
}

/** Foundry's fields for an object schema. A field can have only one parent, so each call makes new ones. */
export function fieldsOf({ entries }: { entries: Record<string, v.GenericSchema> }): Record<string, Field> {
  return Object.fromEntries(Object.entries(entries).map(([name, schema]) => [name, fieldOf(schema)]));
}
