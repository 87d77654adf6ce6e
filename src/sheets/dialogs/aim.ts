import type { TargetRef } from "../../actions/targets.ts";
import { sideOf, userTargets } from "../../platform/scene.ts";
import { t } from "../../platform/text.ts";
import type { Usable } from "../../rules/action/usable.ts";
import type { Action } from "../../rules/vocabulary/action.ts";
import { ask, pickedText } from "./ask.ts";

const listed = (refs: readonly TargetRef[]) => refs.map(({ name }) => name).join(", ");

/**
 * Whom a click aims at, or undefined if the user cancelled. A foe is often still targeted from the last attack, so help
 * goes to one only when the user says so, and a potion never does.
 */
export async function aimFor(
  actor: Actor.Implementation,
  { consumable }: Usable,
  { intent, range, area, summon }: Action,
  heading: { title: string; ok: string },
): Promise<TargetRef[] | undefined> {
  const targeted = userTargets();
  const allies = targeted.filter((figure) => figure.actor && sideOf(actor, figure.actor) !== "foe");
  const friends = allies.length > 0 ? allies : [actor];
  if (consumable?.system.kind === "potion") return friends;
  const isAimed = range !== "personal" && !area?.centred && !summon;
  if (intent !== "help" || !isAimed || allies.length === targeted.length) return targeted;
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
