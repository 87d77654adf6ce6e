import { creatureOf } from "../data/documents.ts";
import { iconPath } from "../platform/text.ts";
import { sourceOf } from "../rules/ledger/book.ts";
import { refuse } from "../rules/refusal.ts";
import { Body } from "../rules/resolve/body.ts";
import { remove } from "../rules/resolve/remedies.ts";
import { CONDITIONS, isOneOf } from "../rules/vocabulary/terms.ts";
import { noteChanges } from "./adjust.ts";
import { mayEndAnything } from "./dismiss.ts";
import { actAs, type Result } from "./result.ts";
import { bookFor, headFor } from "./write.ts";

/** Gives a condition, for some seconds or until it is removed; or ends whatever gives it. Left unsaid, it toggles. */
export const setCondition = (
  actor: Actor.Implementation,
  id: string,
  { active, seconds }: { active?: boolean; seconds?: number } = {},
): Promise<Result> =>
  actAs(actor, async () => {
    if (!isOneOf(CONDITIONS, id)) return refuse("bad-choice", { choice: id, options: CONDITIONS.join(", ") });
    if (seconds !== undefined && !(Number.isInteger(seconds) && seconds > 0))
      return refuse("bad-number", { value: String(seconds) });
    const creature = creatureOf(actor);
    const body = new Body(creature);
    const stat = `condition.${id}`;
    const given = creature.standing.running.some(({ modifiers }) => modifiers.some((one) => one.stat === stat));
    const wound = id === "dead" ? "death" : id === "stable" ? id : undefined;
    const on = active ?? !(given || creature.conditions.has(id));
    if (wound) body.add(wound, on ? 1 - body.wound(wound) : -Infinity);
    if (on && !wound) body.keep({ seconds, modifiers: [{ stat }] });
    if (!on) remove(body, { conditions: [id] });
    const head = headFor(actor, { name: `TOKENPOOL.Condition.${id}`, img: iconPath(`conditions/${id}`), slug: id });
    return noteChanges(actor, head, body.changes, on ? [] : [{ key: "removed" }]);
  });

/** Takes a running effect off this actor. If that was a spell's last target, its caster's tokens become Used. */
export const endEffect = (actor: Actor.Implementation, key: string): Promise<Result> =>
  actAs(actor, async () => {
    const body = new Body(creatureOf(actor));
    const running = body.creature.standing.running.find((effect) => effect.key === key);
    if (!running) return refuse("not-running", { name: key });
    // Shrugging off one's own spell would be a way round the rule on dismissing it.
    const { from, name } = running.entry;
    const fixed = sourceOf(bookFor(actor), running.entry)?.runs?.dismissible === false;
    if (fixed && from?.actor === actor.uuid && !mayEndAnything()) return refuse("not-dismissible", { name });
    body.end(key);
    return noteChanges(actor, headFor(actor, running.entry), body.changes, [{ key: "removed" }]);
  });
