import { Catalogue } from "../../actions/advance-catalogue.ts";
import { declareProblematic } from "../../actions/problematic.ts";
import { worldSettings } from "../../platform/settings.ts";
import { counted, t } from "../../platform/text.ts";
import { traitsOf } from "../../rules/action/plan.ts";
import { isProblematic } from "../../rules/magic/problematic.ts";
import { search, searchable } from "../../rules/search.ts";
import { DESCRIPTORS, SCHOOLS, SUBSCHOOLS } from "../../rules/vocabulary/terms.ts";
import { near } from "../actor/desk.ts";
import { byName } from "../actor/views/words.ts";
import { report } from "../dialogs/report.ts";
import { spelledOut, termLabel } from "../item/words.ts";
import { type Commands, partsOf, showWindow, ToolWindow } from "../tool-window.ts";

const KIND = "kind:";
const READY = ["healing", "teleportation"];
const KINDS = [...SCHOOLS, ...SUBSCHOOLS, ...DESCRIPTORS, "polymorph"];
const MOST_FOUND = 20;

/** All that can cost tokens. */
async function loadCandidates() {
  const catalogue = new Catalogue();
  const entries = await Promise.all([catalogue.all("spell"), catalogue.all("feat"), catalogue.all("domain")]);
  return entries
    .flat()
    .flatMap((entry) => {
      const { name, img, type, system } = entry;
      const spell = entry.type === "spell" ? entry : undefined;
      const paid = system.actions.filter(({ cost }) => !!spell || cost?.by === "tokens" || cost?.by === "turns");
      if (!spell && paid.length === 0) return [];
      const uses = (paid.length > 0 ? paid : [{}]).map((action) => ({ action, traits: traitsOf({ spell }, action) }));
      const isUnder = (list: readonly string[]) =>
        uses.some(({ action, traits }) => isProblematic(list, system.slug, traits, action));
      const detail = game.i18n.localize(`TYPES.Item.${type}`);
      return { id: system.slug, name, img, detail, key: searchable(name), isUnder };
    })
    .toSorted(byName);
}

/** The GM's list of problematic spells. Each click is saved at once. */
class ProblematicWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-problematic"],
    window: { title: "TOKENPOOL.Setting.problematic.name" },
    position: { width: 560, height: 700 },
  };

  static override PARTS = partsOf("problematic");

  readonly #candidates = loadCandidates();
  /** What has been on the list since the window opened stays in view, so a slip is one click to mend. */
  readonly #seen = new Set(READY.map((kind) => KIND + kind));

  protected override readonly commands: Commands = {
    declare: (target) => declareProblematic(near(target, "key"), target.ariaChecked !== "true").then(report),
    addKind: async () => {
      const { kind } = this.controls;
      if (kind && report(await declareProblematic(KIND + kind)).ok) this.controls["kind"] = "";
    },
  };

  protected async view() {
    const candidates = await this.#candidates;
    const declared = worldSettings().problematic;
    for (const id of declared) this.#seen.add(id);
    const kindIds = [...this.#seen].filter((id) => id.startsWith(KIND));
    const kindName = (id: string) => termLabel(id.slice(KIND.length));
    const typed = this.controls["search"]?.trim() ?? "";

    const kinds = kindIds.map((id) => {
      const members = candidates.filter(({ isUnder }) => isUnder([id])).map(({ name }) => name);
      const hint = READY.includes(id.slice(KIND.length)) && t(`Problematic.${id.slice(KIND.length)}`);
      const count = counted("Problematic.covers", members.length);
      return { id, name: kindName(id), hint, count, members: members.join(" · "), on: declared.includes(id) };
    });
    const listed = [...this.#seen]
      .filter((id) => !id.startsWith(KIND))
      .map((id) => candidates.find((each) => each.id === id) ?? { id, name: spelledOut(id), isUnder: () => false });
    const singles = (typed ? search(candidates, typed).slice(0, MOST_FOUND) : listed).map(({ isUnder, ...entry }) => {
      const kind = kindIds.find((id) => declared.includes(id) && isUnder([id]));
      const covered = kind && t("Problematic.covered", { kind: kindName(kind) });
      return { ...entry, on: declared.includes(entry.id), covered };
    });
    const others = KINDS.filter((kind) => !this.#seen.has(KIND + kind)).map((id) => ({ id, name: termLabel(id) }));
    return {
      kinds,
      singles,
      others: others.toSorted(byName),
      none: t(typed ? "Problematic.noMatch" : "Problematic.noSingles"),
    };
  }
}

export const openProblematic = (): Promise<void> => showWindow("problematic", () => new ProblematicWindow());
