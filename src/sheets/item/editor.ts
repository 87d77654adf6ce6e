import { itemData } from "../../data/documents.ts";
import { t, warn } from "../../platform/text.ts";
import { deletion } from "../../platform/version.ts";
import { isControl, refuse } from "../typed-input.ts";
import { TYPED } from "./choices.ts";
import { type Change, EDITS } from "./edits.ts";
import { formOf } from "./form.ts";
import { idOf, pathOf, type View } from "./controls.ts";
import type { Section } from "./layout.ts";
import { loadNames, type Names } from "./names.ts";
import { keyOf, rootSpot, type Spot, spotAt, writeFor } from "./spot.ts";
import { updateFor } from "./update.ts";
import { fieldLabel } from "./words.ts";

type Data = Record<string, unknown>;

/** Foundry stores nothing when nothing differs. */
type Stored = "changed" | "same" | "failed";

function dataFor(spot: Spot, value: unknown): Data {
  const key = keyOf(spot);
  const own: object = value === undefined ? deletion(key) : { [key]: value };
  return { system: spot.path.slice(0, -1).reduceRight((inner, step) => ({ [step]: inner }), own) };
}

/** Carries out what the controls of one sheet ask for, one at a time, since each edit starts from the last. */
export class Editor {
  readonly #queue = new foundry.utils.Semaphore(1);
  /** The update that reverses each of this sheet's writes, oldest first. */
  readonly #replaced: Data[] = [];
  readonly #view: View;
  /** The id of what should have the focus after the next drawing, or of the field that holds it. */
  focus: string | undefined;

  constructor(
    private readonly item: Item.Implementation,
    id: string,
    private readonly redraw: () => Promise<unknown>,
  ) {
    this.#view = { id, open: new Set() };
  }

  get canUndo(): boolean {
    return this.#replaced.length > 0;
  }

  form(sections: Section[], names: Names) {
    return formOf(sections, this.#view, names);
  }

  async act(element: HTMLElement): Promise<void> {
    const given = !isControl(element)
      ? ""
      : "checked" in element && element.type === "checkbox"
        ? element.checked
        : element.value;
    await this.#queue.add(() => this.#act(element, given));
  }

  async rename(name: string): Promise<void> {
    await this.#queue.add(() => this.#replace({ name: this.item.name }, { name }));
  }

  /** Takes over the rules of the entry that this is a copy of. */
  async update(): Promise<void> {
    await this.#queue.add(async () => {
      const update = await updateFor(this.item);
      await (update ? this.#replace({ system: update.before }, { system: update.after }) : this.redraw());
    });
  }

  async undo(): Promise<void> {
    await this.#queue.add(async () => {
      const last = this.#replaced.at(-1);
      if (last && (await this.#store(last)) !== "failed") this.#replaced.pop();
      await this.redraw();
    });
  }

  async #replace(before: Data, after: Data, focus?: string): Promise<void> {
    if ((await this.#store(after)) === "changed") this.#replaced.push(before);
    this.focus = focus;
    // Also when nothing changed, so that "+3" typed over 3 is shown as it is stored.
    await this.redraw();
  }

  #spotAt(path: readonly string[]): Spot | undefined {
    const type = itemData(this.item)?.type;
    return type && spotAt(rootSpot(type, this.item.toObject().system), path);
  }

  async #act(element: HTMLElement, given: string | boolean): Promise<unknown> {
    const { does = "", path = "", index } = element.dataset;
    const { open, typing } = this.#view;
    if (does === "unfold") {
      if (!open.delete(path)) open.add(path);
      return this.redraw();
    }
    const isPicked = "options" in element;
    if (isPicked && typeof given === "string" && given.endsWith(TYPED)) {
      this.#view.typing = { id: element.id, prefix: given.slice(0, -TYPED.length) };
      return this.redraw();
    }
    const prefix = typing?.id === element.id ? typing.prefix : undefined;
    this.#view.typing = undefined;
    const spot = this.#spotAt(path.split("."));
    const outcome = spot && EDITS[does]?.(spot, { given, prefix, index: Number(index), names: await loadNames() });
    if (!spot || !outcome) return this.redraw();
    if ("spot" in outcome) return this.#apply(outcome, does === "remove" || does === "drop");
    if (isControl(element)) refuse(element, outcome);
    else
      warn(
        t("Input.refused", {
          label: fieldLabel(spot),
          problem: t(`Input.${outcome.fault}`, { min: String(outcome.min) }),
        }),
      );
    return prefix !== undefined && this.redraw();
  }

  async #apply(change: Change, removes: boolean): Promise<unknown> {
    const { fresh, spot } = change;
    // An optional field that is only emptied stays on the form.
    if (removes) this.#forget(spot);
    else this.#view.open.add(pathOf(spot));
    const write = writeFor(spot, change.value);
    const next = removes ? spot.parent : fresh && spot;
    const focus = next && idOf(this.#view, next, "box");
    return this.#replace(dataFor(write.spot, write.spot.value), dataFor(write.spot, write.value), focus);
  }

  /** The cards after a removed one move up, and those that were open stay so. */
  #forget(removed: Spot): void {
    const { open } = this.#view;
    const depth = removed.path.length - 1;
    const within = `${removed.path.slice(0, depth).join(".")}.`;
    const moved = [...open].flatMap((path) => {
      const steps = path.split(".");
      if (!path.startsWith(within)) return path;
      if (steps[depth] === keyOf(removed)) return [];
      const later = Number(steps[depth]) > Number(keyOf(removed));
      return later ? steps.with(depth, String(Number(steps[depth]) - 1)).join(".") : path;
    });
    this.#view.open = new Set(moved);
  }

  async #store(data: Data): Promise<Stored> {
    try {
      return (await this.item.update(data)) ? "changed" : "same";
    } catch (error) {
      console.warn(error);
      warn(t("Refusal.write-failed", { name: this.item.name }));
      return "failed";
    }
  }
}
