import type { Shelf } from "../../src/rules/statblock/build/draft.ts";
import { buildNpc } from "../../src/rules/statblock/build/npc.ts";
import type { StatBlock } from "../../src/rules/statblock/stat-block.ts";
import type { ActorEntry } from "./actors.ts";
import type { Context } from "./document.ts";
import { asSource, type HeldItem, toData } from "./held.ts";
import { readItem } from "./items.ts";

/** The catalogue's items, each with its uuid for an id. */
export const shelfOf = ({ catalogue }: Context): Shelf => ({
  find(slug) {
    const entry = catalogue.items.get(slug);
    return entry && toData({ ...entry, id: catalogue.uuidOf(slug) ?? "" })[0];
  },
  describe: (text) => `\n\n${text}`,
});

/** A bestiary entry is built as a pasted stat block is. A name that nothing answers to is a fault, a weapon's aside. */
export function buildMonster(actor: ActorEntry, printed: StatBlock, own: HeldItem[], context: Context) {
  const { file, pack, slug, weapons } = actor;
  const besides = own.flatMap((item) => toData({ ...item, id: item.origin ?? "" }));
  const npc = buildNpc(printed, shelfOf(context), besides);
  for (const { kind, field, text } of npc.doubts) {
    if (kind === "unknown" && field !== "attack") context.faults.add(file, `printed.${field}`, `dead link: "${text}"`);
  }

  const items = npc.items.flatMap(({ id, name, img, type, system }): HeldItem[] => {
    const item = { file: `${file}: ${system.slug}`, pack, folders: [], id, name, icon: img, type, system };
    const changes = type === "weapon" && weapons[system.slug];
    const changed = changes ? readItem({ ...item, data: { ...asSource(item), ...changes } }, context.faults) : item;
    return changed ? [{ ...changed, id, origin: npc.origins.get(id) }] : [];
  });
  const { appearance, biography } = actor.system;
  return { ...npc, system: { ...npc.system, slug, appearance, biography }, items };
}
