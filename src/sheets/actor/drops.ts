import { creatureOf, itemData } from "../../data/documents.ts";
import { t, warn } from "../../platform/text.ts";
import { ask } from "../dialogs/ask.ts";

type Dropped = Item.Implementation | null;

/**
 * Adds an entry that was dropped on a sheet. What an actor can have only once is not doubled: a class gains a level, a
 * race takes the place of the last, and a spell is known already.
 */
export async function takeIn(
  actor: Actor.Implementation,
  item: Item.Implementation,
  add: () => Promise<Dropped | undefined>,
): Promise<Dropped> {
  const data = itemData(item);
  if (!data || item.parent?.uuid === actor.uuid) return (await add()) ?? null;
  const alike = creatureOf(actor).items.filter(({ type }) => type === data.type);
  const same = alike.find(({ system }) => system.slug !== "" && system.slug === data.system.slug);

  if (same?.type === "spell") {
    warn(t("Sheet.alreadyKnown", { actor: actor.name, name: same.name }));
    return null;
  }
  if (same?.type === "class") {
    return (await actor.items.get(same.id)?.update({ system: { levels: same.system.levels + 1 } })) ?? null;
  }
  const race = data.type === "race" ? alike[0] : undefined;
  const text = race && t("Dialog.replaceRace", { old: race.name, name: data.name });
  if (text && !(await ask({ title: actor.name, text, ok: t("Dialog.replace") }))) return null;

  const added = (await add()) ?? null;
  if (added && race) await actor.items.get(race.id)?.delete();
  if (data.type === "class") await added?.update({ system: { first: alike.length === 0 } });
  return added;
}
