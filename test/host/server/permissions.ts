import { byId, mergeDelta } from "../shared/hierarchy.ts";
import { getProperty } from "../shared/objects.ts";

const ASSISTANT = 3;
const OWNER = 3;

export const isGM = (user) => user.role >= ASSISTANT;

const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default) === OWNER;
const touchesOnly = (diff, keys) => Object.keys(diff).every((key) => key === "_id" || keys.includes(key));

function ownsFigure(world, user, figure) {
  const base = byId(world.actors, figure?.actorId);
  return Boolean(base) && owns(user, figure.actorLink ? base : mergeDelta(base, figure.delta));
}

function ownsCombatant(world, user, { sceneId, tokenId, actorId }) {
  const figure = byId(byId(world.scenes, sceneId)?.tokens, tokenId);
  return figure ? ownsFigure(world, user, figure) : owns(user, byId(world.actors, actorId));
}

/**
 * Whether a player with Foundry's default permissions may make a write. `data` is the new or stored document, and
 * `owner` the actor, item or journal entry that it is embedded in.
 */
export function playerMay({ world, user, action, type, data, diff, owner, gmOnlyFields = [] }) {
  if (diff && gmOnlyFields.some((path) => getProperty(diff.system, path) !== undefined)) return false;
  if (diff && ("ownership" in diff || "author" in diff)) return false;
  switch (type) {
    case "ChatMessage":
      return data.author === user._id;
    case "Macro":
      return action === "create" ? data.author === user._id : owns(user, data);
    case "User":
      return action === "update" && data._id === user._id && !("role" in diff);
    case "Setting":
      return data.user === user._id;
    case "Token":
      return action === "update" && ownsFigure(world, user, data);
    case "Combat":
      return (
        action === "update" &&
        touchesOnly(diff, ["round", "turn"]) &&
        data.combatants.some((combatant) => ownsCombatant(world, user, combatant))
      );
    case "Combatant":
      return ownsCombatant(world, user, data) && touchesOnly(diff ?? {}, ["initiative", "defeated", "flags", "system"]);
    default:
      return owner ? owns(user, owner) : action === "update" && owns(user, data);
  }
}
