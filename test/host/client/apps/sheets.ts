import { getProperty } from "../../shared/objects.ts";
import { track } from "../activity.ts";
import { h, setDragData } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { labelOf } from "../i18n.ts";
import { expandObject } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { getDragEventData } from "./text-editor.ts";

const registered = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }, scope, Sheet, { types, makeDefault = false } = {}) {
    const unknown = types?.find((type) => !game.documentTypes[documentName]?.includes(type));
    if (unknown) throw new Error(`"${unknown}" is not a type of ${documentName} in the manifest`);
    registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
  },
  classFor: ({ documentName, type }) =>
    registered.find((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))?.Sheet,
};

async function submitToDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

/** There is no file picker here, so the path is typed. */
async function editImage(event, { dataset: { edit } }) {
  if (!this.isEditable) return;
  const field = h("input", { type: "text", name: "path", value: getProperty(this.document._source, edit) });
  const answer = await DialogV2.input({ window: { title: "Image" }, content: h("label", {}, "Path", field).outerHTML });
  if (answer) await this.document.update({ [edit]: answer.path });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitToDocument },
  };

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    return {
      ...merged,
      uniqueId: `${this.constructor.name}-${options.document.uuid?.replaceAll(".", "-") ?? merged.uniqueId}`,
    };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(key) ? labelOf(key) : documentName}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible) ui.notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.window.content.querySelectorAll("input, select, textarea, button, prose-mirror")) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    return foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(event, form, data, options) {
    await this.document.update(data, options);
  }
}

/** Has no drag and drop, as on v13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const row of this._canDragStart(".draggable") ? this.element.querySelectorAll(".draggable") : []) {
      row.draggable = true;
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    if (!this._canDragDrop()) return;
    this.element.ondragover = (event) => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      void track(this._onDrop(event));
    };
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged && !("link" in event.target.dataset)) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !data.uuid) return null;
    return this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return this[`_onDrop${document.documentName}`]?.(event, document) ?? null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return item;
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true, keepId: true }) : item.toObject();
    return (
      (await item.constructor.create(data, { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null
    );
  }

  async _onDropActor() {
    return null;
  }
  async _onDropFolder() {
    return null;
  }
}
