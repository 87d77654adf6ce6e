import * as v from "valibot";
import { act, type ActOptions, isReadyToCounter } from "../../actions/act.ts";
import { findUsable } from "../../actions/repertoire.ts";
import { failure, type Result } from "../../actions/result.ts";
import { creatureOf } from "../../data/documents.ts";
import { label, refusalText, t } from "../../platform/text.ts";
import { pickAction, planAction } from "../../rules/action/plan.ts";
import { type Questions, questionsFor } from "../../rules/action/questions.ts";
import type { Usable } from "../../rules/action/usable.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import { metamagicFits, metamagicOf } from "../../rules/magic/metamagic.ts";
import { canMimic, mimicsOf } from "../../rules/magic/mimic.ts";
import { grantedLevel } from "../../rules/magic/spells-known.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import type { SpellEntry } from "../browser/entries.ts";
import { termLabel } from "../item/words.ts";
import { aimFor } from "./aim.ts";
import { ask, type Option, pickedNumber, pickedText, type Question } from "./ask.ts";
import { once, report } from "./report.ts";
import { amountOptions, pickedRiders, riderQuestions } from "./riders.ts";

export interface UseOptions extends ActOptions {
  /** Also asks what is seldom needed, as Shift-click does: a spell's Concentration DC. */
  ask?: boolean;
}

/** Of the metamagic that is switched on, what would change this spell. A feat that the caster lacks is left to be refused. */
export function fittingMetamagic(creature: Creature, usable: Usable, { metamagic = [], action }: ActOptions): string[] {
  if (usable.access?.fixed) return [];
  const feats = metamagic.length > 0 ? metamagicOf(creature) : [];
  return metamagic.filter((slug) => {
    const feat = feats.find((known) => known.slug === slug);
    return !feat || metamagicFits(feat.effect, usable, pickAction(usable, action));
  });
}

const heading = ({ name, kind }: Usable) => ({
  title: label(name),
  ok: t(kind === "spell" ? "Dialog.cast" : "Dialog.use"),
});

async function chooseAction(creature: Creature, usable: Usable, given: UseOptions): Promise<UseOptions | undefined> {
  const { actions } = questionsFor(creature, usable, given);
  if (!actions) return given;
  const options = actions.map((name, value) => ({ value, label: name }));
  const questions: Question[] = [{ kind: "one", name: "action", label: t("Dialog.which"), options }];
  const answers = await ask({ ...heading(usable), questions });
  return answers && { ...given, action: pickedNumber(answers, "action") };
}

/** The library's spells that fit, after a first option that names none. */
async function spellOptions(fits: (spell: SpellEntry["system"]) => boolean, none = ""): Promise<Option[]> {
  const all = await (await import("../browser/entries.ts")).loadSpells();
  const fitting = all.filter(({ system }) => fits(system));
  return [{ value: "", label: none }, ...fitting.map(({ name, system }) => ({ value: system.slug, label: name }))];
}

/** One list for each spell that may be named. */
async function spellQuestions(spells: Questions["spells"]): Promise<Question[]> {
  if (!spells) return [];
  const options = await spellOptions((spell) => grantedLevel(spell) <= spells.level);
  return Array.from({ length: spells.most }, (_, i) => ({
    kind: "list",
    name: "spells",
    label: t("Dialog.spellNumber", { number: i + 1 }),
    options,
  }));
}

async function chooseCopy(usable: Usable, given: UseOptions): Promise<UseOptions | undefined> {
  const mimics = mimicsOf(usable);
  if (!mimics || given.choices?.spell !== undefined) return given;
  const options = await spellOptions((spell) => canMimic(mimics, spell), t("Dialog.otherSpell"));
  const answers = await ask({
    ...heading(usable),
    questions: [{ kind: "list", name: "spell", label: t("Dialog.copies"), options }],
  });
  return answers && { ...given, choices: { ...given.choices, spell: pickedText(answers, "spell") ?? "" } };
}

