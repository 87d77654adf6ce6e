import { CONST } from "../constants.ts";
import { ArrayField } from "../data/containers.ts";
import { StringField } from "../data/fields.ts";
import { nativeDiff } from "../data/operators.ts";
import { queryUser } from "../messaging.ts";
import { Document } from "./document.ts";
import * as schema from "./schema.ts";
import { classOf } from "./stored.ts";

/** A player's rights in a new world; a GM has them all. */
const PLAYER_PERMISSIONS = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER", "TOKEN_CONFIGURE"];

class UserTargets extends Set {
  get ids() {
    return [...this].map((figure) => figure.id);
  }
  first() {
    return this.values().next().value;
  }
  map(transform) {
    return new Set([...this].map(transform));
  }
}

export class User extends Document {
  static documentName = "User";
  active = false;
  targets = new UserTargets();

  static defineSchema() {
    const own = { role: schema.number(1), color: schema.text(), character: schema.id(), hotbar: schema.object() };
    return { ...schema.common(), name: schema.name(), ...own };
  }

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
  get isGM() {
    return this.hasRole("ASSISTANT");
  }
  get isSelf() {
    return this === game.user;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  hasRole(role) {
    return this.role >= (CONST.USER_ROLES[role] ?? role);
  }
  hasPermission(permission) {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }
  can(permission) {
    return this.hasPermission(permission);
  }
  getUserLevel(user = game.user) {
    return user === this ? 3 : 0;
  }
  query(name, data, options) {
    return queryUser(this, name, data, options);
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    let free = 1;
    while (this.hotbar[free]) free += 1;
    const hotbar = macro ? { [slot ?? free]: macro.id } : { [`-=${slot}`]: null };
    if (fromSlot) hotbar[`-=${fromSlot}`] = null;
    return this.update({ hotbar: nativeDiff(hotbar) });
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { ...schema.common(), key: schema.name(), value: schema.text(), user: schema.id() };
  }

  #announce(options, userId) {
    const config = game.settings.settings.get(this.key);
    if (this.user && this.user !== game.user.id) return;
    config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
  _onCreate(data, options, userId) {
    this.#announce(options, userId);
  }
  _onUpdate(changed, options, userId) {
    this.#announce(options, userId);
  }
}

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const { ownership: _ownership, ...fields } = schema.listed();
    const own = { color: schema.optionalText(), description: schema.text(), sorting: schema.text("a") };
    return { ...fields, ...own, type: schema.name() };
  }

  get contents() {
    const entries = this.compendium?.index ?? game.collections.get(this.type);
    return entries.filter((entry) => (entry._source ?? entry).folder === this.id);
  }
}

const AsyncFunction = async function () {}.constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...schema.listed(),
      type: new StringField({ required: true, initial: "chat", choices: ["chat", "script"] }),
      author: schema.author(),
      img: schema.image("icons/svg/dice-target.svg"),
      scope: schema.text("global"),
      command: schema.text(),
    };
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute({ speaker = classOf("ChatMessage").getSpeaker(), actor, token, ...scope } = {}) {
    if (!this.canExecute) throw new Error(`You may not run the macro ${this.name}`);
    if (this.type === "chat") return classOf("ChatMessage").create({ speaker, content: this.command });
    const variables = {
      speaker,
      actor: actor ?? classOf("ChatMessage").getSpeakerActor(speaker),
      token: token ?? canvas.tokens?.get(speaker.token) ?? null,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  /** Foundry's CLI writes `categories` into every journal. Only the empty list is modelled. */
  static defineSchema() {
    return { ...schema.listed(), categories: new ArrayField(new StringField()) };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    const { folder: _folder, ...fields } = schema.listed();
    return {
      ...fields,
      ...schema.typed("JournalEntryPage", "text"),
      title: schema.group({ show: schema.flag(true), level: schema.number(1) }),
      text: schema.group({ content: schema.text(), markdown: schema.text(), format: schema.number(1) }),
    };
  }
}
