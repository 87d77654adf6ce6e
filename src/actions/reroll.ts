import { cardOf } from "../data/cards.ts";
import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { actorAt } from "../platform/roster.ts";
import { cardFor } from "../rules/action/card.ts";
import { chooseRiders } from "../rules/action/riders.ts";
import { rollD20 } from "../rules/action/to-hit.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { applyAtOnce } from "./apply.ts";
import { swing } from "./attack.ts";
import { riderFacts, rollEntries } from "./check.ts";
import { enact } from "./enact.ts";
import { actAs, failure, type Result } from "./result.ts";
import { isRerolled, rerollId, rerollPower } from "./second-try.ts";
import { headFor } from "./write.ts";

/** Makes a card's check, or one of its attack rolls, again. The new result stands. */
export async function reroll(message: ChatMessage.Implementation, { line = 0 } = {}): Promise<Result> {
  const card = cardOf(message);
  const actor = card && actorAt(card.actor);
  if (!actor) return failure(refuse(card ? "actor-gone" : "not-a-card"));
  const result = await actAs(actor, async () => {
    const power = rerollPower(actor);
    if (!power || !(card.check ?? card.swing)) return refuse("rider-unfit", { name: card.name });
    if (isRerolled(actor, card, line)) return refuse("rerolled");
    const riders = chooseRiders(creatureOf(actor), [power], { [power.usable.id]: power.min });
    if (isRefusal(riders)) return riders;
    const [id, [rider]] = [rerollId(card, line), riders];
    if (card.swing && rider) {
      const targets = card.rows.flatMap(({ uuid }) => actorAt(uuid) ?? []);
      return swing(actor, card.swing.weapon, { ...card.swing, targets }, { id, line, rider });
    }
    const { roll, rolls } = diceCup();
    const check = card.check && { ...card.check, ...(await rollD20(roll, card.check.total - card.check.die)) };
    const head = headFor(actor, card);
    return enact(
      actor,
      rollEntries(id, head, riders, []),
      cardFor(head, { kind: "check", id, check, facts: riderFacts(riders) }),
      { rolls },
    );
  });
  return applyAtOnce(result);
}
