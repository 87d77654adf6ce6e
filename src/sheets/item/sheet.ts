import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { itemData } from "../../data/documents.ts";
import { isControl, refuse } from "../typed-input.ts";
import type { Editor } from "./editor.ts";
import { keepingSelection, Steady } from "./steady.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

const template = (name: string) => `systems/token-pool/templates/item/${name}.hbs`;
const PARTIALS = ["overview", "action", "fields", "field", "cards", "lists", "pick", "text", "remove"].map(template);
const MANA_PARTIALS = ["class", "chart"].map((name) => `systems/token-pool/templates/mana/${name}.hbs`);
const FIRST_CONTROL = ":is(input, select, textarea)";

/** Extending the mixin directly is too deep for the compiler. */
class BaseItemSheet<C extends Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {}

/** Shows any item, and edits it from fields. What draws and edits is loaded when a sheet is first opened. */
export class ItemSheet extends BaseItemSheet<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["token-pool", "tp-item"],
    position: { width: 640, height: 680 },
    window: { resizable: true },
    // Only the picture and the description are submitted: no other control has a name.
    form: { submitOnChange: true },
    actions: {
      showPage(this: ItemSheet, _event: Event, target: HTMLElement) {
        this.#page = target.dataset["page"] ?? this.#page;
        void this.render();
      },
      edit(this: ItemSheet, event: MouseEvent, target: HTMLElement) {
        // The second click of a double click would fall on whatever has moved under the pointer.
        if (event.detail <= 1) void this.#editor?.act(target);
      },
      async pasteTable(this: ItemSheet) {
        await (await import("../mana/table-window.ts")).openTable(this.document);
      },
      async makeConsumable(this: ItemSheet, event: MouseEvent) {
        if (event.detail > 1) return;
        const { askConsumable } = await import("../browser/consumable.ts");
        await askConsumable(itemData(this.document)?.system.slug ?? "", this.document.actor ?? undefined);
      },
      updateEntry(this: ItemSheet) {
        void this.#editor?.update();
      },
      undoEdit(this: ItemSheet, event: MouseEvent) {
        if (event.detail <= 1) void this.#editor?.undo();
      },
    },
  };

  static override PARTS = {
    header: { template: template("header") },
    body: { template: template("body"), templates: [...PARTIALS, ...MANA_PARTIALS], scrollable: [""] },
    description: { template: template("description") },
  };

  #page = "overview";
  #editor: Editor | undefined;
  #drawnDescription: string | undefined;
  readonly #steady = new Steady(() => void this.render());

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const { pagesOf } = await import("./pages.ts");
    if (!this.isEditable) this.#editor = undefined;
    else this.#editor ??= new (await import("./editor.ts")).Editor(this.document, this.id, () => this.render());
    const pages = await pagesOf(this.document, this.#page, this.#editor);
    this.#page = pages.page;
    return { ...(await super._prepareContext(options)), ...pages };
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    // With one page to show, the window can be as tall as that is.
    if (!this.isEditable) this.setPosition({ height: "auto" });
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    // Foundry disables every button of a locked entry, but making an item of a spell leaves the spell alone.
    this.element.querySelector('[data-action="makeConsumable"]')?.removeAttribute("disabled");
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    if (!options.isFirstRender && this.#steady.postpones()) return;
    // Redrawing the text editor would close it on whoever is writing there.
    const description = parts["description"]?.outerHTML;
    const unchanged = !options.isFirstRender && description === this.#drawnDescription;
    this.#drawnDescription = description;
    const drawn = Object.entries(parts).filter(([id]) => id !== "description" || !unchanged);
    const turned = content.dataset["page"] !== this.#page;
    content.dataset["page"] = this.#page;
    keepingSelection(content, () => super._replaceHTML(Object.fromEntries(drawn), content, options));
    if (turned) content.querySelector(".tp-item-body")?.scrollTo(0, 0);
    this.#moveFocus(content);
  }

  /** To the first control of what was just added, or of the list that just lost an entry. */
  #moveFocus(content: HTMLElement): void {
    if (!this.#editor?.focus) return;
    const box = content.querySelector(`#${CSS.escape(this.#editor.focus)}`);
    this.#editor.focus = undefined;
    (box?.querySelector<HTMLElement>(FIRST_CONTROL) ?? box?.querySelector("button"))?.focus();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#steady.watch(this.element);
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  #onKey(event: KeyboardEvent): void {
    const picture = this.element.querySelector<HTMLElement>("img[data-edit]:focus");
    const menu = this.element.querySelector<HTMLSelectElement>(".tp-item-menu:focus");
    const activates = picture && (event.key === "Enter" || event.key === " ");
    // On a closed list these keys pick an option at once, and a menu's options are commands.
    const browses = menu && /^(Arrow.*|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!activates && !browses) return;
    event.preventDefault();
    event.stopPropagation();
    picture?.click();
    menu?.showPicker();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const { target } = event;
    if (!isControl(target) || !target.dataset["does"]) return super._onChangeForm(config, event);
    if (target.dataset["does"] !== "rename") return void this.#editor?.act(target);
    const name = target.value.trim();
    return name ? void this.#editor?.rename(name) : refuse(target, { fault: "blank" });
  }

  /** Closing the sheet keeps a description that was written and not yet saved. */
  protected override async _preClose(options: Options): Promise<void> {
    const editor = this.element.querySelector("prose-mirror");
    if (editor && "value" in editor && editor.value !== itemData(this.document)?.system.description)
      await this.submit();
    await super._preClose(options);
  }
}
