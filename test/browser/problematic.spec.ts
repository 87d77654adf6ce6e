import { expect, test } from "./fixtures.ts";
import { build, enter, inspect, press, sorcerer } from "./windows.ts";

test("the GM declares kinds and single entries, and their tokens stay Held", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip", ["cure-minor-wounds", "magic-missile", "turn-undead"]));
  await gm.evaluate(() =>
    new (game.settings.menus.get("token-pool.problematicList").type)().render(true).then(() => {}),
  );
  const list = gm.locator(".tp-problematic");
  const declared = () => gm.evaluate(() => game.settings.get("token-pool", "problematic"));

  const healing = list.locator('[data-key="kind:healing"]');
  await healing.getByRole("switch").press("Space");
  await healing.locator("summary").click();
  for (const name of ["Goodberry", "Sacred Healing", "Polymorph"]) await expect(healing).toContainText(name);
  await expect(healing).not.toContainText("Remove Disease");

  await list.getByRole("searchbox").fill("  TURN undead");
  await list.getByRole("switch", { name: /^Turn Undead/ }).click();
  await list.getByRole("combobox").selectOption({ label: "Force" });
  await press(list, "Add");
  await expect.poll(declared).toEqual(["kind:healing", "turn-undead", "kind:force"]);
  await list.getByRole("searchbox").fill("");
  await inspect(gm, ".tp-problematic", "problematic");

  await list.getByRole("switch", { name: "Force" }).click();
  await expect.poll(declared).toEqual(["kind:healing", "turn-undead"]);
  const cups = await gm.evaluate(async () => {
    for (const slug of ["cure-minor-wounds", "magic-missile", "turn-undead"]) await api.cast(who("Pip"), slug);
    return globalThis.cups("Pip");
  });
  expect(cups).toEqual([5, 1, 2]);
});
