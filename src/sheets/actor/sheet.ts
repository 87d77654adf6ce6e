import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isControl } from "../typed-input.ts";
import type { Hands } from "./hands.ts";
import { type Page, PAGES, partsFor } from "./pages.ts";
import { canPatch, isElement, patchPart } from "./patch.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

/** Extending the mixin directly is too deep for the compiler. */
class BaseActorSheet<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}

/** What both actor sheets are to Foundry. Whatever draws and acts is loaded when a sheet is first opened. */
export class CreatureSheet extends BaseActorSheet<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["token-pool", "tp-actor"],
    window: { resizable: true },
    // Foundry submits the form when the portrait is changed. Every other control writes just its own field.
    form: { submitOnChange: true },
  };

  #hands: Hands | undefined;

  /** The page that someone who may see everything is shown. */
  protected get openPage(): Page {
    return PAGES.npc;
  }

  get #page(): Page {
    return this.actor.testUserPermission(game.user, "OBSERVER") ? this.openPage : PAGES.limited;
  }

  protected override _configureRenderParts() {
    return partsFor(this.#page);
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const page = this.#page;
    this.#hands ??= new (await import("./hands.ts")).Hands(this.actor, () => this.render());
    return { ...(await super._prepareContext(options)), ...(await this.#hands.contextFor(page)) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    const turned: typeof parts = {};
    for (const [id, fresh] of Object.entries(parts)) {
      const shown = content.querySelector(`[data-application-part="${id}"]`);
      if (shown && canPatch(shown, fresh)) patchPart(shown, fresh);
      else turned[id] = fresh;
    }
    super._replaceHTML(turned, content, options);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    this.#hands?.drawn(this.element);
    if (this.isEditable) return;
    // Foundry has disabled every button, but an observer may still turn pages, open entries and read totals.
    for (const button of this.element.querySelectorAll("[data-reading]")) button.removeAttribute("disabled");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#hands?.watch(this.element);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    // The text editor's toolbar and modules' header buttons have actions of their own.
    if (event.button !== 0 || target.closest("prose-mirror") || !target.closest(".window-content")) return;
    void this.#hands?.click(event, target);
  }

  protected override _onChangeForm(_: foundry.applications.api.ApplicationV2.FormConfiguration, { target }: Event) {
    if (isControl(target) && target.dataset["field"]) void this.#hands?.change(target);
    else if (isElement(target) && target.matches("prose-mirror")) void this.#hands?.keepProse(this.element);
  }

  protected override async _preClose(options: Options): Promise<void> {
    await this.#hands?.keepProse(this.element);
    await super._preClose(options);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    if (!this.#hands?.drag(event)) await super._onDragStart(event);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    const [{ takeIn }, { byTheRules }] = await Promise.all([import("./drops.ts"), import("../guide/drop.ts")]);
    return byTheRules(this.actor, item, () => takeIn(this.actor, item, () => super._onDropItem(event, item)));
  }
}
