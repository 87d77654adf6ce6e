import { Catalogue } from "../../actions/advance-catalogue.ts";
import { draftOf } from "../../actions/advance-save.ts";
import { creatureOf, itemData } from "../../data/documents.ts";
import { t, warn } from "../../platform/text.ts";
import { choicesFor } from "../../rules/advance/choose.ts";
import { historyAfterDrop } from "../../rules/advance/dropped.ts";
import { faultsOf } from "../../rules/advance/faults.ts";
import { repeatLimit } from "../../rules/advance/prerequisites.ts";
import { isTalent, type Talent } from "../../rules/advance/slots.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import type { Weapon } from "../../rules/weapons/options.ts";
import { loadNames, type Names } from "../item/names.ts";
import { askChoice } from "./ask-choice.ts";
import { faultText, missingText } from "./words.ts";

const BUILDING = new Set(["class", "race", "feat", "domain", "spell"]);

/** What a dropped feat or domain is taken for. Undefined if it may not be taken again, or the user cancelled. */
async function admit(creature: Creature, dropped: Talent, weapons: readonly Weapon[], names: Names) {
  // A copy from another actor may have the id of one that this creature holds.
  const item = { ...dropped, id: "" };
  const all = item.system.choice ? [] : choicesFor(creature, item, weapons);
  const choices = all.filter((choice) => repeatLimit(creature, item, choice) === undefined);
  const max = choices.length > 0 ? undefined : repeatLimit(creature, item, all[0] ?? item.system.choice);
  if (max === undefined) return choices.length > 0 ? askChoice(item, choices, names) : item.system.choice;
  warn(t("Guide.Fault.unqualified", { name: item.name, reason: missingText([{ needs: "repeat", max }], names) }));
  return undefined;
}

/**
 * Wraps the taking of a dropped entry in the rules of building: asks its choice, holds its repeat limit, records it at
 * the level that has room for it, and warns of each rule that it breaks.
 */
export async function byTheRules(
  actor: Actor.Implementation,
  item: Item.Implementation,
  take: () => Promise<Item.Implementation | null>,
): Promise<Item.Implementation | null> {
  const data = itemData(item);
  if (!data || !BUILDING.has(data.type) || item.parent?.uuid === actor.uuid) return take();
  const [names, weapons] = await Promise.all([loadNames(), isTalent(data) ? new Catalogue().all("weapon") : []]);
  const choice = isTalent(data) ? await admit(creatureOf(actor), data, weapons, names) : "";
  if (choice === undefined) return null;

  const before = draftOf(actor);
  const taken = await take();
  if (!taken) return null;
  if (choice) await taken.update({ system: { choice } });
  const history = historyAfterDrop(before, creatureOf(actor), taken.id ?? "", weapons);
  if (history) await actor.update({ system: { history } });

  const faultsIn = (creature: Creature) => faultsOf(creature, weapons).map((fault) => faultText(fault, names));
  const old = faultsIn(before);
  for (const fault of faultsIn(creatureOf(actor))) if (!old.includes(fault)) warn(fault);
  return taken;
}
