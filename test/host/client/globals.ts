import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { enrichHTML, getDragEventData } from "./apps/text-editor.ts";
import { CONFIG, documents } from "./config.ts";
import { CONST } from "./constants.ts";
import { ArrayField, SchemaField, SetField, TypedObjectField } from "./data/containers.ts";
import { BooleanField, DataField, HTMLField, NumberField, ObjectField, StringField } from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { Die, Roll } from "./dice/roll.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { classOf } from "./documents/stored.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.ts";
import { forbid, strict } from "./faults.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { canvas } from "./page/board.ts";
import { Token } from "./page/figure.ts";
import { isV14 } from "./session.ts";
import { utils } from "./utils.ts";

const DEPRECATED = `renderTemplate loadTemplates getTemplate TextEditor Actors Items ActorSheet ItemSheet Application
  FormApplication Dialog DocumentSheetConfig FormDataExtended Token mergeObject duplicate randomID $ jQuery`.split(
  /\s+/,
);

/** Plain objects become strict namespaces, all the way down. */
function namespace(name, members) {
  const wrap = ([key, value]) => [key, value?.constructor === Object ? namespace(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(wrap)));
}

const TextEditor = { enrichHTML, getDragEventData };
const simpleFields = { BooleanField, DataField, HTMLField, NumberField, ObjectField, StringField };

const foundry = namespace("foundry", {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor: { ...TextEditor, implementation: TextEditor } },
  },
  canvas: { placeables: { Token } },
  data: {
    fields: { ...simpleFields, ArrayField, SchemaField, SetField, TypedObjectField },
    ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { Die } },
  documents: { ...documents, collections: { CompendiumCollection } },
  utils: { ...utils, fromUuid, fromUuidSync, parseUuid },
});

/** `game` and `ui` start empty, and gain each member at the point in start-up where Foundry has it. */
export function exposeGlobals() {
  forbid(globalThis, DEPRECATED);
  const game = strict("game", {}, ["dice3d", "ready", "system"]);
  const ui = strict("ui", {});
  const getDocumentClass = classOf;
  Object.assign(globalThis, documents, { CONFIG, CONST, Handlebars, Hooks, Roll, foundry, game, ui });
  Object.assign(globalThis, { canvas: strict("canvas", canvas), fromUuid, fromUuidSync, getDocumentClass });
  if (isV14)
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: ForcedReplacement.create,
      _loc: i18n.localize.bind(i18n),
    });
}
