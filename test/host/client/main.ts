import { seededRandom } from "../shared/objects.ts";
import { isIdle } from "./activity.ts";
import { DocumentSheetConfig } from "./apps/sheets.ts";
import { JournalViewer, MacroEditor } from "./apps/viewers.ts";
import { connection, greeting, startListening } from "./connection.ts";
import { riggedFaces } from "./dice/roll.ts";
import { h } from "./dom.ts";
import { exposeGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { i18n, loadTranslations } from "./i18n.ts";
import { checkModels } from "./manifest-checks.ts";
import { systemSocket } from "./messaging.ts";
import { notifications } from "./page/notifications.ts";
import { drawPage } from "./page/page.ts";
import { seedSample } from "./sample.ts";
import { boot, isV14, session } from "./session.ts";
import { registerCoreSettings, settings, time } from "./settings.ts";
import { Collection, escapeHTML } from "./utils.ts";
import { loadWorld } from "./world.ts";

const CORE_TYPES = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  JournalEntryPage: ["text"],
};

async function loadSystem({ id, styles = [], esmodules }) {
  const imports = styles.map(
    (style) => `@import "systems/${id}/${style.src ?? style}" layer(${style.layer ?? "system"});`,
  );
  const styled = new Promise((onload) =>
    document.head.append(h("style", { onload, onerror: onload }, imports.join("\n"))),
  );
  for (const path of esmodules ?? []) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  await styled;
}

function revealGame({ manifest, documentTypes, userId }) {
  const build = isV14 ? 369 : 351;
  const version = `${session.generation}.${build}`;
  const types = Object.entries(CORE_TYPES).map(([name, core]) => [
    name,
    [...core, ...Object.keys(documentTypes[name] ?? {})],
  ]);
  Object.assign(game, { i18n, settings, time, userId, version, ready: false, socket: systemSocket });
  Object.assign(game, {
    release: { generation: session.generation, build, version },
    system: { ...manifest, documentTypes },
    world: { id: "preview", title: "Preview" },
    documentTypes: Object.fromEntries(types),
    modules: new Collection(),
  });
  registerCoreSettings(manifest);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalViewer);
  DocumentSheetConfig.registerSheet(Macro, "core", MacroEditor);
}

/** Whoever waits for `game.ready` in the preview expects the sample to be there. */
async function seedBeforeReady() {
  game.ready = false;
  try {
    await seedSample();
  } finally {
    game.ready = true;
  }
}

async function start() {
  document.body.classList.add(`theme-${session.theme}`);
  exposeGlobals();
  const hello = await greeting;
  await loadSystem(hello.manifest);
  revealGame(hello);
  Hooks.callAll("init");
  checkModels(hello.documentTypes);
  await loadTranslations(hello.manifest);
  Hooks.callAll("i18nInit");
  loadWorld(hello);
  Hooks.callAll("setup");
  Object.assign(ui, { notifications, windows: {} });
  await drawPage();
  game.ready = true;
  boot.ready = true;
  Hooks.callAll("ready");
  startListening();
  if (hello.sample) await seedBeforeReady();
}

/** What tests may ask of the stand-in itself. The system must never use it. */
globalThis.standIn = {
  started: start().catch((error) => {
    notifications.error(escapeHTML(error.message), { permanent: true });
    throw error;
  }),
  seedSample,
  hasSettled: (sequence) => connection.sequence >= sequence && isIdle(),
  rigDice: (faces) => riggedFaces.splice(0, Infinity, ...faces),
  seedDice(seed) {
    CONFIG.Dice.randomUniform = seededRandom(seed);
  },
};
