import { isId } from "../../shared/objects.ts";
import { ArrayField, SchemaField, TypeDataField } from "../data/containers.ts";
import { BooleanField, NumberField, ObjectField, StringField } from "../data/fields.ts";

export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = () => new StringField({ required: true, nullable: true, initial: null });
export const number = (initial, options) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const flag = (initial = false) => new BooleanField({ initial });
export const object = (initial) => new ObjectField({ initial });
export const group = (fields) => new SchemaField(fields);
export const texts = () => new ArrayField(new StringField());
export const name = () => new StringField({ required: true, blank: false });
export const id = () => new StringField({ required: true, nullable: true, initial: null, validate: isId });
export const author = () => new StringField({ required: true, nullable: true, initial: () => game.user.id });

export const image = (initial) =>
  new StringField({
    required: true,
    nullable: true,
    initial,
    validate: (path) => path === "" || /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(path),
    validationError: "does not have a valid file extension",
  });

export const common = () => ({ _id: id(), flags: object(), _stats: object() });

/** The fields of a document that is listed in the sidebar. */
export const listed = () => ({
  ...common(),
  name: name(),
  folder: id(),
  sort: number(0, { integer: true }),
  ownership: object({ default: 0 }),
});

/** Only the types in the manifest exist, whatever data models are registered. */
export const typed = (documentName, initial) => ({
  type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(),
});

/** What a placed figure shares with its actor's prototype. */
export const figure = () => ({
  name: text(),
  actorLink: flag(),
  appendNumber: flag(),
  prependAdjective: flag(),
  displayName: number(0),
  displayBars: number(0),
  disposition: number(-1, { choices: [-2, -1, 0, 1] }),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  rotation: number(0),
  lockRotation: flag(),
  alpha: number(1),
  texture: object({ src: "icons/svg/mystery-man.svg", scaleX: 1, scaleY: 1 }),
  bar1: group({
    attribute: new StringField({ nullable: true, initial: () => game.system.primaryTokenAttribute ?? null }),
  }),
  bar2: group({
    attribute: new StringField({ nullable: true, initial: () => game.system.secondaryTokenAttribute ?? null }),
  }),
  sight: object({ enabled: false, range: 0, visionMode: "basic" }),
  light: object(),
  ring: object(),
  flags: object(),
});

/** A picture that the system's document class supplies when none is given. */
export const artwork = (name) => image((data) => CONFIG[name].documentClass.getDefaultArtwork(data).img);
