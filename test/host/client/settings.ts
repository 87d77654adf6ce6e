import { Hooks } from "./hooks.ts";
import { boot, isV14, session } from "./session.ts";

function configOf(id) {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  if (config.scope !== "client" && !boot.documentsReady) throw new Error(`"${id}" was read before the world loaded`);
  return config;
}

const ownerOf = (config) => (config.scope === "user" ? game.user.id : null);
const storageKey = (config) => `${session.user}:${config.id}`;

function storedDocument(config) {
  for (const setting of settings.storage.get("world")) {
    if (setting.key === config.id && setting.user === ownerOf(config)) return setting;
  }
  return undefined;
}

function cast({ type }, value) {
  if ([String, Number, Boolean].includes(type)) return type(value);
  return type?.clean ? type.clean(value) : value;
}

export const settings = {
  settings: new Map(),
  menus: new Map(),
  storage: new Map([["client", localStorage]]),

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const initial = config.default ?? config.type?.getInitialValue?.() ?? null;
    settings.settings.set(id, { scope: "client", ...config, default: initial, id, namespace, key });
  },

  registerMenu(namespace, key, menu) {
    if (!menu.type?.prototype?.render) throw new Error("A settings menu needs an application class as its type");
    settings.menus.set(`${namespace}.${key}`, { ...menu, namespace, key });
  },

  get(namespace, key) {
    const config = configOf(`${namespace}.${key}`);
    const text = config.scope === "client" ? localStorage.getItem(storageKey(config)) : storedDocument(config)?.value;
    return text ? cast(config, JSON.parse(text)) : config.default;
  },

  async set(namespace, key, given, options = {}) {
    const config = configOf(`${namespace}.${key}`);
    const result = cast(config, given);
    config.type?.assertValid?.(result);
    const value = JSON.stringify(result);
    if (config.scope === "client") {
      localStorage.setItem(storageKey(config), value);
      config.onChange?.(result);
      Hooks.callAll("clientSettingChanged", config.id, result, options);
      return result;
    }
    if (!boot.ready) throw new Error(`"${config.id}" cannot be set before the game is ready`);
    const stored = storedDocument(config);
    if (stored) await stored.update({ value }, options);
    else await CONFIG.Setting.documentClass.create({ key: config.id, user: ownerOf(config), value }, options);
    return result;
  },
};

let announcedTime = 0;

export const time = {
  get worldTime() {
    return announcedTime;
  },
  advance: (seconds, options) => settings.set("core", "time", announcedTime + seconds, options),
  set: (seconds, options) => settings.set("core", "time", seconds, options),
};

export function startClock(storedSettings) {
  announcedTime = Number(storedSettings.find((setting) => setting.key === "core.time")?.value ?? 0);
}

export function registerCoreSettings(manifest) {
  const mode = isV14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  settings.register("core", mode[0], { type: String, default: mode[1] });
  settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: manifest.grid?.diagonals ?? 0,
    onChange: () => game.scenes.forEach((scene) => scene.reset()),
  });
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(now, options, userId) {
      const delta = now - announcedTime;
      announcedTime = now;
      Hooks.callAll("updateWorldTime", now, delta, options, userId);
    },
  });
}
