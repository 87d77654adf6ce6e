import { session } from "./session.ts";

/** Logs a mistake that Foundry would let pass, so that the test which made it fails. */
export function report(message, cause) {
  console.error(`[stand-in] ${message}`, cause?.stack ?? "");
}

/** Runs a callback as Foundry runs the system's: an exception is logged and goes no further. */
export function guarded(what, callback) {
  try {
    return callback();
  } catch (error) {
    report(`${what} failed: ${error.message}`, error);
    return undefined;
  }
}

const PROBES = ["then", "toJSON", "constructor"];

/** A namespace that throws on any name it lacks, but for the `optional` ones that code may look for. */
export const strict = (name, members, optional = []) =>
  new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBES.includes(key) || optional.includes(key))
        return target[key];
      throw new Error(
        `${name}.${key} is not available here: too early, not in v${session.generation}, or not modelled`,
      );
    },
  });

/** Makes each name throw when it is read. */
export function forbid(target, names) {
  for (const name of names) {
    Object.defineProperty(target, name, {
      configurable: true,
      get() {
        throw new Error(`${name} is deprecated or absent in v${session.generation}`);
      },
    });
  }
}
