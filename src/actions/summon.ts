import { creatureOf, storedOf } from "../data/documents.ts";
import { now } from "../platform/clock.ts";
import { placeBeside } from "../platform/placement.ts";
import { idFrom, inTurn } from "../platform/queue.ts";
import { actorAt } from "../platform/roster.ts";
import { figureOf } from "../platform/scene.ts";
import { SYSTEM } from "../platform/settings.ts";
import { t } from "../platform/text.ts";
import { isDispelled, keepsCreatures, markFor, tether } from "../rules/companions/presence.ts";
import { couldSummon } from "../rules/companions/summons.ts";
import { asSummoned, templateAbilities } from "../rules/companions/templates.ts";
import { entriesOf, entryAt } from "../rules/ledger/book.ts";
import type { Entry, Marks, Summoned } from "../rules/ledger/entry.ts";
import { remaining } from "../rules/ledger/time.ts";
import { mapFigure } from "../rules/statblock/map-figure.ts";
import { serving, stockAbilities, stockCreature } from "./companion.ts";
import { findUsable } from "./repertoire.ts";
import { bookFor, commit } from "./write.ts";

/** Summoned creatures mirror their caster's ledger. Every id follows from the casting, so two of the GM's tabs collide. */

const MOST_CREATURES = 20;
const DISPELLED = "dispelled";
/** Sorts a creature straight after its caster, where a tie would go by id. */
const JUST_AFTER = 0.01;

/** A copy that someone made of a summoned creature is theirs to keep. */
function tieOf(actor: Actor.Implementation) {
  const tie = actor.getFlag(SYSTEM, "summoned");
  return tie?.id === actor.id ? tie : undefined;
}

const summonedBy = (caster: string) => game.actors.filter((actor) => tieOf(actor)?.caster === caster);

function hasFallen(actor: Actor.Implementation): boolean {
  const { caster = "", key = "" } = tieOf(actor) ?? {};
  const kin = summonedBy(caster).map(({ uuid }) => uuid);
  return creatureOf(actor).health === "dead" || isDispelled(bookFor(actor), key, kin);
}

/** Foundry's own list of an actor's figures also holds drag previews, and deleted ones that are still in memory. */
const figuresOf = ({ id }: Actor.Implementation) =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === id));

const idsOf = (caster: string, key: string, { count }: Summoned) =>
  Array.from({ length: Math.min(count, MOST_CREATURES) }, (_, i) => idFrom(`${i}.${key}.${caster}`));

const mark = (caster: Actor.Implementation, key: string, marks: Marks) =>
  inTurn(caster.uuid, () => commit(caster, { [key]: marks }));

async function folderId(): Promise<string> {
  const _id = idFrom("summoned");
  if (!game.folders.has(_id))
    await Folder.create({ _id, name: t("Companions.folder"), type: "Actor" }, { keepId: true });
  return _id;
}

async function joinCombat(leader: TokenDocument.Implementation, ids: readonly string[]): Promise<void> {
  for (const combat of game.combats) {
    const own = combat.combatants.find(({ token }) => token === leader);
    if (!own) continue;
    const initiative = typeof own.initiative === "number" ? own.initiative - JUST_AFTER : null;
    const joining = ids
      .filter((id) => !combat.combatants.has(id))
      .map((id) => ({ _id: id, tokenId: id, actorId: id, sceneId: leader.parent?.id, initiative }));
    if (joining.length > 0) await combat.createEmbeddedDocuments("Combatant", joining, { keepId: true });
  }
}

