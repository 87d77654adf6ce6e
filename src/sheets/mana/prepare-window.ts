import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { Catalogue } from "../../actions/advance-catalogue.ts";
import { prepare } from "../../actions/prepare.ts";
import { creatureOf } from "../../data/documents.ts";
import { t } from "../../platform/text.ts";
import { preparers } from "../../rules/mana/prepare.ts";
import { near } from "../actor/desk.ts";
import { report } from "../dialogs/report.ts";
import { isControl } from "../typed-input.ts";
import { Draft } from "./draft.ts";
import { type Context, ManaWindow, openOnce, template } from "./window.ts";

type Options = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions> & { isFirstRender: boolean };

class PrepareWindow extends ManaWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 640 },
    actions: {
      async save(this: PrepareWindow) {
        if (report(await prepare(this.actor, this.draft.options)).ok) await this.close();
      },
      unlock(this: PrepareWindow) {
        this.draft.unlock();
        void this.render();
      },
    },
  };

  static override PARTS = { list: { template: template("prepare"), scrollable: [".tp-mana-scroll"] } };

  constructor(
    readonly actor: Actor.Implementation,
    readonly draft: Draft,
    title: string,
  ) {
    super({ window: { title } });
  }

  protected override async _prepareContext(options: Options): Promise<Context> {
    return { ...(await super._prepareContext(options)), ...this.draft.view };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target)) return;
      this.draft.change(near(target, "field"), near(target, "slot"), target.value);
      void this.render();
    });
  }
}

/** Opens the day's list of one class. A spell on the actor stands in for the library's of the same slug. */
export async function openPreparation(actor: Actor.Implementation, slug: string): Promise<void> {
  const library = await new Catalogue().all("spell");
  const creature = creatureOf(actor);
  const caster = preparers(creature).find((each) => each.slug === slug);
  if (!caster) return;
  const own = creature.items.filter((item) => item.type === "spell");
  const spells = [...new Map([...library, ...own].map((spell) => [spell.system.slug, spell]))];
  const sorted = new Map(spells.toSorted(([, a], [, b]) => a.name.localeCompare(b.name, game.i18n.lang)));
  const title = t("Mana.Prepare.title", { name: actor.name, class: caster.item.name });
  await openOnce(`${actor.uuid} ${slug}`, () => new PrepareWindow(actor, new Draft(creature, caster, sorted), title));
}
