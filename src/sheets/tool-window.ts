import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { near } from "./actor/desk.ts";
import { patchPart } from "./actor/patch.ts";
import { isControl } from "./typed-input.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Options = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** Extending the mixin directly is too deep for the compiler. */
class BaseWindow<C extends Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

export const partsOf = (name: string) => ({ body: { template: `systems/token-pool/templates/windows/${name}.hbs` } });

export type Commands = Record<string, (target: HTMLElement) => unknown>;

const opened = new Map<string, ToolWindow>();

/** Brings the window with this key to the front, making it first if it is not open. */
export async function showWindow(key: string, make: () => ToolWindow): Promise<void> {
  const window = opened.get(key) ?? make();
  opened.set(key, window);
  window.addEventListener("close", () => opened.delete(key), { once: true });
  await window.render({ force: true });
}

/** A window that belongs to no document. It follows the world, and redraws without disturbing whoever is typing. */
export abstract class ToolWindow extends BaseWindow<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["token-pool", "tp-window"],
    window: { resizable: true },
  };

  /** What each control with a `data-setting` holds. */
  protected readonly controls: Record<string, string> = {};

  /** What each `data-action` does. The window is redrawn afterwards. */
  protected readonly commands: Commands = {};

  #stale = false;

  protected abstract view(): object | Promise<object>;

  /** Many changes at once draw it once. */
  readonly redraw = (): void => {
    if (this.#stale) return;
    this.#stale = true;
    void this.render();
  };

  protected controlChanged(): void {
    this.redraw();
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const context = await super._prepareContext(options);
    this.#stale = false;
    return { ...context, ...(await this.view()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    const [shown, fresh] = [content.querySelector('[data-application-part="body"]'), parts["body"]];
    if (shown && fresh) patchPart(shown, fresh);
    else super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    const hook = Hooks.on("token-pool.changed", this.redraw);
    this.addEventListener("close", () => Hooks.off("token-pool.changed", hook), { once: true });
    this.element.querySelector<HTMLElement>('[type="search"]')?.focus();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || !target.dataset["setting"]) return;
      this.controls[target.dataset["setting"]] = target.matches('[type="checkbox"]:not(:checked)') ? "" : target.value;
      this.controlChanged();
    });
    // Outside a form, Foundry would take Tab to cycle through the figures on the map.
    this.element.addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation());
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0 || (event.detail > 1 && !target.hasAttribute("data-repeats"))) return;
    const command = this.commands[near(target, "action")];
    if (!command) throw new Error(`The window has no action "${near(target, "action")}"`);
    void Promise.resolve(command(target)).then(this.redraw);
  }
}
