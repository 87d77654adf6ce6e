import { SYSTEM } from "../../platform/settings.ts";

/** Foundry wants a menu's class at start-up. This one only loads the real window. */
class ProblematicMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window.ts")).openProblematic();
    return this;
  }
}

export function registerProblematicMenu(): void {
  game.settings.registerMenu(SYSTEM, "problematicList", {
    name: "TOKENPOOL.Setting.problematic.name",
    label: "TOKENPOOL.Problematic.open",
    hint: "TOKENPOOL.Setting.problematic.hint",
    icon: "fa-solid fa-hourglass-half",
    type: ProblematicMenu,
    restricted: true,
  });
}
