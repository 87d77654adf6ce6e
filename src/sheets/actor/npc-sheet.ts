import { CreatureSheet } from "./sheet.ts";

/** A monster on one page: what a fight needs, and the rest folded away below it. */
export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["tp-npc"], position: { width: 720, height: 800 } };
}
