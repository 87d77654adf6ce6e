import { attempt } from "../../actions/write.ts";
import { creatureOf } from "../../data/documents.ts";
import { refusalText, t, warn } from "../../platform/text.ts";
import { metamagicOf } from "../../rules/magic/metamagic.ts";
import { showOpenFeats } from "../importer/open-feats.ts";
import { withAsides } from "../item/phrases.ts";
import { Breakdown } from "./breakdown.ts";
import { COMMANDS, REPEATABLE } from "./commands.ts";
import { contextFor } from "./context.ts";
import { type Desk, near } from "./desk.ts";
import { type Control, EDITS } from "./edits.ts";
import type { Page } from "./pages.ts";
import { isElement, resetControl } from "./patch.ts";
import { explain } from "./totals.ts";

/** Carries what the user does on a sheet to the command, edit or explanation that answers it. */
export class Hands implements Desk {
  readonly metamagic = new Set<string>();
  readonly open = new Set<string>();
  buyer: string | undefined;
  #breakdown: Breakdown | undefined;
  #sheet: HTMLElement | undefined;

  constructor(
    readonly actor: Actor.Implementation,
    readonly redraw: () => Promise<unknown>,
  ) {}

  contextFor(page: Page): Promise<object> {
    return contextFor(this, page);
  }

  shows(print: string): boolean {
    return !!this.#sheet?.isConnected && !!this.#sheet.querySelector(`[data-print="${print}"]`);
  }

  watch(sheet: HTMLElement): void {
    this.#sheet = sheet;
    this.#breakdown = new Breakdown(sheet, (key) => explain(creatureOf(this.actor), key));
    const beforeLeaving = ({ target }: Event) => {
      if (isElement(target) && target.closest("button[data-tab], [data-fold]")) void this.keepProse(sheet);
    };
    sheet.addEventListener("click", beforeLeaving, { capture: true });
    sheet.addEventListener("keydown", (event) => {
      const portrait = sheet.querySelector<HTMLElement>("img[data-edit]");
      if (event.target === portrait && (event.key === "Enter" || event.key === " ")) portrait?.click();
      // Outside a form control, Foundry would take Tab to cycle through the figures on the map.
      if (event.key === "Tab") event.stopPropagation();
    });
  }

  /** Stores what was written in the text editors. Leaving the page or closing the sheet does so too. */
  async keepProse(sheet: HTMLElement): Promise<void> {
    const written: Record<string, unknown> = {};
    for (const editor of sheet.querySelectorAll<HTMLElement>("prose-mirror")) {
      if ("value" in editor && editor.value !== editor.dataset["source"]) written[near(editor, "key")] = editor.value;
    }
    if (Object.keys(written).length > 0)
      await this.#write(() => this.actor.update(foundry.utils.expandObject(written)));
  }

  /** Says so if a write fails. */
  async #write(task: () => unknown): Promise<void> {
    const refusal = await attempt(this.actor.name, async () => [await task()]);
    if (refusal) warn(refusalText(refusal));
  }

  drawn(sheet: HTMLElement): void {
    showOpenFeats(this.actor, sheet);
    this.#breakdown?.refresh();
  }

  async click(event: MouseEvent, target: HTMLElement): Promise<void> {
    const name = near(target, "action");
    if (event.detail > 1 && !REPEATABLE.has(name)) return;
    const command = COMMANDS[name];
    if (!command) throw new Error(`The sheet has no action "${name}"`);
    await command(this, target, event);
  }

  /** Afterwards the control shows what is stored: "+3" becomes 3, and what was refused goes back. */
  async change(control: Control): Promise<void> {
    const typed = control.value;
    await this.#write(() => EDITS[near(control, "field")]?.(this, control));
    await this.redraw();
    if (control.value === typed) resetControl(control);
  }

  /** Whether this was a spell, power or attack, which is dragged as an action for the hotbar. */
  drag({ currentTarget: row, dataTransfer }: DragEvent): boolean {
    if (!isElement(row) || !row.dataset["kind"]) return false;
    const { kind, slug } = row.dataset;
    const metamagic = row.dataset["metamagic"]?.split(" ") ?? [];
    const feats = metamagicOf(creatureOf(this.actor)).filter((feat) => metamagic.includes(feat.slug));
    const asides = feats.map(({ effect }) => t(`Sheet.Metamagic.${effect}`));
    const action = {
      type: "token-pool.action",
      actor: this.actor.uuid,
      slug,
      name: withAsides(row.querySelector(".tp-title")?.textContent ?? "", asides),
      img: row.querySelector("img")?.getAttribute("src"),
      kind,
      metamagic,
    };
    dataTransfer?.setData("text/plain", JSON.stringify(action));
    return true;
  }
}
