import { keepUp, offerDue, outliveCaster, settleReceipts } from "../actions/housekeeping.ts";
import { mirrorIcons } from "../actions/icons.ts";
import { bookFor } from "../actions/write.ts";
import { redrawCards } from "../chat/redraw.ts";
import { creatureOf, isCreature, storedOf } from "../data/documents.ts";
import { afterClockMove, now, readClock, stampFor } from "../platform/clock.ts";
import { isSteward } from "../platform/queue.ts";
import { actorAt, allActors, enrol, strike } from "../platform/roster.ts";
import { entriesOf, linkLeft } from "../rules/ledger/book.ts";
import type { Now } from "../rules/ledger/entry.ts";
import { fingerprint } from "../rules/ledger/standing.ts";
import { roundKey } from "../rules/ledger/time.ts";
import { dueSince, needsUpkeep } from "../rules/resolve/upkeep.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";
import { tendAllCompanions, tendAllSummons, tendCompanions, tendDeleted } from "./companions.ts";

/**
 * Foundry prepares an actor again only when that actor changes, but ours also depend on the clock and on each other.
 * Each client keeps an index of those that do, and redraws just the ones that a change has touched. Nothing is written.
 */

interface Watched {
  print: string;
  /** It has an entry that the clock can end or, if rewound, revive. */
  timed: boolean;
  /** It has an entry made in combat, which a turn can age while the clock stands still. */
  fought: boolean;
  /** It has an effect that falls due later. */
  due: boolean;
  upkeep: boolean;
  /** The actors whose ledgers it reads. */
  reads: Set<string>;
}

const watched = new Map<string, Watched>();
/** Who reads each actor's ledger, so that a write costs the same in a world of any size. */
const readers = new Map<string, Set<string>>();

const readersOf = (uuids: readonly string[]) => new Set(uuids.flatMap((uuid) => [...(readers.get(uuid) ?? [])]));

function unwatch(uuid: string): void {
  for (const other of watched.get(uuid)?.reads ?? []) readers.get(other)?.delete(uuid);
  watched.delete(uuid);
}

function index(actor: Actor.Implementation): void {
  const book = bookFor(actor);
  const entries = entriesOf(book).flatMap(([, entry]) => (entry.undone && !entry.redo?.length ? [] : [entry]));
  const reads = new Set(
    entries.flatMap(({ from, runs, follows, targets }) => [
      ...(from ? [from.actor] : []),
      ...(((runs ?? follows) && targets) ?? []),
    ]),
  );
  reads.delete(actor.uuid);
  const fading = entries.some((entry) => entry.fading?.by || linkLeft(book, entry) !== undefined);
  const timed =
    fading ||
    entries.some(
      ({ runs, lasting }) => runs?.seconds !== undefined || lasting?.some(({ seconds }) => seconds !== undefined),
    );
  const fought = fading || entries.some(({ at }) => at.combat);
  const due = entries.some(({ lasting }) => lasting?.some(({ later }) => later));
  const upkeep = needsUpkeep(creatureOf(actor));
  unwatch(actor.uuid);
  for (const other of reads) readers.set(other, (readers.get(other) ?? new Set<string>()).add(actor.uuid));
  if (timed || upkeep || reads.size > 0)
    watched.set(actor.uuid, { print: fingerprint(book), timed, fought, due, upkeep, reads });
}

function tidy(actor: Actor.Implementation): void {
  tendCompanions(actor);
  if (!isSteward(actor)) return;
  void settleReceipts(actor);
  void mirrorIcons(actor);
}

function refresh(actor: Actor.Implementation): void {
  actor.reset();
  index(actor);
  actor.render();
  for (const figure of actor.getActiveTokens(false, true)) figure.object?.renderFlags.set({ refreshBars: true });
  tidy(actor);
}

/** Refreshes whoever reads these actors' ledgers, if what they read has changed. */
function refreshReaders(uuids: readonly string[]): void {
  for (const uuid of readersOf(uuids)) {
    const actor = actorAt(uuid);
    if (actor && fingerprint(bookFor(actor)) !== watched.get(uuid)?.print) refresh(actor);
  }
  redrawCards(uuids);
  Hooks.callAll("token-pool.changed");
}

/** The rounds of fast healing or dying that a creature has just been through: its own turn in combat, or time outside it. */
function passRounds(actor: Actor.Implementation, before: Now): void {
  const at = stampFor(actor.uuid);
  const creature = creatureOf(actor);
  if (!at.combat) {
    const rounds = Math.floor((at.time - before.time) / SECONDS.round);
    if (rounds > 0) void keepUp(actor, creature, String(at.time), rounds, false);
    return;
  }
  const was = before.combats[at.combat.id];
  const forward =
    !was ||
    was.round < at.combat.round ||
    (was.round === at.combat.round && was.combatant !== at.combat.combatant && was.initiative >= at.combat.initiative);
  if (forward && game.combats.get(at.combat.id)?.combatant?.actor === actor)
    void keepUp(actor, creature, roundKey(at) ?? "", 1, true);
}

