const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Context = foundry.applications.api.ApplicationV2.RenderContext;

export const template = (name: string): string => `systems/token-pool/templates/mana/${name}.hbs`;

/** Extending the mixin directly is too deep for the compiler. */
class BaseWindow<C extends Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

const windows = new Map<string, ManaWindow>();

/** A window that edits a draft, and stores nothing until it is saved. */
export class ManaWindow extends BaseWindow<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["token-pool", "tp-mana-window"],
    window: { resizable: true },
    actions: {
      cancel(this: ManaWindow) {
        void this.close();
      },
    },
  };
}

/** Opens a window, or brings forward the one that is open under this key, with its draft. */
export async function openOnce(key: string, make: () => ManaWindow): Promise<void> {
  const open = windows.get(key);
  const shown = open?.rendered ? open : make();
  windows.set(key, shown);
  await shown.render({ force: true });
}
