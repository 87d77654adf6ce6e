import { t } from "../../../platform/text.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";

/** An item in a list from which it can be opened or removed. */
export const itemRow = ({ id, name, img }: ItemData, detail = "") => ({
  id,
  itemId: id,
  name,
  img,
  detail,
  remove: t("Sheet.removeNamed", { name }),
});
