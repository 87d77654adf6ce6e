import { performAttack } from "../../src/rules/action/attack.ts";
import { performCounter } from "../../src/rules/action/counter.ts";
import { performFeint } from "../../src/rules/action/feint.ts";
import { performAction, performSequel } from "../../src/rules/action/perform.ts";
import { planAction } from "../../src/rules/action/plan.ts";
import { usablesOf } from "../../src/rules/action/usable.ts";
import { resolveDice } from "../../src/rules/dice/formula.ts";
import { nextOrder, patched } from "../../src/rules/ledger/book.ts";
import { dismissal, letGo } from "../../src/rules/ledger/dismiss.ts";
import { fold } from "../../src/rules/ledger/fold.ts";
import { recoverTokens } from "../../src/rules/ledger/repay.ts";
import { openSequels } from "../../src/rules/ledger/sequels.ts";
import { settle } from "../../src/rules/ledger/settle.ts";
import { standingOf } from "../../src/rules/ledger/standing.ts";
import { stamp } from "../../src/rules/ledger/time.ts";
import { undoEntry } from "../../src/rules/ledger/undo.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { receiptFor } from "../../src/rules/resolve/receipt.ts";
import { resolveStrikes } from "../../src/rules/resolve/resolve.ts";
import { REST_SECONDS, restEntries } from "../../src/rules/resolve/rest.ts";
import { readyRow, rowStatus } from "../../src/rules/resolve/status.ts";
import { DEFAULT_SETTINGS } from "../../src/rules/settings.ts";
import { makeCreature } from "../../src/rules/testing.ts";
import { attackOptions } from "../../src/rules/weapons/options.ts";
import { entry } from "./entries.ts";

/** A game played on the rules core alone: ledgers in memory, a clock, one combat, and dice that a test can set. */
export class Game {
  time = 0;
  combat;
  ledgers = new Map();
  recipes = new Map();
  /** The faces of the next dice. After those, every die shows half its size, rounded up. */
  faces = [];
  /** How far each creature is from whoever acts. */
  feet = new Map();
  #serial = 0;

