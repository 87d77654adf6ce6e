import { adjustHp, moveChip } from "../../actions/adjust.ts";
import { feint } from "../../actions/attack.ts";
import { endEffect, setCondition } from "../../actions/conditions.ts";
import { dismiss } from "../../actions/dismiss.ts";
import { refillMana, withholdMana } from "../../actions/mana.ts";
import { recover } from "../../actions/recover.ts";
import type { Result } from "../../actions/result.ts";
import { setToggle } from "../../actions/toggles.ts";
import { creatureOf, storedOf } from "../../data/documents.ts";
import { findItem } from "../../platform/library.ts";
import { userTargets } from "../../platform/scene.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { iconPath, label, t, warn } from "../../platform/text.ts";
import { isCheckKey } from "../../rules/creature/checks.ts";
import { CUPS } from "../../rules/resolve/by-hand.ts";
import { isOneOf, SECONDS, TIME_UNITS } from "../../rules/vocabulary/terms.ts";
import { ask } from "../dialogs/ask.ts";
import { askModifier } from "../dialogs/modifier.ts";
import { once, report } from "../dialogs/report.ts";
import { restFromSheet } from "../dialogs/rest.ts";
import { attackFromSheet, checkFromSheet } from "../dialogs/roll.ts";
import { sequelFromButton } from "../dialogs/sequel.ts";
import { askSkill } from "../dialogs/skill.ts";
import { useFromSheet } from "../dialogs/use.ts";
import { STEP_IDS } from "../guide/step-ids.ts";
import { type Desk, itemNear, near } from "./desk.ts";
import { typedNumber } from "./edits.ts";
import { wayOf } from "./views/attacks.ts";

type Command = (desk: Desk, target: HTMLElement, event: MouseEvent) => unknown;

/** The second click of a double click counts only for these. */
export const REPEATABLE = new Set(["moveChip", "metamagic", "fold"]);

const ADDABLE = ["weapon", "armor", "gear", "consumable", "feat", "buff"] as const;

/** A command that runs one action at a time, and shows its refusal. */
const acting =
  (action: (actor: Actor.Implementation, target: HTMLElement) => Promise<Result> | undefined): Command =>
  ({ actor }, target) =>
    once(`${actor.uuid} ${JSON.stringify(target.dataset)} ${near(target, "key")}`, async () => {
      const result = await action(actor, target);
      return result && report(result);
    });

const beside = <Found extends Element>(target: Element, selector: string) =>
  target.closest(".tp-panel")?.querySelector<Found>(selector) ?? undefined;

function flip(desk: Desk, set: Set<string>, member: string) {
  if (!set.delete(member)) set.add(member);
  return desk.redraw();
}

