import type { Recipe } from "../../actions/build.ts";
import { findUsable } from "../../actions/repertoire.ts";
import type { Result } from "../../actions/result.ts";
import { cardOf } from "../../data/cards.ts";
import { creatureOf } from "../../data/documents.ts";
import { setClock } from "../../platform/clock.ts";
import { inTurn } from "../../platform/queue.ts";
import { t } from "../../platform/text.ts";
import { planAction } from "../../rules/action/plan.ts";
import type { api } from "../api.ts";

const PATIENCE_MS = 5000;
const GLANCE_MS = 25;
const SQUARE = 100;

/** Thrown by a step that this world's settings leave no way to judge. */
export class Skip extends Error {}

/** Throws unless `read` comes to give this. A client hears of some changes a moment after they are written. */
export async function comesTo(read: () => unknown, value: unknown): Promise<void> {
  const expected = JSON.stringify(value);
  for (let waited = 0; JSON.stringify(read()) !== expected; waited += GLANCE_MS) {
    if (waited >= PATIENCE_MS) throw new Error(t("SelfCheck.expected", { expected, actual: JSON.stringify(read()) }));
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
}

export async function done(action: Promise<Result>): Promise<ChatMessage.Implementation | undefined> {
  const result = await action;
  if (!result.ok) throw new Error(result.reason);
  return result.message;
}

export function made<Made>(document: Made | null | undefined): Made {
  if (!document) throw new Error(t("Refusal.write-failed", { name: t("SelfCheck.title") }));
  return document;
}

export function cupsAre(
  actor: Actor.Implementation,
  ...cups: [free: number, used: number, held: number]
): Promise<void> {
  return comesTo(() => {
    const { free, used, held } = creatureOf(actor).pool;
    return [free, used, held];
  }, cups);
}

/** Makes what the self-check plays with, and remembers it all, so that nothing of the world's own is ever removed. */
export class Stage {
  readonly #actors: Actor.Implementation[] = [];
  readonly #props: (Scene.Implementation | Combat.Implementation)[] = [];
  /** Set by the first step that moves the clock. */
  startTime: number | undefined;

  constructor(readonly calls: typeof api) {}

  async hero(recipe: Recipe): Promise<Actor.Implementation> {
    const actor = await this.calls.build({ name: t("SelfCheck.title"), rules: "tokens", ...recipe });
    this.#actors.push(actor);
    return actor;
  }

  /** A pool of 8, and a rate of 2. */
  sorcerer(...items: string[]): Promise<Actor.Implementation> {
    return this.hero({ levels: { sorcerer: 4 }, abilities: { cha: 16 }, items });
  }

  /** A sorcerer whose cups a step follows through a cast of this spell, which the world must leave as it is. */
  async caster(spell: string, ...items: string[]): Promise<Actor.Implementation> {
    const actor = await this.sorcerer(spell, ...items);
    const usable = made(await findUsable(actor, spell));
    const plan = planAction(creatureOf(actor), usable);
    if (plan.ok && plan.spend?.hold === "rest") throw new Skip(t("SelfCheck.problematic", { name: usable.name }));
    return actor;
  }

  async undead(): Promise<Actor.Implementation> {
    const system: Record<string, unknown> = { creatureType: "undead", hitDice: { count: 10 } };
    const actor = made(await Actor.create({ name: t("SelfCheck.title"), type: "npc", system }));
    this.#actors.push(actor);
    return actor;
  }

  /** A scene that nobody is shown, with these actors in a row, 10 ft apart. */
  async place(...actors: Actor.Implementation[]): Promise<TokenDocument.Implementation[]> {
    const scene = made(
      await Scene.create({ name: t("SelfCheck.title"), active: false, navigation: false, padding: 0 }),
    );
    this.#props.unshift(scene);
    const figures = await Promise.all(actors.map((actor, i) => actor.getTokenDocument({ x: 2 * i * SQUARE, y: 0 })));
    return scene.createEmbeddedDocuments(
      "Token",
      figures.map((figure) => figure.toObject()),
    );
  }

  async fight(actor: Actor.Implementation): Promise<Combat.Implementation> {
    const figure = made((await this.place(actor))[0]);
    const sceneId = figure.parent?.id;
    const combatants = [{ tokenId: figure.id, sceneId, actorId: actor.id, initiative: 10 }];
    const combat = made(await Combat.create({ scene: sceneId, combatants }));
    this.#props.unshift(combat);
    await combat.startCombat();
    return combat;
  }

  #cards(): ChatMessage.Implementation[] {
    const isOurs = (uuid = "") => this.#actors.some(({ id }) => id && uuid.endsWith(id));
    return game.messages.filter((message) => isOurs(cardOf(message)?.actor));
  }

  async clear(): Promise<void> {
    for (const prop of this.#props) await prop.delete();
    // Each waits for its own housekeeping, which would fail on an actor that is gone.
    for (const actor of this.#actors) await inTurn(actor.uuid, () => actor.delete());
    await ChatMessage.deleteDocuments(this.#cards().flatMap(({ id }) => id ?? []));
    if (this.startTime !== undefined) await setClock(this.startTime);
    await comesTo(() => this.#cards().length + this.#actors.filter(({ id }) => game.actors.has(id ?? "")).length, 0);
  }
}
