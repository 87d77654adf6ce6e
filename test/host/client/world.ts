import { COLLECTION, WORLD_TYPES } from "../shared/hierarchy.ts";
import { onServerEvent } from "./connection.ts";
import { receiveChange } from "./documents/changes.ts";
import { worldCollection } from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Hooks } from "./hooks.ts";
import { boot } from "./session.ts";
import { settings, startClock } from "./settings.ts";
import { Collection } from "./utils.ts";

function markActive(ids) {
  const changed = game.users.filter((user) => user.active !== ids.includes(user.id));
  for (const user of changed) user.active = !user.active;
  return changed;
}

/** Builds every stored document, and only then prepares them, in the order of their types. */
export function loadWorld({ world, packs, userId, activeUsers }) {
  const collections = new Collection(WORLD_TYPES.map((type) => [type, worldCollection(type)]));
  for (const [type, collection] of collections.entries()) {
    if (type === "Setting") settings.storage.set("world", collection);
    else game[COLLECTION[type]] = collection;
    for (const data of world[COLLECTION[type]]) collection.load(data);
    if (type === "User") game.user = collection.get(userId);
  }
  game.collections = collections;
  game.packs = new Collection(packs.map((pack) => [pack.metadata.id, new CompendiumCollection(pack)]));
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  markActive(activeUsers);
  startClock(world.settings);
  boot.documentsReady = true;
  for (const collection of collections) for (const document of collection) document._prepare();
}

onServerEvent("change", receiveChange);
onServerEvent("presence", (ids) => {
  for (const user of markActive(ids)) Hooks.callAll("userConnected", user, user.active);
});
