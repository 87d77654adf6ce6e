import { applyUpdate, byId, COLLECTION, WORLD_TYPES } from "../shared/hierarchy.ts";
import { getProperty, randomID } from "../shared/objects.ts";
import { locate, mustFind, recordInDelta } from "./location.ts";
import { isGM, playerMay } from "./permissions.ts";
import { sanitize } from "./sanitize.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** The people at the table, by the name that the page's address gives them. */
export const USERS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#b5651d" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4, color: "#7a5cc2" },
  alice: { _id: "alice00000000000", name: "Alice", role: 1, color: "#2a8c82" },
  bob: { _id: "bob0000000000000", name: "Bob", role: 1, color: "#3b76c4" },
};

const emptyWorld = () => ({
  ...Object.fromEntries(WORLD_TYPES.map((type) => [COLLECTION[type], []])),
  users: Object.values(USERS),
  packs: [],
});

/** The stored world. It knows the manifest but, like Foundry's server, none of the system's data models. */
export class World {
  constructor(system, saved = {}) {
    this.system = system;
    this.data = structuredClone({ ...emptyWorld(), ...saved });
  }

  get packs() {
    return [...this.system.packs, ...this.data.packs];
  }

  pack(id) {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium "${id}" does not exist`);
    return pack;
  }

  /** Index rows hold dotted paths as keys. */
  index(id, fields = []) {
    const paths = [...INDEX_FIELDS, ...fields];
    return this.pack(id).documents.map((data) =>
      Object.fromEntries(paths.map((path) => [path, getProperty(data, path)])),
    );
  }

  createPack(user, { label, type, name = label.toLowerCase().replaceAll(/\W+/g, "-") }) {
    if (!isGM(user)) throw new Error(`${user.name} lacks permission to create a compendium`);
    const metadata = { id: `world.${name}`, name, label, type, packageType: "world", packageName: "world" };
    if (this.packs.some((pack) => pack.metadata.id === metadata.id)) throw new Error(`${metadata.id} already exists`);
    this.data.packs.push({ metadata, documents: [], folders: [] });
    return metadata;
  }

  /** Makes a write, whole or not at all, and returns the changes for every client to hear, in order. */
  write(user, operation) {
    const { action, type, entries, options } = operation;
    const pack = operation.pack ? this.pack(operation.pack) : undefined;
    if (pack?.metadata.packageType === "system") throw new Error(`The compendium "${operation.pack}" is locked`);
    const { list, owner, unlinked } = locate(this.data, { ...operation, pack });
    if (unlinked && type === "Actor" && action !== "update") throw new Error("A figure's actor can only be updated");

    for (const entry of entries) this.#admit(user, operation, { entry, list, owner });
    for (const entry of entries) {
      if (action === "create") list.push(structuredClone(entry));
      else if (action === "update") applyUpdate(type, byId(list, entry._id), entry);
      else list.splice(list.indexOf(byId(list, entry._id)), 1);
    }
    const change = { ...operation, userId: user._id, delta: unlinked && recordInDelta(unlinked, operation) };
    const seconds = type === "Combat" && action === "update" && options.worldTime?.delta;
    return seconds ? [this.#advanceClock(user, seconds), change] : [change];
  }

  #admit(user, { action, type, entries, pack }, { entry, list, owner }) {
    const { documentTypes, manifest } = this.system;
    const stored = action === "create" ? undefined : mustFind(list, type, entry._id);
    const data = stored ?? entry;
    const diff = action === "update" ? entry : undefined;
    const gmOnlyFields = documentTypes[type]?.[data.type]?.gmOnlyFields;
    if (
      !isGM(user) &&
      (pack || !playerMay({ world: this.data, user, action, type, data, diff, owner, gmOnlyFields }))
    ) {
      throw new Error(`${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
    if (action === "create") {
      entry._id ??= randomID();
      if (byId(list, entry._id)) throw new Error(`The id [${entry._id}] is already in use by another ${type}`);
      if (entry.ownership && !owner) entry.ownership[user._id] = 3;
      if (entry._stats) Object.assign(entry._stats, { systemId: manifest.id, systemVersion: manifest.version });
    }
    if (action !== "update" && byId(entries, entry._id) !== entry) throw new Error(`[${entry._id}] is listed twice`);
    if (action !== "delete") sanitize(documentTypes, type, entry, stored);
  }

  /** A combat moves the clock as a side effect, even when a player ended the turn. */
  #advanceClock(user, seconds) {
    const stored = this.data.settings.find((setting) => setting.key === "core.time");
    const value = JSON.stringify(Number(stored?.value ?? 0) + seconds);
    const entry = stored ? { _id: stored._id, value } : { key: "core.time", value };
    const operation = {
      action: stored ? "update" : "create",
      type: "Setting",
      path: [],
      entries: [entry],
      options: {},
    };
    return this.write({ ...user, role: 4 }, operation)[0];
  }
}
