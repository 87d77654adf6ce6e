import { enrichHTML } from "../apps/text-editor.ts";
import { ArrayField } from "../data/containers.ts";
import { StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { h } from "../dom.ts";
import { forbid } from "../faults.ts";
import { Hooks } from "../hooks.ts";
import { isV14, session } from "../session.ts";
import { Document } from "./document.ts";
import * as schema from "./schema.ts";

export const MODES = isV14
  ? ["public", "gm", "blind", "self", "ic"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
const WRONG_MODE_KEY = isV14 ? "rollMode" : "messageMode";

class RollField extends StringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _problem(value) {
    return JSON.parse(value).evaluated ? undefined : "a roll in a message must be evaluated";
  }
  initialize(value) {
    return Roll.fromJSON(value);
  }
}

class UserField extends StringField {
  _cast(value) {
    return value.id ?? value;
  }
}

function applyMode(data, given) {
  const mode = !given || given === "roll" ? game.settings.get("core", MODE_KEY) : given;
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a visibility mode of v${session.generation}`);
  const gms = () => (data.whisper?.length ? data.whisper : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id));
  const [, toGM, blind, toSelf] = MODES;
  if (mode === toSelf) data.whisper = [game.user.id];
  else data.whisper = mode === toGM || mode === blind ? gms() : [];
  data.blind = mode === blind;
  return data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    const { optionalText, text } = schema;
    return {
      ...schema.common(),
      ...schema.typed("ChatMessage", "base"),
      style: schema.number(0, { choices: [0, 1, 2, 3] }),
      author: schema.author(),
      timestamp: schema.number(Date.now),
      title: text(),
      flavor: text(),
      content: text(),
      speaker: schema.group({ scene: optionalText(), actor: optionalText(), token: optionalText(), alias: text() }),
      whisper: new ArrayField(new UserField()),
      blind: schema.flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: schema.flag(),
    };
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    let figure = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    if (!actor) figure ??= canvas.tokens?.controlled[0]?.document;
    const speaking = figure?.actor ?? actor ?? game.user.character;
    return {
      scene: (figure?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: figure?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? figure?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }
  get isAuthor() {
    return this._source.author === game.user.id;
  }
  get alias() {
    return this.speaker.alias || (this.author?.name ?? "");
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made; only `isContentVisible` says who may see what it was. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return this._source.author === user.id ? 3 : 0;
  }

  async _preCreate(data, options, user) {
    if (WRONG_MODE_KEY in options) throw new Error(`The option ${WRONG_MODE_KEY} is not for v${session.generation}`);
    if ((await super._preCreate(data, options, user)) === false) return false;
    // The option is known to work only for a roll. Other systems apply the mode to the data of any other message.
    if (options[MODE_KEY] && this.isRoll) this[APPLY_MODE](options[MODE_KEY]);
    if (this.content.includes("[["))
      this.updateSource({ content: await enrichHTML(this.content, { documents: false }) });
    return undefined;
  }

  async #body() {
    if (!this.isContentVisible)
      return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: true })))).join("");
    if (!this.isRoll || /<\w/.test(this.content)) return enrichHTML(this.content);
    return (await Promise.all(this.rolls.map((roll) => roll.render()))).join("");
  }

  async renderHTML() {
    const time = new Date(this.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
    const remove = {
      type: "button",
      class: "message-delete",
      "aria-label": "Delete message",
      onclick: () => this.delete(),
    };
    const classes = ["chat-message message flexcol", this.whisper.length && "whisper", this.blind && "blind"];
    const element = h(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-message-id": this.id },
      h(
        "header",
        { class: "message-header flexrow" },
        h("span", { class: "message-sender" }, this.isContentVisible ? this.alias : this.author?.name),
        h("span", { class: "message-metadata" }, h("time", {}, time), game.user.isGM && h("button", remove, "×")),
        this.flavor &&
          this.isContentVisible &&
          h("span", { class: "flavor-text", html: await enrichHTML(this.flavor) }),
      ),
      h("div", { class: "message-content", html: await this.#body() }),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(false), author: this.author });
    return element;
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this);
  }
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    ui.chat.updateMessage(this);
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }
}

const APPLY_MODE = isV14 ? "applyMode" : "applyRollMode";
ChatMessage[APPLY_MODE] = applyMode;
ChatMessage.prototype[APPLY_MODE] = function (mode) {
  this.updateSource(applyMode({ whisper: this.whisper }, mode));
};
forbid(ChatMessage, isV14 ? ["applyRollMode"] : []);
forbid(ChatMessage.prototype, ["getHTML", "user"]);