function tick(): void {
  const before = now();
  const touched = new Set(readClock());
  const moved = now().time !== before.time;
  for (const [uuid, { timed, fought, due, upkeep, print }] of watched) {
    const actor = (timed && (moved || fought)) || upkeep ? actorAt(uuid) : undefined;
    if (!actor) continue;
    if ((due || upkeep) && isSteward(actor)) {
      if (upkeep) passRounds(actor, before);
      if (due) for (const effect of dueSince(bookFor(actor), before)) void offerDue(actor, effect);
    }
    // An open sheet counts the time down, even when nothing ends.
    if (timed && (Object.keys(actor.apps).length > 0 || fingerprint(bookFor(actor)) !== print)) touched.add(uuid);
  }
  for (const uuid of touched) {
    const actor = actorAt(uuid);
    if (actor) refresh(actor);
  }
  redrawCards([...touched]);
  tendAllSummons();
  Hooks.callAll("token-pool.changed");
}

let soon: ReturnType<typeof setTimeout> | undefined;

/** A hundred combatants who join at once make one tick. */
function tickSoon(): void {
  clearTimeout(soon);
  soon = setTimeout(tick);
}

function admit(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  if (!actor || actor.pack || !isCreature(actor)) return false;
  enrol(actor, () => storedOf(actor).ledger);
  return true;
}

function changed(actor: Actor.Implementation | null | undefined): void {
  if (!admit(actor)) return;
  index(actor);
  refreshReaders([actor.uuid]);
  tidy(actor);
}

function gone(uuid: string): void {
  const left = allActors().filter((actor) => actor.uuid === uuid || actor.uuid.startsWith(`${uuid}.`));
  for (const caster of left) {
    for (const reader of readersOf([caster.uuid])) {
      const actor = actorAt(reader);
      if (actor && !left.includes(actor) && isSteward(actor))
        void outliveCaster(actor, caster.uuid, storedOf(caster).ledger);
    }
  }
  const uuids = strike(uuid);
  for (const key of uuids) unwatch(key);
  refreshReaders(uuids);
  tendAllSummons();
}

const unlinked = (scene: Scene.Implementation) =>
  scene.tokens.contents.flatMap((figure) => (figure.actorLink ? [] : (figure.actor ?? [])));

/** Prepares every actor again, as after a change to the world's settings. */
export function refreshAll(): void {
  for (const actor of allActors()) refresh(actor);
  Hooks.callAll("token-pool.changed");
}

export function startWatching(): void {
  const surprised = new Set(readClock());
  const actors = [...game.actors, ...game.scenes.contents.flatMap(unlinked)].filter(admit);
  // They were first prepared before the clock, and each other, could be read.
  for (const actor of actors) {
    if (surprised.has(actor.uuid) || Object.keys(storedOf(actor).ledger).length > 0) refresh(actor);
  }
  redrawCards(actors.map(({ uuid }) => uuid));

  tendAllCompanions();

  Hooks.on("userConnected", tendAllCompanions);
  Hooks.on("createActor", changed);
  Hooks.on("updateActor", changed);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => changed(item.actor));
  Hooks.on("deleteActiveEffect", ({ parent }) => {
    if (parent instanceof Actor && actorAt(parent.uuid)) tidy(parent);
  });
  Hooks.on("createToken", (figure) => changed(figure.actorLink ? undefined : figure.actor));
  Hooks.on("updateToken", (figure, changes) => {
    if ("actorLink" in changes || "actorId" in changes) gone(figure.uuid);
    if (!figure.actorLink && ("actorLink" in changes || "actorId" in changes || "delta" in changes))
      changed(figure.actor);
  });
  Hooks.on("createScene", (scene) => unlinked(scene).forEach(changed));
  Hooks.on("deleteActor", (actor) => {
    tendDeleted(actor);
    // Its unlinked figures have no actor without it.
    for (const other of allActors()) if (other.id === actor.id && !actor.pack && !actor.isToken) gone(other.uuid);
  });
  for (const hook of ["deleteToken", "deleteScene"] as const)
    Hooks.on(hook, ({ uuid }: { uuid: string }) => gone(uuid));

  Hooks.on("updateWorldTime", (_time, delta) => afterClockMove(delta, tick));
  for (const hook of ["createCombat", "updateCombat", "deleteCombat"] as const) Hooks.on(hook, tick);
  // A combat puts its turns in order only after its combatants' hooks have run.
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) Hooks.on(hook, tickSoon);
  Hooks.on("userConnected", () => {
    for (const uuid of watched.keys()) {
      const actor = actorAt(uuid);
      if (actor) tidy(actor);
    }
    redrawCards([...watched.keys()]);
  });
}
