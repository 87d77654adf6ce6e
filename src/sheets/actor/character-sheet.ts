import { type Page, PAGES } from "./pages.ts";
import { CreatureSheet } from "./sheet.ts";

const TABS = [PAGES.turn, PAGES.skills, PAGES.gear, PAGES.feats, PAGES.effects, PAGES.biography];

/** A character in tabs, with what a turn needs on the first. Only the open tab is drawn. */
export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["tp-character"], position: { width: 900, height: 800 } };

  static override TABS = {
    primary: { tabs: TABS.map(({ id }) => ({ id })), initial: PAGES.turn.id, labelPrefix: "TOKENPOOL.Sheet.Tab" },
  };

  protected override get openPage(): Page {
    return TABS.find(({ id }) => id === this.tabGroups["primary"]) ?? PAGES.turn;
  }

  override changeTab(...change: Parameters<CreatureSheet["changeTab"]>): void {
    super.changeTab(...change);
    void this.render();
  }
}
