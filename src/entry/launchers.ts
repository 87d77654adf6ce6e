import { CLOCK_STEPS, passTime } from "../actions/pass-time.ts";
import { t, warn } from "../platform/text.ts";

/** The system's buttons in Foundry's sidebar. A window that one opens is loaded when it is first wanted. */

interface Launcher {
  /** Its caption's language key. */
  key: string;
  gm?: boolean;
  run: () => Promise<unknown>;
}

const clock = Object.entries(CLOCK_STEPS).map(([step, seconds]): Launcher => ({
  key: `Clock.${step}`,
  gm: true,
  run: () => passTime(seconds).then((result) => result.ok || warn(result.reason)),
}));

const actors: Launcher[] = [
  { key: "Party.title", gm: true, run: async () => (await import("../sheets/party/window.ts")).openParty() },

  { key: "Importer.open", gm: true, run: async () => (await import("../sheets/importer/window.ts")).openImporter() },
];

const compendia: Launcher[] = [
  { key: "Browser.title", run: async () => (await import("../sheets/browser/window.ts")).openSpellBrowser() },
];

function addBar(root: HTMLElement, title: string, launchers: readonly Launcher[]): void {
  const shown = launchers.filter(({ gm }) => !gm || game.user.isGM);
  if (shown.length === 0 || root.querySelector(".tp-launchers")) return;
  const bar = Object.assign(root.ownerDocument.createElement("div"), {
    className: "token-pool tp-launchers",
    role: "group",
    ariaLabel: t(title),
  });
  for (const { key, run } of shown) {
    const button = Object.assign(root.ownerDocument.createElement("button"), { type: "button", textContent: t(key) });
    button.addEventListener("click", () => void run());
    bar.append(button);
  }
  root.append(bar);
}

export function registerLaunchers(): void {
  Hooks.on("renderCombatTracker", (_app, root) => addBar(root, "Clock.title", clock));
  Hooks.on("renderActorDirectory", (_app, root) => addBar(root, "Launcher.title", actors));
  Hooks.on("renderCompendiumDirectory", (_app, root) => addBar(root, "Launcher.title", compendia));
}
