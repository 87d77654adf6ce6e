import { COLLECTION } from "../../shared/hierarchy.ts";
import { getProperty } from "../../shared/objects.ts";
import { CONST } from "../constants.ts";
import { nativeDiff } from "../data/operators.ts";
import { escapeHTML } from "../utils.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import { classOf, StoredDocument } from "./stored.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

function flagPath(scope, key) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
  return `flags.${scope}.${key}`;
}

/** What every document can do: be addressed, owned, written and shown. */
export class Document extends StoredDocument {
  static get implementation() {
    return classOf(this.documentName);
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  get id() {
    return this._source._id;
  }
  get uuid() {
    if (!this.id) return null;
    const owner = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${owner ? `${owner}.` : ""}${this.documentName}.${this.id}`;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded() {
    return Boolean(this.parent);
  }
  get inCompendium() {
    return Boolean(this.pack);
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  get folder() {
    return (this.compendium?.folders ?? game.folders).get(this._source.folder) ?? null;
  }

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    if (this.parent && this.parent.documentName !== "Token") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user, action) {
    return user.isGM || ((action === "update" || this.isEmbedded) && this.testUserPermission(user, "OWNER"));
  }
  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  static async createDocuments(data = [], options = {}) {
    return requestCreate(this.implementation, data, options);
  }
  static async updateDocuments(updates = [], options = {}) {
    return requestUpdate(this.documentName, updates, options);
  }
  static async deleteDocuments(ids = [], options = {}) {
    return requestDelete(this.documentName, ids, options);
  }
  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  async update(changes = {}, options = {}) {
    if (!this.id) throw new Error(`A ${this.documentName} that is not stored cannot be updated`);
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }
  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[COLLECTION[name] ?? name];
    if (!collection) throw new Error(`A ${this.documentName} holds no ${name}`);
    return collection;
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data, options) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, options) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, options) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    return getProperty(this, flagPath(scope, key));
  }
  async setFlag(scope, key, value) {
    return this.update({ [flagPath(scope, key)]: value });
  }
  async unsetFlag(scope, key) {
    const steps = flagPath(scope, key).split(".");
    const deletion = nativeDiff({ [`-=${steps.pop()}`]: null });
    return this.update({ [steps.join(".")]: deletion });
  }

  clone(changes = {}, { save = false, keepId = false, ...context } = {}) {
    const place = { parent: this.parent, pack: this.pack, ...context };
    const copy = new this.constructor({ ...this.toObject(), _id: keepId ? this.id : null }, place);
    copy.updateSource(changes);
    return save ? this.constructor.create(copy, { ...place, keepId }) : copy;
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The dropped data is no ${this.documentName}`);
    return document;
  }

  get sheet() {
    const Sheet = this._sheet ? undefined : foundry.applications.apps.DocumentSheetConfig.classFor(this);
    if (Sheet) Object.defineProperty(this, "_sheet", { value: new Sheet({ document: this }) });
    return this._sheet ?? null;
  }
  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }
  async deleteDialog() {
    const content = `<p>Delete ${escapeHTML(this.name)}?</p>`;
    const sure = await foundry.applications.api.DialogV2.confirm({ window: { title: "Delete" }, content });
    return sure ? this.delete() : sure;
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }
  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }
  _onUpdate(changed, options, userId) {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }
  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) app.close();
    this.system?._onDelete?.(options, userId);
  }
  _onCreateDescendantDocuments(parent, collection, documents, data, options) {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }
  _onUpdateDescendantDocuments(parent, collection, documents, changes, options) {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}`, renderData: changes });
  }
  _onDeleteDescendantDocuments(parent, collection, documents, ids, options) {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }
}
