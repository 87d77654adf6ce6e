import { expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";

test("true strike is +20 on the first of three rays alone", async () => {
  const game = new Game();
  const pip = game.sorcerer(11, ["true-strike", "scorching-ray"]);
  await game.cast(pip, "true-strike");
  const { rows } = await game.cast(pip, "scorching-ray", { foes: [game.add({ levels: { fighter: 20 } })] });
  expect(rows[0].strikes.map(({ attack }) => attack.total - attack.die)).toEqual([25, 5, 5]);
});

test("the Protection domain's ward is on the first of four saves alone", async () => {
  const game = new Game();
  const pip = game.sorcerer(18, ["protection-domain", "meteor-swarm"]);
  const ward = game.add({ levels: { fighter: 20 } });
  await game.cast(pip, "protection-domain", { tokens: 2, allies: [ward] });
  const action = game.plan(pip, "meteor-swarm").usable.actions.findIndex(({ area }) => area);
  const { id } = await game.cast(pip, "meteor-swarm", { action, foes: [ward] });
  const { checks } = Object.values(game.ledgers.get(ward)).find(({ from }) => from.id === id);
  expect(checks.map(({ total, die }) => total - die)).toEqual([10, 6, 6, 6]);
});
