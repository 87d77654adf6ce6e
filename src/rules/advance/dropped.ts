import { isNpc } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import type { LevelRecord } from "../vocabulary/actors.ts";
import type { Weapon } from "../weapons/options.ts";
import { fillSlot, slotFor } from "./choose.ts";
import { historyOf } from "./history.ts";
import { learn } from "./learn.ts";
import { newRecord } from "./levels.ts";
import { isFree, isTalent } from "./slots.ts";

/** A character's history with an entry that was dropped on its sheet. Undefined if no level has room for it. */
export function historyAfterDrop(
  before: Creature,
  after: Creature,
  id: string,
  weapons: readonly Weapon[],
): LevelRecord[] | undefined {
  const item = after.items.find((each) => each.id === id);
  if (!item || isNpc(after.stored)) return undefined;
  if (item.type === "class") {
    const history = historyOf(before);
    const added = Array.from({ length: after.level - before.level }, (_, i) => history.length + i + 1);
    return [...history, ...added.map((level) => newRecord(item.system.slug || id, level))];
  }
  const slot = isTalent(item) && !isFree(item) && slotFor(before, item, weapons);
  const recorded = slot ? fillSlot(before, slot, item) : item.type === "spell" && learn(before, item);
  return recorded ? historyOf(recorded) : undefined;
}
