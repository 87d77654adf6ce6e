import { mergeDelta } from "../../shared/hierarchy.ts";
import { getProperty } from "../../shared/objects.ts";
import { ArrayField } from "../data/containers.ts";
import { ObjectField } from "../data/fields.ts";
import { createGrid } from "../grid.ts";
import { isV14 } from "../session.ts";
import { Document } from "./document.ts";
import * as schema from "./schema.ts";
import { classOf } from "./stored.ts";

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...schema.listed(),
      active: schema.flag(),
      navigation: schema.flag(true),
      tokenVision: schema.flag(true),
      width: schema.number(4000),
      height: schema.number(3000),
      padding: schema.number(0.25),
      grid: schema.group({
        type: schema.number(type, { choices: [0, 1, 2, 3, 4, 5] }),
        size: schema.number(100, { integer: true, min: 20 }),
        distance: schema.number(distance, { positive: true }),
        units: schema.text(units),
      }),
    };
  }

  get isView() {
    return canvas.scene === this;
  }

  prepareBaseData() {
    this.grid = createGrid({ ...this._source.grid, diagonals: game.settings.get("core", "gridDiagonals") });
  }

  async view() {
    canvas.draw(this);
    return this;
  }

  async activate() {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    await Scene.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }

  async _preCreate(data, options, user) {
    if (data.active === undefined && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}

export class Wall extends Document {
  static documentName = "Wall";

  static defineSchema() {
    const senses = Object.fromEntries(["move", "sight", "light", "sound"].map((sense) => [sense, schema.number(20)]));
    const c = new ArrayField(schema.number(0), { min: 4, max: 4 });
    return { ...schema.common(), ...senses, c, door: schema.number(0), ds: schema.number(0) };
  }
}

const unlinkedActors = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...schema.common(),
      ...schema.figure(),
      actorId: schema.id(),
      delta: new ObjectField({ nullable: true }),
      x: schema.number(0, { integer: true }),
      y: schema.number(0, { integer: true }),
      elevation: schema.number(0),
      hidden: schema.flag(),
      locked: schema.flag(),
      sort: schema.number(0),
      ...(isV14 && { depth: schema.number(1), level: schema.optionalText() }),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }

  /** An unlinked figure has an actor of its own, which shares the base actor's id. */
  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (unlinkedActors.get(this)?.id !== base.id) {
      const context = { parent: this, stored: true, unchecked: true, unprepared: true };
      unlinkedActors.set(this, new (classOf("Actor"))(mergeDelta(base._source, this._source.delta), context));
      unlinkedActors.get(this)._prepare();
    }
    return unlinkedActors.get(this);
  }

  _refreshActor() {
    const actor = unlinkedActors.get(this);
    if (!actor || this.actorLink || !this.baseActor) return false;
    actor._replaceSource(mergeDelta(this.baseActor._source, this._source.delta));
    actor.reset();
    this.object?.refresh();
    return true;
  }

  _commit(diff) {
    super._commit(diff);
    if (diff.delta) this._refreshActor();
  }

  /** Null unless this client is looking at the figure's scene. */
  get object() {
    return this.parent?.isView ? (canvas.tokens.get(this.id) ?? null) : null;
  }
  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  hasStatusEffect(id) {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(bar, { alternative } = {}) {
    const attribute = alternative ?? this[bar]?.attribute;
    const system = this.actor?.system;
    const found = getProperty(system, attribute);
    const isStored = (path) => Boolean(system.schema?.getField(path));
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: isStored(attribute) };
    if (found?.value === undefined || found.max === undefined) return null;
    return { type: "bar", attribute, value: found.value, max: found.max, editable: isStored(`${attribute}.value`) };
  }

  getSize({ width = this.width, height = this.height } = {}) {
    return this.parent.grid.sizeOf(width, height);
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation, ...size } = {}) {
    const { width, height } = this.getSize(size);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getOccupiedGridSpaceOffsets(position = {}) {
    const { grid } = this.parent;
    const { width = this.width, height = this.height, elevation = this.elevation } = position;
    const spaces = grid.spacesUnder(this.getCenterPoint(position), width, height);
    if (!isV14) return spaces;
    const floor = Math.floor(elevation / grid.distance + 1e-8);
    const layers = Array.from({ length: Math.max(1, Math.ceil(this.depth)) }, (_, layer) => floor + layer);
    return layers.flatMap((k) => spaces.map((space) => ({ ...space, k })));
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await classOf("Combat").create({ scene: this.parent.id, active: true }));
      const data = { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [data]);
    }
    return this.inCombat;
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    (this.parent._deletedFigures ??= []).push(this);
    for (const app of Object.values(unlinkedActors.get(this)?.apps ?? {})) app.close();
    if (userId !== game.user.id) return;
    const combatants = game.combats.contents.flatMap((combat) => combat.getCombatantsByToken(this));
    for (const combatant of combatants) combatant.delete();
  }
}