async function chooseDetails(creature: Creature, usable: Usable, given: UseOptions): Promise<UseOptions | undefined> {
  const { choice, count, tokens, heighten, spells, riders = [] } = questionsFor(creature, usable, given);
  const questions: Question[] = [];
  const summon = pickAction(usable, given.action)?.summon;
  if (choice && summon) {
    const options = summon.creatures.map(({ name, count: number = 1 }, i) => ({
      value: choice.options[i] ?? "",
      label: number === 1 ? name : t("Fact.summons", { count: String(number), name }),
    }));
    questions.push({ kind: "list", name: "choice", label: t("Companions.which"), options });
  } else if (choice) {
    const options = choice.options.map((value) => ({ value, label: termLabel(value) }));
    questions.push({ kind: "one", name: "choice", label: t("Dialog.which"), options });
  }
  if (tokens) {
    const plan = planAction(creature, usable, given);
    const options = amountOptions(tokens.min, tokens.max, plan.ok && plan.spend?.by === "tokens");
    questions.push({ kind: "one", name: "tokens", label: t("Dialog.spend"), options });
  }
  if (heighten) {
    const options = heighten.map((value) => ({ value, label: String(value) }));
    questions.push({ kind: "one", name: "heighten", label: t("Dialog.heighten"), options });
  }
  if (count) questions.push({ kind: "typed", name: "count", label: count, schema: v.optional(integer(1)), hint: "1" });
  questions.push(...(await spellQuestions(spells)), ...riderQuestions(riders));
  if (given.ask && usable.spell) {
    const [schema, hint] = [v.optional(integer(1, 999)), t("Dialog.concentrationHint")];
    questions.push({ kind: "typed", name: "concentration", label: t("Dialog.concentration"), schema, hint });
  }
  if (questions.length === 0) return given;

  const answers = await ask({ ...heading(usable), questions });
  if (!answers) return undefined;
  const choices = { ...given.choices };
  if (choice) choices[choice.id] = pickedText(answers, "choice") ?? "";
  if (heighten) choices["heighten"] = pickedText(answers, "heighten") ?? "";
  if (spells)
    choices["spells"] = answers.picked
      .getAll("spells")
      .filter((slug) => typeof slug === "string")
      .join(",");
  const { concentration, count: counted } = answers.typed;
  if (typeof counted === "number") choices["count"] = counted;
  const chosen = {
    ...given,
    choices,
    ...(tokens && { tokens: pickedNumber(answers, "tokens") }),
    ...(riders.length > 0 && { riders: pickedRiders(answers, riders) }),
    ...(typeof concentration === "number" && { concentration }),
  };
  return choice && summon ? chooseDetails(creature, usable, { ...chosen, ask: false }) : chosen;
}

async function use(actor: Actor.Implementation, name: string, given: UseOptions): Promise<Result | undefined> {
  const usable = await findUsable(actor, name, given);
  if (!usable) return report(failure(refuse("not-found", { name, actor: actor.name })));
  // A counterspell has no effect of its own to choose about.
  const counters = usable.kind === "spell" && isReadyToCounter(actor);
  const copying = counters ? given : await chooseCopy(usable, given);
  if (copying !== given) return copying && use(actor, name, copying);
  const picked = counters ? given : await chooseAction(creatureOf(actor), usable, given);
  if (!picked) return undefined;
  const options = { ...picked, metamagic: fittingMetamagic(creatureOf(actor), usable, picked) };

  // Nobody is asked for the details of what can't be done.
  const plan = planAction(creatureOf(actor), usable, options);
  if (isRefusal(plan)) {
    options.override = game.user.isGM && planAction(creatureOf(actor), usable, { ...options, override: true }).ok;
    if (!options.override) return report(failure(plan));
    if (!(await ask({ title: label(usable.name), text: refusalText(plan), ok: t("Dialog.override") })))
      return undefined;
  }
  const chosen = counters ? options : await chooseDetails(creatureOf(actor), usable, options);
  const action = counters ? {} : (pickAction(usable, options.action) ?? {});
  const targets = chosen && (chosen.targets ?? (await aimFor(actor, usable, action, heading(usable))));
  return targets && report(await act(actor, usable.id, { ...chosen, targets }));
}

/**
 * Casts or uses something as a click on the sheet does: at the user's targets, asking only what there is to choose, and
 * showing any refusal. Resolves to undefined if the user cancelled, which spends nothing.
 */
export const useFromSheet = (
  actor: Actor.Implementation,
  slug: string,
  options: UseOptions = {},
): Promise<Result | undefined> => once(`${actor.uuid} use ${slug}`, () => use(actor, slug, options));
