import { learnSpell } from "../../actions/learn.ts";
import { creatureOf, itemData } from "../../data/documents.ts";
import { actorAt } from "../../platform/roster.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { t } from "../../platform/text.ts";
import { near } from "../actor/desk.ts";
import { isElement } from "../actor/patch.ts";
import { report } from "../dialogs/report.ts";
import { type Commands, partsOf, showWindow, ToolWindow } from "../tool-window.ts";
import { askConsumable, holders } from "./consumable.ts";
import { loadSpells } from "./entries.ts";
import { Shelf } from "./view.ts";

/** Rows are drawn this many at a time, as the list is scrolled. */
const PAGE = 15;

class SpellBrowser extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-browser"],
    window: { title: "TOKENPOOL.Browser.title" },
    position: { width: 720, height: 720 },
  };

  static override PARTS = partsOf("browser");

  readonly #entries = loadSpells();
  /** The spells that were learned in this window, which it offers to take back. */
  readonly #learned = new Map<string, Set<string>>();
  #shelf: Shelf | undefined;
  #limit = PAGE;

  constructor(actor: Actor.Implementation | undefined) {
    super();
    this.controls["actor"] = actor?.uuid ?? "";
  }

  get #actor(): Actor.Implementation | undefined {
    const actor = actorAt(this.controls["actor"] ?? "");
    return actor?.isOwner ? actor : undefined;
  }

  protected override readonly commands: Commands = {
    learn: (target) => this.#learn(near(target, "slug"), false),
    allow: (target) => this.#learn(near(target, "slug"), true),
    forget: (target) => {
      const isIt = (item: Item.Implementation) =>
        item.type === "spell" && itemData(item)?.system.slug === near(target, "slug");
      return this.#actor?.items.find(isIt)?.delete();
    },
    make: (target) => askConsumable(near(target, "slug"), this.#actor),
    more: () => (this.#limit += PAGE),
    async read(target) {
      const item = await fromUuid(near(target, "uuid"));
      if (item instanceof Item) await showSheet(item);
    },
  };

  async #learn(slug: string, override: boolean): Promise<void> {
    const actor = this.#actor;
    if (!actor || !report(await learnSpell(actor, slug, { override })).ok) return;
    this.#learned.set(actor.uuid, (this.#learned.get(actor.uuid) ?? new Set<string>()).add(slug));
  }

  protected override controlChanged(): void {
    this.#limit = PAGE;
    this.element.querySelector(".tp-scroll")?.scrollTo(0, 0);
    super.controlChanged();
  }

  protected async view() {
    const entries = await this.#entries;
    const actor = this.#actor;
    const creature = actor && creatureOf(actor);
    if (!this.#shelf || this.#shelf.creature !== creature) this.#shelf = new Shelf(entries, creature);
    const filters = { ...this.controls, open: this.#shelf.learns ? this.controls["open"] : "" };
    const choices = holders(actor).map(({ uuid, name }) => ({ id: uuid, name, selected: uuid === actor?.uuid }));
    return {
      ...this.#shelf.head,
      ...this.#shelf.page(filters, this.#limit, this.#learned.get(actor?.uuid ?? "") ?? new Set()),
      actors: choices.length > 0 && [{ id: "", name: t("Browser.nobody") }, ...choices],
      open: !!filters.open,
      learns: this.#shelf.learns,
      offers: !!actor,
      makes: game.user.isGM || choices.length > 0,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const nearsEnd = ({ target }: Event) => {
      if (!isElement(target) || !target.querySelector('[data-action="more"]')) return;
      if (target.scrollTop + 2 * target.clientHeight < target.scrollHeight || target.scrollTop === 0) return;
      this.#limit = target.querySelectorAll("li").length + PAGE;
      this.redraw();
    };
    this.element.addEventListener("scroll", nearsEnd, { capture: true, passive: true });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = isElement(target) && near(target, "uuid");
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    });
  }
}

export const openSpellBrowser = (
  actor: Actor.Implementation | undefined = game.user.character ?? undefined,
): Promise<void> => showWindow(`spells ${actor?.uuid ?? ""}`, () => new SpellBrowser(actor));
