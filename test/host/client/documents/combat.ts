import { track } from "../activity.ts";
import { Roll } from "../dice/roll.ts";
import { forbid } from "../faults.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../session.ts";
import { escapeHTML } from "../utils.ts";
import { Document } from "./document.ts";
import * as schema from "./schema.ts";
import { classOf } from "./stored.ts";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...schema.common(),
      ...schema.typed("Combat", "base"),
      scene: schema.id(),
      active: schema.flag(),
      round: schema.number(0, { integer: true, min: 0 }),
      turn: schema.number(null, { integer: true, min: 0 }),
      sort: schema.number(0),
    };
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }
  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get visible() {
    return true;
  }
  get #state() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  /** A change to the combatants reorders the turns only after its hooks. */
  prepareDerivedData() {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.toSorted((a, b) => this._sortCombatants.call(undefined, a, b));
    const { round, turn, combatant } = this;
    this.current ??= { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(figure) {
    return this.combatants.filter((combatant) => combatant.tokenId === (figure.id ?? figure));
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter((combatant) => combatant.actorId === (actor.id ?? actor));
  }

  async activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    await Combat.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  /** Rounds add no time unless the system says how long they are; nor does the step from round 0. */
  async #moveTo(hook, round, turn, direction) {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const delta = rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async nextTurn() {
    const next = (this.turn ?? -1) + 1;
    return this.started && next < this.turns.length
      ? this.#moveTo("combatTurn", this.round, next, 1)
      : this.nextRound();
  }
  async nextRound() {
    return this.#moveTo("combatRound", this.round + 1, this.turns.length ? 0 : null, 1);
  }
  async previousTurn() {
    return this.turn > 0 ? this.#moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  async previousRound() {
    if (!this.started) return this;
    return this.#moveTo(
      "combatRound",
      this.round - 1,
      this.round > 1 && this.turns.length ? this.turns.length - 1 : null,
      -1,
    );
  }

  async endCombat() {
    const dialog = { window: { title: "End combat" }, content: "<p>End this combat?</p>" };
    if (await foundry.applications.api.DialogV2.confirm(dialog)) await this.delete();
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollInitiative(ids, { formula = null, messageOptions = {} } = {}) {
    const ChatMessage = classOf("ChatMessage");
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push({
        speaker: ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name }),
        flavor: `${escapeHTML(combatant.name)} rolls initiative`,
        flags: { core: { initiativeRoll: true } },
        whisper: combatant.hidden ? ChatMessage.getWhisperRecipients("GM").map((user) => user.id) : [],
        rolls: [roll],
        ...messageOptions,
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.createDocuments(messages);
    return this;
  }

  async rollAll(options) {
    const ids = this.combatants.filter((combatant) => combatant.initiative === null).map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    this.previous = this.current;
    this.current = this.#state;
    if (!("round" in changed || "turn" in changed) || options.turnEvents === false) return;
    void track(this.#runTurnEvents(this.previous, this.current));
  }

  /** On the active GM alone, for every turn passed, and only going forwards. */
  async #runTurnEvents(from, to) {
    const count = this.turns.length;
    const position = ({ round, turn }) => (round ? (round - 1) * count + (turn ?? 0) : -1);
    const place = (step) => ({ round: Math.floor(step / count) + 1, turn: step % count });
    const [first, last] = [position(from), position(to)];
    for (let step = first; game.user.isActiveGM && count && step < last; step += 1) {
      const [ending, starting] = [place(step), place(step + 1)];
      if (step >= 0) await this._onEndTurn(this.turns[ending.turn], { ...ending, skipped: step > first });
      if (starting.turn === 0) {
        if (step >= 0) await this._onEndRound({ round: ending.round, skipped: ending.round > from.round });
        await this._onStartRound({ round: starting.round, skipped: starting.round < to.round });
      }
      await this._onStartTurn(this.turns[starting.turn], { ...starting, skipped: step + 1 < last });
    }
    Hooks.callAll("combatTurnChange", this, from, to);
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}

  /** When the order changes, the turn stays with whoever had it. */
  #keepTurn(userId) {
    this.setupTurns();
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (!this.started || turn < 0) this.current = this.#state;
    else if (turn !== this.turn && userId === game.user.id) void this.update({ turn }, { turnEvents: false });
  }

  _onCreateDescendantDocuments(...args) {
    super._onCreateDescendantDocuments(...args);
    this.#keepTurn(args.at(-1));
  }
  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this.#keepTurn(args.at(-1));
  }
  _onDeleteDescendantDocuments(...args) {
    super._onDeleteDescendantDocuments(...args);
    this.#keepTurn(args.at(-1));
  }
}

forbid(Combat.prototype, isV14 ? ["getCombatantByActor", "getCombatantByToken"] : []);

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...schema.common(),
      ...schema.typed("Combatant", "base"),
      actorId: schema.id(),
      tokenId: schema.id(),
      sceneId: schema.id(),
      name: schema.text(),
      img: schema.image(null),
      initiative: schema.number(null),
      hidden: schema.flag(),
      defeated: schema.flag(),
    };
  }

  get combat() {
    return this.parent;
  }
  get token() {
    const scene = game.scenes.get(this.sceneId) ?? this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get isNPC() {
    return !this.actor?.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses?.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  prepareDerivedData() {
    const base = game.actors.get(this.actorId);
    this.name ||= this.token?.name ?? base?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? base?.img;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
