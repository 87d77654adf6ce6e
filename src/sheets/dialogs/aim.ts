import type { TargetRef } from "../../actions/targets.ts";
import { sideOf, userTargets } from "../../platform/scene.ts";
import { t } from "../../platform/text.ts";
import type { Usable } from "../../rules/action/usable.ts";
import type { Action } from "../../rules/vocabulary/action.ts";
import { ask, pickedText } from "./ask.ts";

export type Heading = Record<"title" | "ok", string>;

const listed = (refs: readonly TargetRef[]) => refs.map(({ name }) => name).join(", ");

/**
 * Whom a click aims at, or undefined if the user cancelled. A foe is often still targeted from the last attack, so help
 * or a potion goes to one only when the user says so.
 */
export async function aimFor(
  actor: Actor.Implementation,
  { consumable }: Pick<Usable, "consumable">,
  { intent, range, area, summon }: Action,
  heading: Heading,
): Promise<TargetRef[] | undefined> {
  const targeted = userTargets();
  const allies = targeted.filter((figure) => figure.actor && sideOf(actor, figure.actor) !== "foe");
  const friends = allies.length > 0 ? allies : [actor];
  const isPotion = consumable?.system.kind === "potion";
  const isHelp = intent === "help" && range !== "personal" && !area?.centred && !summon;
  if (allies.length === targeted.length || !(isPotion || isHelp)) return isPotion ? friends : targeted;
  const options = [
    { value: "friends", label: listed(friends) },
    { value: "targeted", label: listed(targeted) },
  ];
  const answers = await ask({
    ...heading,
    questions: [{ kind: "one", name: "aim", label: t("Dialog.onWhom"), options }],
  });
  return answers && (pickedText(answers, "aim") === "friends" ? friends : targeted);
}
