import { creatureOf } from "../../data/documents.ts";
import { t } from "../../platform/text.ts";
import { faultsOf } from "../../rules/advance/faults.ts";
import { type OpenChoice, openChoices } from "../../rules/advance/open-choices.ts";
import { isNpc } from "../../rules/creature/body.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import type { ItemData } from "../../rules/vocabulary/items.ts";
import { loadNames } from "../item/names.ts";
import { STEP_OF } from "./step-ids.ts";
import { faultText, openText } from "./words.ts";

const known = new WeakMap<Actor.Implementation, { print: string; open: OpenChoice[] }>();

/** Spells and gear are most of a character, and little of each bears on what is left to choose. */
function bearingOnChoices({ id, name, type, system }: ItemData): unknown {
  if (type === "spell") return [id, system.slug, system.levels, system.learnedAs];
  return "equipped" in system
    ? [id, system.equipped && system.quantity > 0 && [system.modifiers, system.grants]]
    : [id, name, system];
}

/** Finding them derives the character at each of its levels, so they are kept while only its ledger changes. */
function choicesOf(actor: Actor.Implementation): OpenChoice[] {
  const creature = creatureOf(actor);
  const items = creature.items.map(bearingOnChoices);
  const print = JSON.stringify([creature.settings, { ...creature.stored, ledger: null }, items]);
  const kept = known.get(actor);
  const open = kept?.print === print ? kept.open : openChoices(creature);
  known.set(actor, { print, open });
  return open;
}

/** What a sheet shows of the guide: its button, and the choices still open. */
export function promptsView(actor: Actor.Implementation) {
  const creature = creatureOf(actor);
  const isCharacter = !isNpc(creature.stored);
  const open = creature.level > 0 ? choicesOf(actor) : [];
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
