import { randomID } from "../shared/objects.ts";
import { track } from "./activity.ts";
import { ask, onServerEvent } from "./connection.ts";

const listeners = [];
const queries = new Map();

/** `game.socket`: only JSON crosses, the server names the sender, and the sender hears nothing. */
export const systemSocket = {
  on: (name, callback) => listeners.push({ name, callback }),
  emit(name, data) {
    void ask("relay", { event: "socket", payload: { name, data } });
  },
};

onServerEvent("socket", ({ name, data, senderId }) => {
  for (const listener of listeners) if (listener.name === name) listener.callback(data, senderId);
});

export async function queryUser(user, name, data, { timeout } = {}) {
  if (!CONFIG.queries[name]) throw new Error(`The query "${name}" is not registered`);
  const key = randomID();
  await ask("relay", { event: "query", to: user.id, payload: { key, name, data } });
  return new Promise((resolve, reject) => {
    queries.set(key, ({ result, error }) => (error ? reject(new Error(error)) : resolve(result)));
    if (timeout) setTimeout(() => reject(new Error(`The query "${name}" timed out`)), timeout);
  });
}

// The handler is not told who asked: v13 never says, and it is unconfirmed that v14 does.
async function answer({ key, name, data, senderId }) {
  const payload = { key };
  try {
    payload.result = await CONFIG.queries[name](data, {});
  } catch (error) {
    payload.error = error.message;
  }
  await ask("relay", { event: "reply", to: senderId, payload });
}

onServerEvent("query", (query) => track(answer(query)));
onServerEvent("reply", (reply) => setTimeout(() => queries.get(reply.key)?.(reply)));