async function arrive(caster: Actor.Implementation, key: string, entry: Entry, summoned: Summoned): Promise<void> {
  // The entry is a player's to write, so it is held against the spell that it names.
  const spell = await findUsable(caster, entry.slug);
  if (!spell || !(await couldSummon(spell, summoned))) return;
  const { creature, name, template, without, beside = "" } = summoned;
  const stock = await stockCreature(creature, without);
  const items = [...stock.items, ...(await stockAbilities(template ? templateAbilities(template) : []))];
  const [leader, target] = [figureOf(caster), actorAt(beside)];
  const tie = { caster: caster.uuid, key, at: entry.at, seconds: entry.runs?.seconds, onMap: !!leader };
  const [ids, folder] = [idsOf(caster.uuid, key, summoned), await folderId()];
  const missing = ids.flatMap((_id, i) => {
    const own = serving(caster, ids.length > 1 ? `${name} ${i + 1}` : name, stock);
    const ledger = tether(`Actor.${_id}`, key, entry);
    const system: Record<string, unknown> = { ...asSummoned(stock.stored, summoned), ledger };
    return game.actors.has(_id)
      ? []
      : [{ ...own, _id, folder, system, items, flags: { [SYSTEM]: { summoned: { ...tie, id: _id } } } }];
  });
  if (missing.length > 0) await Actor.createDocuments(structuredClone(missing), { keepId: true });
  const actors = ids.flatMap((id) => game.actors.get(id) ?? []);
  // A template brings darkvision.
  for (const actor of template ? actors : [])
    await actor.update({ prototypeToken: { sight: mapFigure(creatureOf(actor)).sight } });
  if (leader) {
    const aim = target && figureOf(target);
    await placeBeside(aim?.parent === leader.parent ? aim : leader, actors);
    await joinCombat(leader, ids);
  }
  await mark(caster, key, { placed: true });
}

/** Whether a creature is still called for. If its caster is deleted, it stays until its time runs out. */
function isWanted(actor: Actor.Implementation): boolean {
  const tie = tieOf(actor);
  const caster = tie && actorAt(tie.caster);
  if (!caster) return !!tie && remaining(tie.at, tie.seconds, now()) !== 0;
  const book = bookFor(caster);
  const entry = entryAt(book, caster.uuid, tie.key);
  const removed = entry?.placed && tie.onMap && figuresOf(actor).length === 0;
  return !!entry && !removed && keepsCreatures(book, tie.key, entry);
}

/** Takes a creature off every map, and out of the world. */
async function leave(id: string): Promise<void> {
  // Left to Foundry, each of the GM's tabs would delete the figure's combatant.
  for (const combat of game.combats) await combat.combatants.get(id)?.delete();
  for (const scene of game.scenes) {
    const ids = scene.tokens.contents.flatMap((figure) =>
      figure.id === id || figure.actorId === id ? (figure.id ?? []) : [],
    );
    if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
  }
  await game.actors.get(id)?.delete();
}

/** A dispelling is recorded on the creature that it struck, so if that one goes, its caster has to keep the fact. */
export async function keepDispelling(actor: Actor.Implementation): Promise<void> {
  const { caster: uuid = "", key = "" } = tieOf(actor) ?? {};
  const caster = actorAt(uuid);
  const entry = caster && storedOf(caster).ledger[key];
  if (entry && entry.ended !== DISPELLED && isDispelled(bookFor(actor), key, [actor.uuid]))
    await mark(caster, key, { ended: DISPELLED });
}

async function sendAway(actor: Actor.Implementation): Promise<void> {
  await keepDispelling(actor);
  await leave(actor.id ?? "");
}

/** The slain and the dispelled vanish from the players' sight, and come back if the blow is undone. */
async function showOrHide(actor: Actor.Implementation): Promise<void> {
  const hidden = hasFallen(actor);
  if (hidden === !!actor.getFlag(SYSTEM, "fallen")) return;
  for (const figure of figuresOf(actor)) await figure.update({ hidden });
  await actor.setFlag(SYSTEM, "fallen", hidden);
}

/** As the active GM, brings the creatures of the caster with this uuid into line with its ledger. */
export async function mirrorSummons(uuid: string): Promise<void> {
  for (const actor of summonedBy(uuid)) {
    await (isWanted(actor) ? showOrHide(actor) : sendAway(actor));
  }
  const caster = actorAt(uuid);
  if (!caster) return;
  for (const [key] of entriesOf(bookFor(caster))) {
    // Read afresh, since the last one's writes took time.
    const book = bookFor(caster);
    const entry = book.ledger[key];
    if (!entry?.summoned) continue;
    const ids = idsOf(uuid, key, entry.summoned);
    if (entry.placed) for (const id of ids) if (!game.actors.has(id)) await leave(id);
    const standing = ids.flatMap((id) => game.actors.get(id) ?? []).filter((actor) => !hasFallen(actor));
    const marks = markFor(book, key, entry, standing.length);
    if (marks) await mark(caster, key, marks);
    else if (!entry.placed && !entry.ended && keepsCreatures(book, key, entry))
      await arrive(caster, key, entry, entry.summoned);
  }
}