/** What each `data-action` does. */
export const COMMANDS: Record<string, Command> = {
  use: ({ actor, metamagic }, target, { shiftKey }) =>
    useFromSheet(actor, near(target, "key"), { metamagic: [...metamagic], ask: shiftKey }),
  attack({ actor }, target, { shiftKey }) {
    const way = wayOf(creatureOf(actor), near(target, "key"), near(target, "mode"));
    if (!way) return undefined;
    const { weapon, ...manner } = way;
    return attackFromSheet(actor, weapon, manner, shiftKey);
  },
  check({ actor }, target, { shiftKey }) {
    const key = near(target, "check");
    return isCheckKey(key) && checkFromSheet(actor, key, shiftKey);
  },
  rest: ({ actor }) => once(`${actor.uuid} rest`, () => restFromSheet([actor])),

  prepare: ({ actor }, target) =>
    once(`${actor.uuid} prepare`, async () =>
      (await import("../mana/prepare-window.ts")).openPreparation(actor, near(target, "class")),
    ),
  refillMana: acting((actor) => refillMana(actor)),
  withholdMana: acting((actor) => withholdMana(actor, !storedOf(actor).refillWithheld)),

  async guide({ actor }, target) {
    const { openGuide } = await import("../guide/guide.ts");
    await openGuide(
      actor,
      STEP_IDS.find((step) => step === near(target, "step")),
    );
  },

  recover: acting((actor) => recover(actor)),
  dismiss: acting((actor, target) => dismiss(actor, near(target, "key"))),
  endEffect: acting((actor, target) => endEffect(actor, near(target, "key"))),
  again: acting((actor, target) => sequelFromButton(actor, near(target, "key"), Number(near(target, "index")))),
  feint: acting((actor) => feint(actor, { targets: userTargets() })),

  async moveChip({ actor }, target) {
    const [from, to] = [near(target, "from"), near(target, "to")];
    if (isOneOf(CUPS, from) && isOneOf(CUPS, to)) report(await moveChip(actor, from, to));
  },

  toggle: acting((actor, target) => {
    const power = creatureOf(actor).powers.find(({ slug }) => slug === near(target, "slug"));
    if (!power?.toggle) return undefined;
    const on = power.toggle.amount === 0;
    const foe = on && power.toggle.kind === "foe" ? userTargets()[0]?.actor?.uuid : "";
    if (foe !== undefined) return setToggle(actor, power.slug, on, foe);
    warn(t("Sheet.needsFoe", { name: label(power.name) }));
    return undefined;
  }),

  adjust: acting((actor, target) => {
    const field = beside<HTMLInputElement>(target, "[data-amount]");
    const amount = field && typedNumber(field, 1, 99_999);
    if (!field || amount === undefined) return undefined;
    return adjustHp(actor, { [near(target, "kind")]: amount }).then((result) => {
      if (result.ok) field.value = "";
      return result;
    });
  }),

  condition: acting((actor, target) => {
    const [id, active] = [near(target, "condition"), target.ariaPressed !== "true"];
    const length = beside<HTMLInputElement>(target, "[data-length]");
    const unit = beside<HTMLSelectElement>(target, "[data-unit]")?.value;
    if (!active || !length?.value.trim() || !isOneOf(TIME_UNITS, unit)) return setCondition(actor, id, { active });
    const count = typedNumber(length, 1, 9999);
    return count === undefined ? undefined : setCondition(actor, id, { active, seconds: count * SECONDS[unit] });
  }),

  craft: async ({ actor }, target) => (await import("../craft/window.ts")).openCrafting(actor, near(target, "item-id")),
  master: ({ actor }, target) =>
    once(`${actor.uuid} master`, async () =>
      (await import("../mana/mastery.ts")).askMastery(actor, near(target, "item-id")),
    ),

  browseSpells: async ({ actor }) => (await import("../browser/window.ts")).openSpellBrowser(actor),

  metamagic: (desk, target) => flip(desk, desk.metamagic, near(target, "slug")),
  fold: (desk, target) => flip(desk, desk.open, near(target, "fold")),

  /** A granted spell is no item of the actor's, so it is read in its compendium. */
  async openItem(desk, target) {
    await showSheet(itemNear(desk, target) ?? (await findItem(near(target, "slug"))));
  },

  async addItem({ actor }, target) {
    const type = near(target, "type");
    if (!isOneOf(ADDABLE, type)) return;
    const data = { type, name: t(`Sheet.New.${type}`), img: iconPath(`types/${type}`) };
    const [item] = await actor.createEmbeddedDocuments("Item", [data]);
    await showSheet(item);
  },

  async removeItem(desk, target) {
    const item = itemNear(desk, target);
    if (!item) return;
    const text = t("Dialog.removeItem", { name: item.name, actor: desk.actor.name });
    const sure = await once(item.uuid, () => ask({ title: item.name, text, ok: t("Sheet.remove") }));
    if (sure) await desk.actor.items.get(item.id ?? "")?.delete();
  },

  async addSkill({ actor }) {
    const skill = await askSkill();
    if (skill) await actor.update({ system: { skills: { [skill.key]: { subject: skill.subject } } } });
  },

  async editModifier({ actor }, target) {
    const old = storedOf(actor).modifiers[Number(near(target, "index") || -1)];
    const edited = await askModifier(old);
    if (!edited) return;
    // The list may have changed while the dialog was open.
    const { modifiers } = storedOf(actor);
    const index = modifiers.findIndex((modifier) => JSON.stringify(modifier) === JSON.stringify(old));
    await actor.update({ system: { modifiers: index < 0 ? [...modifiers, edited] : modifiers.with(index, edited) } });
  },

  removeModifier: ({ actor }, target) =>
    actor.update({ system: { modifiers: storedOf(actor).modifiers.toSpliced(Number(near(target, "index")), 1) } }),
};
