import { Catalogue } from "../../actions/advance-catalogue.ts";
import { draftOf } from "../../actions/advance-save.ts";
import { takeBack } from "../../rules/advance/levels.ts";
import { spentSince, usualGold } from "../../rules/advance/outfit.ts";
import { COPPER } from "../../rules/creature/means.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import type { ItemData } from "../../rules/vocabulary/items.ts";
import type { StepId } from "./step-ids.ts";

/** One page of the guide: what its template is given, and what each `data-action` and `data-field` on it does. */
export interface Step {
  view(session: Session): object | Promise<object>;
  commands: Record<string, (session: Session, target: HTMLElement) => unknown>;
}

/** A visit to the guide. Nothing here reaches the actor until it is finished. */
export class Session {
  readonly catalogue = new Catalogue();
  /** The actor as the guide found it. */
  readonly start: Creature;
  /** What is left of that after the levels taken back: the choices that are settled. */
  kept: Creature;
  draft: Creature;
  name: string | undefined;
  /** Starting gold that was rolled or typed, in place of the average. */
  gold: number | undefined;
  /** How the scores are being set, and the points to buy them with. */
  method: string | undefined;
  budget: number | undefined;

  step: StepId;
  /** What is selected on this page: a slot, a class that pays, a spell level, a kind of gear. */
  tab: string | undefined;
  query = "";
  /** The kind of feat on show; all of them if empty. */
  kind = "";

  constructor(readonly actor: Actor.Implementation) {
    this.start = this.kept = this.draft = draftOf(actor);
    this.step = this.isCreating ? "race" : "levels";
  }

  get isCreating(): boolean {
    return this.kept.level === 0;
  }

  /** Copper pieces left of the starting gold. */
  get copper(): number {
    const gold = this.isCreating ? (this.gold ?? usualGold(this.draft, this.kept)) : 0;
    return gold * COPPER.gp - spentSince(this.draft, this.kept);
  }

  isNew({ id }: ItemData): boolean {
    return !this.kept.items.some((item) => item.id === id);
  }

  turnTo(step: StepId): void {
    this.step = step;
    this.tab = undefined;
    this.query = this.kind = "";
  }

  takeBack(): void {
    if (this.draft.level === this.kept.level) this.kept = takeBack(this.kept);
    this.draft = takeBack(this.draft);
  }
}
