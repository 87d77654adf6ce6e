import { creatureOf, storedOf } from "../data/documents.ts";
import { placeBeside } from "../platform/placement.ts";
import { idFrom } from "../platform/queue.ts";
import { figureOf } from "../platform/scene.ts";
import { SYSTEM } from "../platform/settings.ts";
import { t } from "../platform/text.ts";
import { familiarFeat, masterOf } from "../rules/companions/bond.ts";
import { abilitiesAt, asMaster, FAMILIAR_ABILITIES, lentSkills, NO_MASTER } from "../rules/companions/familiar.ts";
import type { Creature } from "../rules/creature/creature.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";
import { serving, stockAbilities, stockCreature } from "./companion.ts";

/** Gives a familiar its master's figures and the abilities of that level. With no master, it is a plain creature again. */
async function follow(familiar: Actor.Implementation, master: Creature | undefined): Promise<void> {
  const stored = storedOf(familiar);
  const figures = master ? asMaster(master) : NO_MASTER;
  const skills = lentSkills(stored, master);
  const had = new Map(Object.entries(masterOf(stored) ?? NO_MASTER));
  const system: Record<string, unknown> = { master: figures, skills };
  if (Object.keys(skills).length > 0 || Object.entries(figures).some(([key, value]) => had.get(key) !== value))
    await familiar.update({ system });

  const earned = abilitiesAt(stored, figures.classLevel);
  const abilities = Object.keys(FAMILIAR_ABILITIES).map((slug) => ({
    slug,
    due: earned.includes(slug),
    has: familiar.items.has(idFrom(slug)),
  }));
  const gained = await stockAbilities(abilities.flatMap(({ slug, due, has }) => (due && !has ? slug : [])));
  const lost = abilities.flatMap(({ slug, due, has }) => (has && !due ? idFrom(slug) : []));
  if (gained.length > 0) await familiar.createEmbeddedDocuments("Item", gained, { keepId: true });
  if (lost.length > 0) await familiar.deleteEmbeddedDocuments("Item", lost);
}

async function call(master: Actor.Implementation, feat: ItemData<"feat">, _id: string): Promise<void> {
  const stock = await stockCreature(feat.system.familiar);
  const system: Record<string, unknown> = { ...stock.stored, master: asMaster(creatureOf(master)) };
  const own = serving(master, t("Companions.familiarName", { master: master.name, kind: feat.name }), stock);
  const data = { ...own, _id, system, items: stock.items, folder: master.folder?.id };
  await Actor.create(structuredClone({ ...data, flags: { [SYSTEM]: { master: master.uuid } } }), { keepId: true });
  const [figure, familiar] = [figureOf(master), game.actors.get(_id)];
  if (figure && familiar) await placeBeside(figure, [familiar]);
}

/** Whoever comes to own the master owns its familiar too. */
async function share(master: Actor.Implementation, familiar: Actor.Implementation): Promise<void> {
  const lacking = game.users.filter(
    (user) => master.testUserPermission(user, "OWNER") && !familiar.testUserPermission(user, "OWNER"),
  );
  const ownership = Object.fromEntries(lacking.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  if (lacking.length > 0) await familiar.update({ ownership });
}

/** As its steward, keeps an actor's familiar in step with it. Only a GM can make one, and none is ever deleted. */
export async function mirrorFamiliar(master: Actor.Implementation): Promise<void> {
  const feat = familiarFeat(creatureOf(master));
  const id = feat && idFrom(`${feat.system.familiar}.${master.uuid}`);
  if (feat && id && game.user.isGM && !game.actors.has(id)) await call(master, feat, id);
  for (const actor of game.actors.filter((other) => other.isOwner && other.getFlag(SYSTEM, "master") === master.uuid)) {
    await follow(actor, actor.id === id ? creatureOf(master) : undefined);
    if (actor.id === id && game.user.isGM) await share(master, actor);
  }
}
