import { itemData } from "../../data/documents.ts";
import { t } from "../../platform/text.ts";
import { manaSection } from "../mana/chart.ts";
import type { Editor } from "./editor.ts";
import { sectionsOf } from "./layout.ts";
import { loadNames } from "./names.ts";
import { rootSpot } from "./spot.ts";
import { enriched, headlineOf, summaryOf } from "./summary.ts";
import { updateFor } from "./update.ts";

/** All that the item sheet's templates draw. Without an editor there is only the overview. */
export async function pagesOf(item: Item.Implementation, wanted: string, editor: Editor | undefined) {
  const data = itemData(item);
  if (!data) throw new Error(`This sheet can't show an item of type ${item.type}`);
  const names = await loadNames();
  const root = rootSpot(data.type, item.toObject().system);
  const sections = editor ? sectionsOf(data.type, root) : [];
  const ids = editor ? ["overview", "description", ...new Set(sections.map(({ page }) => page))] : [];
  const page = ids.includes(wanted) ? wanted : "overview";
  const { description } = data.system;

  return {
    page,
    pages: ids.map((id) => ({ id, label: t(`Item.Page.${id}`), active: id === page })),
    headline: headlineOf(data, root, names),
    description,
    enriched: await enriched(description, item),
    summary: page === "overview" && !item.limited && (await summaryOf(data, root, names)),
    form: editor?.form(
      sections.filter((section) => section.page === page),
      names,
    ),
    mana: data.type === "class" && !item.limited && manaSection(data.system, page),
    makes: data.type === "spell" && (game.user.isGM || game.actors.some(({ isOwner }) => isOwner)),
    canUndo: editor?.canUndo,
    outdated: !!editor && page === "overview" && !!(await updateFor(item)),
  };
}
