import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { itemData } from "../../data/documents.ts";
import { t } from "../../platform/text.ts";
import { readTable, writeTable } from "../../rules/mana/table.ts";
import type { ItemSystem } from "../../rules/vocabulary/items.ts";
import { isControl } from "../typed-input.ts";
import { chartView } from "./chart.ts";
import { type Context, ManaWindow, openOnce, template } from "./window.ts";

type Options = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions> & { isFirstRender: boolean };

/** A class's spells per day as text, with the mana that it comes to shown as it is typed. */
class TableWindow extends ManaWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 640 },
    actions: {
      async save(this: TableWindow) {
        const reading = readTable(this.#text);
        if (!reading.ok) return;
        const casting = this.system.casting === "none" && { casting: "prepared" as const };
        await this.item.update({ system: { ...reading.table, ...casting } });
        await this.close();
      },
    },
  };

  static override PARTS = {
    text: { template: template("table") },
    result: { template: template("table-result"), templates: [template("chart")] },
  };

  #text: string;

  constructor(
    readonly item: Item.Implementation,
    readonly system: ItemSystem<"class">,
  ) {
    super({ window: { title: t("Mana.Table.title", { name: item.name }) } });
    this.#text = writeTable(system.spellsPerDay, t("Mana.Table.level"));
  }

  protected override async _prepareContext(options: Options): Promise<Context> {
    const reading = readTable(this.#text);
    const result = reading.ok
      ? { chart: chartView({ domainSlots: this.system.domainSlots, ...reading.table }) }
      : { fault: t(`Mana.Table.Fault.${reading.fault}`, reading.data) };
    const view = { text: this.#text, ...result };
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target)) return;
      this.#text = target.value;
      void this.render({ parts: ["result"] });
    });
  }
}

export async function openTable(item: Item.Implementation): Promise<void> {
  const data = itemData(item);
  if (data?.type === "class") await openOnce(item.uuid, () => new TableWindow(item, data.system));
}
