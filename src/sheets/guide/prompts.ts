import { t } from "../../platform/text.ts";
import { faultsOf } from "../../rules/advance/faults.ts";
import { openChoices } from "../../rules/advance/open-choices.ts";
import { isNpc } from "../../rules/creature/body.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import { loadNames } from "../item/names.ts";
import { STEP_OF } from "./step-ids.ts";
import { faultText, openText } from "./words.ts";

/** What a sheet shows of the guide: its button, and the choices still open. */
export function promptsView(creature: Creature) {
  const isCharacter = !isNpc(creature.stored);
  const open = creature.level > 0 ? openChoices(creature) : [];
  return {
    button: isCharacter && t(creature.level > 0 ? "Guide.levelUp" : "Guide.create"),
    isNew: creature.level === 0,
    open: open.map((choice) => ({ text: openText(choice), step: isCharacter && STEP_OF[choice.kind] })),
  };
}

export async function faultsView(creature: Creature): Promise<string[]> {
  const faults = faultsOf(creature);
  if (faults.length === 0) return [];
  const names = await loadNames();
  return faults.map((fault) => faultText(fault, names));
}
