import { guarded } from "./faults.ts";

const DEPRECATED = ["renderChatMessage"];
const listeners = new Map();
let lastId = 0;

function run(name, listener, args) {
  if (listener.once) Hooks.off(name, listener.id);
  return guarded(`The ${name} hook`, () => listener.callback(...args));
}

/** Listeners are never awaited, so an async one cannot cancel anything. */
export const Hooks = {
  on(name, callback, { once = false } = {}) {
    if (DEPRECATED.includes(name)) throw new Error(`The ${name} hook is deprecated`);
    lastId += 1;
    listeners.set(name, [...(listeners.get(name) ?? []), { id: lastId, callback, once }]);
    return lastId;
  },
  once: (name, callback) => Hooks.on(name, callback, { once: true }),
  off(name, which) {
    const kept = (listeners.get(name) ?? []).filter(({ id, callback }) => id !== which && callback !== which);
    listeners.set(name, kept);
  },
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(name, listener, args) !== false),
  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(name, listener, args);
    return true;
  },
};