  constructor(settings = {}) {
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  /** Adds a creature, whose items are pack slugs or ready items, and returns its uuid. */
  add({ levels = {}, items = [], ...recipe }) {
    const uuid = `Actor.${++this.#serial}`;
    const classes = Object.entries(levels).map(([slug, count]) => entry(slug, { levels: count }));
    const owned = items.map((item) => (typeof item === "string" ? entry(item) : item));
    this.recipes.set(uuid, { ...recipe, uuid, items: [...classes, ...owned] });
    this.ledgers.set(uuid, {});
    return uuid;
  }

  sorcerer(level, items = [], more = {}) {
    return this.add({ levels: { sorcerer: level }, abilities: { cha: 20 }, items, ...more });
  }

  /** A fighter 10 with hit points to spare. */
  brute(more = {}) {
    const stored = { modifiers: [{ stat: "hp", value: 500 }] };
    return this.add({ levels: { fighter: 10 }, items: ["longsword"], stored, ...more });
  }

  lost(uuid) {
    const { max, value } = this.get(uuid).hp;
    return max - value;
  }

  setLevel(uuid, levels) {
    this.recipes.get(uuid).items[0].system.levels = levels;
  }

  get now() {
    if (!this.combat) return { time: this.time, combats: {} };
    const { order, turn, round } = this.combat;
    return { time: this.time, combats: { fight: { round, initiative: 20 - turn, combatant: order[turn] } } };
  }

  fight(...order) {
    this.combat = { order, turn: 0, round: 1 };
  }

  nextTurn(count = 1) {
    for (let i = 0; i < count; i++) {
      this.combat.turn = (this.combat.turn + 1) % this.combat.order.length;
      if (this.combat.turn > 0) continue;
      this.combat.round++;
      this.time += 6;
    }
  }

  roll = (formula) => {
    const { dice, flat } = resolveDice(formula);
    const rolled = dice.flatMap(({ count, faces, times }) =>
      Array.from({ length: count }, () => ({ faces, times, result: this.faces.shift() ?? Math.ceil(faces / 2) })),
    );
    return Promise.resolve({
      formula,
      dice: rolled,
      total: rolled.reduce((sum, die) => sum + die.result * die.times, flat),
    });
  };

  book(uuid) {
    return { uuid, ledger: this.ledgers.get(uuid), now: this.now, peer: (other) => this.ledgers.get(other) };
  }

  get(uuid) {
    return makeCreature({ ...this.recipes.get(uuid), standing: standingOf(this.book(uuid)), settings: this.settings });
  }

  /** Free, Used and Held. */
  cups(uuid) {
    const { free, used, held } = this.get(uuid).pool;
    return [free, used, held];
  }

  head(uuid, { name = "", img = "", slug = "" } = {}) {
    const at = stamp(this.now, this.combat?.order.includes(uuid) ? "fight" : undefined);
    return { holder: uuid, order: nextOrder(this.book(uuid), (this.#serial += 10)), at, name, img, slug };
  }

  write(uuid, patch) {
    this.ledgers.set(uuid, patched(this.ledgers.get(uuid), JSON.parse(JSON.stringify(patch))));
    this.ledgers.set(uuid, patched(this.ledgers.get(uuid), fold(this.book(uuid))));
  }

  plan(uuid, slug, options) {
    const creature = this.get(uuid);
    return planAction(
      creature,
      usablesOf(creature, entry).find((usable) => usable.slug === slug),
      options,
    );
  }

  /** Casts or uses something and resolves to its card, or to a refusal. `foes` and `allies` are its targets. */
  async cast(uuid, slug, { foes = [], allies = [], apply = true, concentration, counter, ...options } = {}) {
    const plan = this.plan(uuid, slug, options);
    if (isRefusal(plan)) return plan;
    const named = foes.length + allies.length === 0 && plan.action.intent === "help" ? [uuid] : [...allies, ...foes];
    const turn = this.turn(uuid, plan.usable, named, foes);
    const done = await (counter
      ? performCounter(turn, plan, this.book(foes[0]))
      : performAction(turn, plan, concentration));
    return this.finish(uuid, done, apply);
  }

  turn(uuid, as, named, foes = named) {
    const targets = named.map((other) => ({
      creature: this.get(other),
      name: other,
      img: "",
      side: other === uuid ? "self" : foes.includes(other) ? "foe" : "ally",
      feet: this.feet.get(other),
    }));
    const [creature, book] = [this.get(uuid), this.book(uuid)];
    return { creature, book, id: `act${++this.#serial}`, head: this.head(uuid, as), targets, roll: this.roll };
  }

  async finish(uuid, done, apply = true) {
    if (isRefusal(done)) return done;
    this.write(uuid, done.patch);
    if (apply) await this.apply(done.card);
    return done.card;
  }

  async attack(uuid, slug, foes, { apply, repeat, ...manner } = {}) {
    const { item } = attackOptions(this.get(uuid)).find((option) => option.item.system.slug === slug);
    const turn = this.turn(uuid, { name: item.name, slug }, foes);
    return this.finish(uuid, await performAttack(turn, item, manner, repeat), apply);
  }

  async feint(uuid, foe) {
    return this.finish(uuid, await performFeint(this.turn(uuid, { slug: "feint" }, [foe])));
  }

  /** What a card still offers. */
  sequels({ actor, id }) {
    return openSequels(this.book(actor), id, this.ledgers.get(actor)[id]);
  }

  async sequel(card, foes, { index = 0, amount } = {}) {
    const sequel = this.sequels(card).find((one) => one.index === index);
    const volley = { ...sequel.volley, variables: { ...sequel.volley.variables, amount } };
    return this.finish(card.actor, await performSequel(this.turn(card.actor, card, foes), { ...sequel, volley }));
  }

  /** Uses the sequel of that name. */
  follow(card, name, foes, amount) {
    const { index } = this.sequels(card).find(({ volley }) => volley.action.name === name);
    return this.sequel(card, foes, { index, amount });
  }

  async apply(card) {
    for (const row of card.rows) {
      if (rowStatus(this.book(card.actor), card, row).state !== "pending") continue;
      const subject = { creature: this.get(row.uuid), side: row.side, source: this.get(row.cause?.uuid ?? card.actor) };
      const ready = readyRow(this.book(row.uuid), card, row);
      if (!ready) continue;
      const changes = await resolveStrikes(subject, ready.strikes ?? card.strikes, ready, this.roll);
      const at = this.ledgers.get(card.actor)[card.id]?.at ?? this.head(row.uuid).at;
      this.write(row.uuid, receiptFor(this.book(row.uuid), card, changes, at, this.head(row.uuid).order));
    }
  }

  #record(uuid, act) {
    const [id, head] = [`act${++this.#serial}`, this.head(uuid)];
    const result = act(id, head);
    if (isRefusal(result)) return result;
    this.write(uuid, { [id]: { ...head, mark: result.mark }, ...result.patch });
    return { ...result, id, actor: uuid };
  }

  recover(uuid) {
    return this.#record(uuid, (id, head) => recoverTokens(this.book(uuid), head.at, id, this.settings));
  }

  dismiss(uuid, slug, any = false) {
    return this.#record(uuid, (id, head) => {
      const hold = dismissal(this.get(uuid), slug, any);
      return isRefusal(hold) ? hold : { patch: letGo(hold, id, head.at) };
    });
  }

  rest(uuid) {
    const at = { time: this.time + REST_SECONDS };
    const result = this.#record(uuid, (id, head) => ({
      patch: restEntries(this.get(uuid), this.book(uuid), id, { ...head, at }),
    }));
    this.time = at.time;
    return result;
  }

  undo({ actor, id }) {
    const result = undoEntry(this.book(actor), id, this.get(actor).pool.free);
    if (result.ok) this.write(actor, result.patch);
    return result;
  }

  /** What each actor's steward does after a change, which is a change in its turn. */
  settle() {
    for (const uuid of this.ledgers.keys()) {
      const patch = settle(this.book(uuid));
      if (Object.keys(patch).length === 0) continue;
      this.write(uuid, patch);
      this.settle();
    }
  }
}
