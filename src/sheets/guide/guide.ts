import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isSameBuild, saveDraft } from "../../actions/advance-save.ts";
import { actAs } from "../../actions/result.ts";
import { creatureOf } from "../../data/documents.ts";
import { idFrom } from "../../platform/queue.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { t, warn } from "../../platform/text.ts";
import { isOneOf } from "../../rules/vocabulary/terms.ts";
import { near } from "../actor/desk.ts";
import { canPatch, isElement, patch, resetControl } from "../actor/patch.ts";
import { once, report } from "../dialogs/report.ts";
import { isControl } from "../typed-input.ts";
import { contextOf, STEPS, templateOf } from "./frame.ts";
import { Session } from "./session.ts";
import { STEP_IDS, type StepId } from "./step-ids.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Options = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** Extending the mixin directly is too deep for the compiler. */
class BaseGuide<C extends Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

/** By the actor's uuid. A guide that was only closed keeps its draft, so a slip of the Escape key loses nothing. */
const guides = new Map<string, Guide>();

/** The window in which a character is created or advanced. */
class Guide extends BaseGuide<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["token-pool", "tp-guide"],
    position: { width: 940, height: 720 },
    window: { resizable: true },
  };

  static override PARTS = {
    guide: { template: templateOf("guide"), templates: [...STEP_IDS, "rows", "tabs", "search"].map(templateOf) },
  };

  constructor(readonly session: Session) {
    super({ id: `token-pool-guide-${idFrom(session.actor.uuid)}` });
  }

  override get title(): string {
    return t(this.session.start.level === 0 ? "Guide.create" : "Guide.levelUp");
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    return { ...(await super._prepareContext(options)), ...(await contextOf(this.session)) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    const [shown, fresh] = [content.querySelector("[data-application-part]"), parts["guide"]];
    const focused = content.ownerDocument.activeElement;
    const hadFocus = content.contains(focused);
    if (shown && fresh && canPatch(shown, fresh)) patch(shown, fresh);
    else super._replaceHTML(parts, content, options);
    const search = content.querySelector<HTMLInputElement>("[data-search]");
    if (search && search.value !== this.session.query) search.value = this.session.query;
    // The keyboard carries on from the page's heading if its control has gone, and from the control if that has moved.
    if (!hadFocus || content.contains(content.ownerDocument.activeElement)) return;
    (isElement(focused) && focused.isConnected ? focused : content.querySelector("h2"))?.focus({ preventScroll: true });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target) || !target.dataset["field"]) return;
      const typed = target.value;
      void this.#run(target.dataset["field"], target).then(() => target.value === typed && resetControl(target));
    });
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || !target.matches("[data-search]")) return;
      this.session.query = target.value;
      void this.render();
    });
    // Outside a form, Foundry would take Tab to cycle through the figures on the map.
    this.element.addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation());
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const name = near(target, "action");
    // The second click of a double click would fall on what has just moved under the pointer.
    const hasMoved = name === "finish" || name === "drop" || this.session.step === "feats";
    const isStray = hasMoved && event.detail > 1;
    if (event.button === 0 && target.ariaDisabled !== "true" && !isStray) void this.#run(name, target);
  }

  async #run(name: string, target: HTMLElement): Promise<void> {
    const { session } = this;
    const step = near(target, "step");
    if (name === "finish") return once(this.id, () => this.#finish());
    if (name === "cancel") return this.discard();
    if (name === "read") return this.#read(near(target, "slug"));
    if (name === "turn" && isOneOf(STEP_IDS, step)) session.turnTo(step);
    else if (name === "select") session.tab = near(target, "key");
    else await once(`${this.id} ${name}`, async () => STEPS[session.step].commands[name]?.(session, target));
    await this.render();
  }

  async #read(slug: string): Promise<void> {
    await showSheet(this.session.catalogue.documentOf(slug));
  }

  async #finish(): Promise<void> {
    const { actor, start, draft, name, copper } = this.session;
    const saved = await actAs(
      actor,
      async () => (await saveDraft(actor, start, draft, { name, copper })) ?? { ok: true },
    );
    if (report(saved).ok) await this.discard();
  }

  async discard(): Promise<void> {
    guides.delete(this.session.actor.uuid);
    await this.close();
  }
}

/** Opens the guide on a character, at a given page if it has that one. */
export async function openGuide(actor: Actor.Implementation, step?: StepId): Promise<void> {
  if (actor.type !== "character") return warn(t("Refusal.not-a-character", { name: actor.name }));
  if (!actor.isOwner) return warn(t("Refusal.not-owner", { name: actor.name }));
  const earlier = guides.get(actor.uuid);
  const isCurrent = earlier?.session.actor === actor && isSameBuild(earlier.session.start, creatureOf(actor));
  if (!isCurrent) await earlier?.discard();
  const guide = guides.get(actor.uuid) ?? new Guide(new Session(actor));
  guides.set(actor.uuid, guide);
  if (step) guide.session.turnTo(step);
  await guide.render({ force: true });
}
