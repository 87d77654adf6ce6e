import { getProperty } from "../../shared/objects.ts";
import { CONST } from "../constants.ts";
import { ArrayField, SetField } from "../data/containers.ts";
import { ObjectField, StringField } from "../data/fields.ts";
import { report } from "../faults.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../session.ts";
import { Document } from "./document.ts";
import * as schema from "./schema.ts";
import { classOf } from "./stored.ts";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static defineSchema() {
    const own = { img: schema.artwork("Actor"), prototypeToken: schema.group(schema.figure()) };
    return { ...schema.listed(), ...schema.typed("Actor"), ...own };
  }

  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get itemTypes() {
    const types = game.documentTypes.Item;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects() {
    return this.effects.filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  prepareData() {
    this.statuses ??= new Set();
    this._effectsCleared = false;
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  prepareBaseData() {
    this._effectsCleared = true;
  }

  prepareEmbeddedDocuments() {
    if (isV14 && !this._effectsCleared) report("Actor#prepareBaseData must call super: v14 resets effects there");
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14 ? "initial" : undefined);
  }

  applyActiveEffects(phase) {
    if (phase === "final") return;
    this.statuses.clear();
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
  }

  getRollData() {
    return this.system;
  }

  /** As in Foundry, figures that have been deleted linger here. */
  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    const lingering = [scenes].flat().flatMap((scene) => scene._deletedFigures ?? []);
    const isMine = (figure) => !this.isToken && figure.actorId === this.id && (!linked || figure.actorLink);
    return [...this._placedFigures({ scenes, linked }), ...lingering.filter(isMine)];
  }

  _placedFigures({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    if (this.pack) return [];
    const isMine = (figure) => figure.actorId === this.id && (!linked || figure.actorLink);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(isMine));
  }

  /** Only those on the scene that this client is looking at. */
  getActiveTokens(linked = false, asDocuments = false) {
    const figures = canvas.ready ? this._placedFigures({ scenes: canvas.scene, linked }) : [];
    return asDocuments ? figures : figures.map((figure) => figure.object);
  }

  async getTokenDocument(data = {}, context = {}) {
    const figure = new (classOf("Token"))({ ...this._source.prototypeToken, actorId: this.id }, context);
    figure.updateSource(data);
    return figure;
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const effect = await classOf("ActiveEffect").fromStatusEffect(statusId);
    const isIt = (other) =>
      effect.id ? other.id === effect.id : other.statuses.size === 1 && other.statuses.has(statusId);
    const ids = this.effects.filter(isIt).map((other) => other.id);
    if (ids.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return classOf("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const target = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? target.value : target) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), target.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this._source.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN || !texture.src ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }

  /** Unlinked figures inherit a change to their base actor, and no hook says so. */
  _afterReset() {
    for (const figure of this._placedFigures()) {
      if (figure._refreshActor()) figure.actor.render();
      figure.object?.refresh();
    }
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static defineSchema() {
    return { ...schema.listed(), ...schema.typed("Item"), img: schema.artwork("Item") };
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  getRollData() {
    return this.system;
  }
}

const noChanges = () =>
  new ArrayField(new ObjectField(), { max: 0, validationError: "effects that change data are not modelled" });

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...schema.common(),
      ...schema.typed("ActiveEffect", "base"),
      name: schema.name(),
      img: schema.image(null),
      description: schema.text(),
      disabled: schema.flag(),
      duration: schema.object(),
      origin: schema.optionalText(),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: schema.number(0),
      tint: schema.text("#ffffff"),
      transfer: schema.flag(true),
      ...(isV14 ? { showIcon: schema.number(CONST.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL) } : { changes: noChanges() }),
    };
  }

  static async fromStatusEffect(statusId, context) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects`);
    const { id, hud: _hud, order: _order, statuses = [], name, ...data } = status;
    if (isV14) data.showIcon ??= CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
    return new this.implementation({ ...data, name: game.i18n.localize(name), statuses: [id, ...statuses] }, context);
  }

  get active() {
    return !this.disabled;
  }
  get target() {
    return this.parent;
  }
  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14 ? value > 0 : (seconds ?? rounds ?? turns) > 0 || this.statuses.size > 0;
  }
}
