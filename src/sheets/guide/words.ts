import { counted, t } from "../../platform/text.ts";
import type { Fault } from "../../rules/advance/faults.ts";
import type { OpenChoice } from "../../rules/advance/open-choices.ts";
import { COPPER } from "../../rules/creature/means.ts";
import type { Missing } from "../../rules/advance/prerequisites.ts";
import type { ItemData } from "../../rules/vocabulary/items.ts";
import { prerequisiteText } from "../item/describe.ts";
import { nameOf, type Names } from "../item/names.ts";
import { firstOf, listed, termLabel } from "../item/words.ts";

/** What the rules of building find, in words. All of it is plain text. */

export function missingText(missing: readonly Missing[], names: Names): string {
  const [first] = missing;
  if (!first) return "";
  if (first.needs === "rules" || first.needs === "had") return t(`Guide.Missing.${first.needs}`);
  if (first.needs === "style") return t("Guide.Missing.style", { name: nameOf(first.what, names) });
  if (first.needs === "repeat")
    return first.max > 0 ? counted("Guide.Missing.repeat", first.max) : t("Guide.Missing.notYet");
  const texts = missing.flatMap((each) => {
    if (each.needs === "rules" || each.needs === "had" || each.needs === "repeat" || each.needs === "style") return [];
    return each.needs === "proficient" && each.sameChoice ? t("Guide.Missing.weapon") : prerequisiteText(each, names);
  });
  return t("Guide.Missing.needs", { list: listed(texts) });
}

export function faultText(fault: Fault, names: Names): string {
  if (fault.code === "unqualified") {
    return t("Guide.Fault.unqualified", { name: fault.name, reason: missingText(fault.missing, names) });
  }
  return t(`Guide.Fault.${fault.code}`, "skill" in fault ? { ...fault, skill: termLabel(fault.skill) } : fault);
}

export const openText = ({ kind, count }: OpenChoice): string =>
  t("Guide.waiting", { choice: counted(`Guide.Open.${kind}`, count) });

/** A weapon and a skill can share a slug with a suit of armor or a spell, so the entry's kind of choice decides. */
export const choiceText = (kind: string, choice: string, names: Names): string =>
  kind.endsWith("weapon") || kind === "power"
    ? nameOf(choice, names)
    : (firstOf(`School.${choice}`) ?? termLabel(choice));

export function titleOf({ name, system }: ItemData, names: Names): string {
  if (!("choice" in system) || !system.choice) return name;
  return t("Guide.withChoice", { name, choice: choiceText(system.choiceKind, system.choice, names) });
}

export function coinText(copper: number): string {
  const unit = (["gp", "sp"] as const).find((coin) => Math.abs(copper) >= COPPER[coin]) ?? (copper === 0 ? "gp" : "cp");
  return t(`Guide.Coin.${unit}`, { count: (copper / COPPER[unit]).toLocaleString(game.i18n.lang).replace("-", "−") });
}

const gists = new Map<string, string>();

/** A description without its markup, links or secrets. */
export function gistOf(html: string): string {
  const known = gists.get(html);
  if (known !== undefined) return known;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  const text = [...body.childNodes].map((node) => node.textContent).join(" ");
  const gist = text.replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1").trim();
  gists.set(html, gist);
  return gist;
}
