import * as v from "valibot";
import { craft, CRAFT_OPTIONS, type CraftOptions, makerOf, waresOnShow } from "../../actions/craft.ts";
import { creatureOf } from "../../data/documents.ts";
import { refusalText, t } from "../../platform/text.ts";
import { meansOf } from "../../rules/creature/means.ts";
import { craftFeats, invent, type Maker, type Ware } from "../../rules/craft/work.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { search } from "../../rules/search.ts";
import { CONSUMABLES } from "../../rules/vocabulary/items.ts";
import { isOneOf } from "../../rules/vocabulary/terms.ts";
import { readTyped } from "../../rules/vocabulary/typed.ts";
import { near } from "../actor/desk.ts";
import { once, report } from "../dialogs/report.ts";
import { type Commands, partsOf, showWindow, ToolWindow } from "../tool-window.ts";
import { enhancementRows, type Row, spellRows, wareRows, workText } from "./view.ts";

const NUMBERS = ["casterLevel", "quantity", "price", "gp", "xp"] as const;
const UNIT = /(?<=\d)\s*(gp|xp)\.?\s*$/i;
type Numbers = Partial<Record<(typeof NUMBERS)[number], number>>;

/** What one item creation feat can make, each thing with its cost. */
class CraftWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = { classes: ["tp-craft"], position: { width: 620, height: 620 } };

  static override PARTS = partsOf("craft");

  /** What each button on show would order. */
  readonly #orders = new Map<string, CraftOptions>();

  protected override readonly commands: Commands = {
    craft: (target) =>
      once(`${this.actor.uuid} craft`, async () => {
        const order = this.#orders.get(near(target, "key"));
        if (order) report(await craft(this.actor, this.feat, order));
      }),
  };

  constructor(
    readonly actor: Actor.Implementation,
    readonly feat: string,
    readonly wares: readonly Ware[],
    title: string,
  ) {
    super({ window: { title } });
  }

  /** The numbers as they are being typed, and what is wrong with the first that is nonsense. */
  #typed(): { numbers: Numbers; fault?: string } {
    const numbers: Numbers = {};
    for (const name of NUMBERS) {
      const typed = this.controls[name]?.replace(UNIT, "").trim();
      const reading = typed ? readTyped(CRAFT_OPTIONS[name], typed) : undefined;
      if (reading?.ok) numbers[name] = Number(reading.value);
      else if (reading && typed) {
        const problem = t(`Input.${reading.fault}`, { typed, min: String(reading.min), max: String(reading.max) });
        return { numbers, fault: t("Craft.fault", { label: t(`Craft.Field.${name}`), problem }) };
      }
    }
    return { numbers };
  }

  #invention(maker: Maker, { price, gp, xp }: Numbers, fault?: string) {
    const name = v.safeParse(CRAFT_OPTIONS.name, this.controls["name"]);
    if (fault || !name.success || !name.output || !price)
      return { detail: t("Craft.inventHint"), blocked: fault, idle: true };
    const text = workText(invent(maker, name.output, { base: price, gp, xp }));
    if (!text.blocked) this.#orders.set("invention", { name: name.output, price, gp, xp });
    return { ...text, idle: !!text.blocked };
  }

  protected override async view(): Promise<object> {
    const maker = await makerOf(
      this.actor,
      this.feat,
      this.wares.flatMap(({ system }) => system.makerSpells),
    );
    this.#orders.clear();
    if (isRefusal(maker)) return { empty: refusalText(maker) };
    const { crafts } = maker.feat.system;
    const stores = isOneOf(CONSUMABLES, crafts);
    const { numbers, fault } = this.#typed();
    const all: Row[] = stores
      ? spellRows(maker, numbers.casterLevel, numbers.quantity ?? 1)
      : [...enhancementRows(maker), ...wareRows(maker, this.wares)];
    const found = stores && fault ? [] : search(all, this.controls["search"] ?? "");
    const rows = found.toSorted((a, b) => Number(!!a.blocked) - Number(!!b.blocked));
    for (const { id, order, blocked } of rows) if (!blocked) this.#orders.set(id, order);
    const means = meansOf(maker.creature);
    const { lang } = game.i18n;
    const nothing = all.length > 0 ? "Guide.nothing" : stores ? "Craft.noSpells" : "Craft.noWares";
    return {
      means: means && t("Craft.means", { gp: means.gp.toLocaleString(lang), xp: means.xp.toLocaleString(lang) }),
      stores,
      piles: stores && crafts !== "wand",
      rows,
      empty: (stores && fault) || t(nothing),
      invention: !stores && this.#invention(maker, numbers, fault),
    };
  }
}

export async function openCrafting(actor: Actor.Implementation, id: string): Promise<void> {
  const feat = craftFeats(creatureOf(actor)).find((each) => each.id === id);
  if (!feat) return;
  const { crafts } = feat.system;
  const entries = isOneOf(CONSUMABLES, crafts) ? [] : await waresOnShow();
  const wares = entries.filter(({ system }) => system.madeAs === crafts);
  const title = t("Craft.title", { name: actor.name, feat: feat.name });
  await showWindow(`craft ${actor.uuid} ${id}`, () => new CraftWindow(actor, id, wares, title));
}
