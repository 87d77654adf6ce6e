import { manaChart, type SpellTable } from "../../rules/mana/slots.ts";

export const chartView = (table: SpellTable) =>
  manaChart(table).map((mana, i) => ({ level: i + 1, mana: mana.toLocaleString(game.i18n.lang) }));

/** The chart on a class's sheet, for the pages that show it. */
export function manaSection(table: SpellTable, page: string) {
  const [chart, canPaste] = [chartView(table), page === "casting"];
  return (canPaste || (page === "overview" && chart.length > 0)) && { chart, canPaste };
}
