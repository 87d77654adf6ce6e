import * as v from "valibot";
import { attack, type AttackOptions } from "../../actions/attack.ts";
import { canOverrule, canTakeTen, rollCheck } from "../../actions/check.ts";
import type { Result } from "../../actions/result.ts";
import { namedTargets } from "../../actions/targets.ts";
import { creatureOf } from "../../data/documents.ts";
import { userTargets } from "../../platform/scene.ts";
import { label, signed, t } from "../../platform/text.ts";
import { type Rider, ridersFor } from "../../rules/action/riders.ts";
import type { RollOptions } from "../../rules/action/roll-options.ts";
import { facing } from "../../rules/action/to-hit.ts";
import { type CheckKey, checkTags, checkTotal } from "../../rules/creature/checks.ts";
import type { Part } from "../../rules/creature/creature.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import { attackLines } from "../../rules/weapons/attack-lines.ts";
import type { Weapon } from "../../rules/weapons/options.ts";
import { asideOf, checkName } from "../actor/totals.ts";
import { ask, type Option, type Question } from "./ask.ts";
import { once, report } from "./report.ts";
import { pickedRiders, riderQuestions } from "./riders.ts";

const COUP_DE_GRACE = "coup-de-grace";
const OPPORTUNITY = "opportunity";
const TAKE_TEN = "take-ten";

function tickBoxes(parts: readonly Part[]): Option[] {
  const optional = Map.groupBy(
    parts.filter(({ state }) => state === "optional"),
    ({ id }) => id,
  );
  return [...optional.values()].flatMap(([part]) =>
    part ? { value: part.id, label: `${signed(part.value)} ${label(part.label)} (${asideOf(part)})` } : [],
  );
}

/** What Shift-click asks: a situational bonus, what only the table can judge, and the powers that could ride along. */
async function askRoll(title: string, options: Option[], riders: Rider[]): Promise<RollOptions | undefined> {
  const schema = v.optional(integer(-1000, 1000));
  const questions: Question[] = [{ kind: "typed", name: "bonus", label: t("Dialog.bonus"), schema, hint: "+0" }];
  if (options.length > 0) questions.push({ kind: "any", name: "ticked", label: t("Dialog.applies"), options });
  const answers = await ask({ title, ok: t("Sheet.roll"), questions: [...questions, ...riderQuestions(riders)] });
  return (
    answers && {
      bonus: Number(answers.typed["bonus"] ?? 0),
      ticked: answers.picked.getAll("ticked").filter((id) => typeof id === "string"),
      riders: pickedRiders(answers, riders),
    }
  );
}

/** Makes a roll and shows its refusal, which a GM is offered to overrule. */
async function rollOrOverrule(
  title: string,
  roll: (override: boolean) => Promise<Result>,
): Promise<Result | undefined> {
  const result = await roll(false);
  if (result.ok || !canOverrule(result.code)) return report(result);
  return (await ask({ title, text: result.reason, ok: t("Dialog.override") })) && report(await roll(true));
}

/** A domain that the user has tokens for is a choice to make, even on a plain click. */
const hasOffer = (riders: readonly Rider[]) =>
  riders.some(
    ({ usable, action, min, max }) => usable.power?.type === "domain" && action.cost?.by === "tokens" && max >= min,
  );

async function askCheck(actor: Actor.Implementation, key: CheckKey, asks: boolean) {
  const creature = creatureOf(actor);
  const riders = ridersFor(creature, "check", { tags: checkTags(key) });
  if (!asks && !hasOffer(riders)) return {};
  const boxes = tickBoxes(checkTotal(creature, key).parts);
  if (canTakeTen(key)) boxes.push({ value: TAKE_TEN, label: t("Dialog.takeTen") });
  const options = await askRoll(checkName(key), boxes, riders);
  return options && { ...options, takeTen: options.ticked?.includes(TAKE_TEN) };
}

export const checkFromSheet = (actor: Actor.Implementation, key: CheckKey, asks = false): Promise<Result | undefined> =>
  once(`${actor.uuid} check ${key}`, async () => {
    const options = await askCheck(actor, key, asks);
    return options && rollOrOverrule(checkName(key), (override) => rollCheck(actor, key, { ...options, override }));
  });

async function askAttack(actor: Actor.Implementation, weapon: Weapon, way: AttackOptions, asks: boolean) {
  const creature = creatureOf(actor);
  if (!asks && !hasOffer(ridersFor(creature, "attack", {}))) return {};
  const targets = namedTargets(actor, userTargets());
  const situation = facing(isRefusal(targets) ? undefined : targets[0]);
  const lines = attackLines(creature, weapon, { ...way, situation });
  const boxes = tickBoxes(lines.flatMap((line) => [...line.attack.parts, ...line.damage.parts, ...line.optionalExtra]));
  if (situation.other?.tags.has("helpless")) boxes.push({ value: COUP_DE_GRACE, label: t("Dialog.coupDeGrace") });
  const { tags = [] } = lines[0] ?? {};
  if (tags.includes("melee") && !way.full && !way.opportunity)
    boxes.push({ value: OPPORTUNITY, label: t("Fact.opportunity") });
  const riders = ridersFor(creature, "attack", { tags, weapon: weapon.id, ...situation });
  if (!asks && !hasOffer(riders)) return {};
  const options = await askRoll(label(weapon.name), boxes, riders);
  const ticked = (box: string) => options?.ticked?.includes(box);
  return (
    options && { ...options, coupDeGrace: ticked(COUP_DE_GRACE), opportunity: way.opportunity || ticked(OPPORTUNITY) }
  );
}

export const attackFromSheet = (
  actor: Actor.Implementation,
  weapon: Weapon,
  way: Pick<AttackOptions, "full" | "thrown" | "opportunity">,
  asks = false,
): Promise<Result | undefined> =>
  once(`${actor.uuid} attack ${weapon.id}`, async () => {
    const options = await askAttack(actor, weapon, way, asks);
    const asked = { ...way, ...options, targets: userTargets() };
    return (
      options && rollOrOverrule(label(weapon.name), (override) => attack(actor, weapon.id, { ...asked, override }))
    );
  });
