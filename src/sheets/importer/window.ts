import { importStatBlock, previewStatBlock } from "../../actions/import-npc.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { warn } from "../../platform/text.ts";
import { once } from "../dialogs/report.ts";
import { type Commands, showWindow, ToolWindow } from "../tool-window.ts";
import { previewView } from "./view.ts";

/** Paste a stat block on the left, and see the NPC that it would make on the right. */
class ImporterWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-importer"],
    window: { title: "TOKENPOOL.Importer.title" },
    position: { width: 940, height: 700 },
  };

  static override PARTS = { body: { template: "systems/token-pool/templates/importer/importer.hbs" } };

  protected override readonly commands: Commands = {
    create: () => once("import", () => this.#create()),
  };

  get #text(): string {
    return this.controls["text"] ?? "";
  }

  async #create(): Promise<void> {
    const result = await importStatBlock(this.#text);
    if (!result.ok) return warn(result.reason);
    await this.close();
    await showSheet(result.actor);
  }

  protected async view() {
    const preview = await previewStatBlock(this.#text);
    if (preview.ok) return { preview: previewView(preview) };
    return preview.code === "empty" ? {} : { refusal: preview.reason };
  }
}

export const openImporter = (): Promise<void> => showWindow("importer", () => new ImporterWindow());
