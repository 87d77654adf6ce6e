import { cardOf } from "../data/cards.ts";
import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { actorAt } from "../platform/roster.ts";
import { type Card, cardFor, type Strike } from "../rules/action/card.ts";
import { chooseRiders } from "../rules/action/riders.ts";
import { riderFacts, rollEntries } from "../rules/action/roll-options.ts";
import { rollD20 } from "../rules/action/to-hit.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { cardStatus } from "../rules/resolve/status.ts";
import { applyAtOnce } from "./apply.ts";
import { findWeapon, swing } from "./attack.ts";
import { trackInitiative } from "./check.ts";
import { enact } from "./enact.ts";
import { actAs, failure, type Result } from "./result.ts";
import { canRollAgain, isRerolled, rerollId, rerollPower } from "./second-try.ts";
import { bookFor, headFor } from "./write.ts";

/** Whom one of a card's attack rolls was aimed at. A hit can't be made again, or its damage would count twice. */
function targetsOfLine(card: Card, line: number): Actor.Implementation[] | Refusal {
  const isOpen = ({ attack }: Strike) => attack?.line === line && !attack.hit;
  if (card.strikes.some(isOpen)) return [];
  const row = card.rows.find(({ strikes }) => strikes?.some(isOpen));
  const target = row && actorAt(row.uuid);
  return target ? [target] : refuse(row ? "actor-gone" : "reroll-hit");
}

/** Makes a card's check, or one of its attack rolls, again. The new result stands. */
export async function reroll(message: ChatMessage.Implementation, { line = 0 } = {}): Promise<Result> {
  const card = cardOf(message);
  const actor = card && actorAt(card.actor);
  if (!actor) return failure(refuse(card ? "actor-gone" : "not-a-card"));
  const result = await actAs(actor, async () => {
    const power = rerollPower(actor);
    if (!power || !canRollAgain(card)) return refuse("rider-unfit", { name: card.name });
    const status = cardStatus(bookFor(actor), card);
    if (status !== "live") return refuse(status);
    if (isRerolled(actor, card, line)) return refuse("rerolled");
    const riders = chooseRiders(creatureOf(actor), [power], { [power.usable.id]: power.min });
    if (isRefusal(riders)) return riders;
    const [id, [rider]] = [rerollId(card, line), riders];
    if (card.swing && rider) {
      const targets = targetsOfLine(card, line);
      if (isRefusal(targets)) return targets;
      return swing(actor, findWeapon(actor, card.swing.weapon), { ...card.swing, targets }, { id, line, rider });
    }
    const { roll, rolls } = diceCup();
    const check = card.check && { ...card.check, ...(await rollD20(roll, card.check.total - card.check.die)) };
    const head = headFor(actor, card);
    const second = cardFor(head, { kind: "check", id, check, facts: riderFacts(riders) });
    const made = await enact(actor, rollEntries(id, head, riders, []), second, { rolls });
    if (made.ok && check) await trackInitiative(actor, check, card.check?.total);
    return made;
  });
  return applyAtOnce(result);
}
