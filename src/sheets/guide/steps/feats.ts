import { copyOf } from "../../../actions/advance-catalogue.ts";
import { t } from "../../../platform/text.ts";
import { choicesFor, fillSlot, lose, missingForSlot, withChoice } from "../../../rules/advance/choose.ts";
import { slugOf } from "../../../rules/advance/history.ts";
import { isAlreadyProficient, type Missing, offered } from "../../../rules/advance/prerequisites.ts";
import { accepts, type Slot, slotsOf, type Talent } from "../../../rules/advance/slots.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import type { Weapon } from "../../../rules/weapons/options.ts";
import { near } from "../../actor/desk.ts";
import { loadNames } from "../../item/names.ts";
import { isControl } from "../../typed-input.ts";
import { askChoice } from "../ask-choice.ts";
import { found, rowOf } from "../rows.ts";
import type { Session, Step } from "../session.ts";
import { missingText, titleOf } from "../words.ts";

/** The index of the slot being filled: the one clicked, or else the first that is open. */
function selected({ tab }: Session, slots: readonly Slot[]): number {
  const clicked = slots[Number(tab)];
  if (clicked && !clicked.item) return Number(tab);
  const due = slots.findIndex(({ item, optional }) => !item && !optional);
  return due >= 0 ? due : slots.findIndex(({ item }) => !item);
}

/** A monster's feats would crowd the list, so they are left to be dropped on the sheet. */
async function offersFor({ draft, catalogue }: Session, slot: Slot): Promise<Talent[]> {
  const [feats, domains] = await Promise.all([catalogue.all("feat"), catalogue.all("domain")]);
  const usual = feats.filter((feat) => feat.system.kind !== "monster" && offered(draft, feat));
  const isHouse = ({ system }: Talent) => "kind" in system && (system.kind === "pool" || system.kind === "divine");
  const all = [...usual.filter(isHouse), ...usual.filter((feat) => !isHouse(feat)), ...domains];
  return all.filter((item) => accepts(draft, slot, item));
}

/** The choices that it can be taken for, or what is missing if there are none. */
function judge(draft: Creature, slot: Slot, item: Talent, weapons: readonly Weapon[]) {
  const missingFor = (one: Talent): Missing[] =>
    isAlreadyProficient(draft, one, weapons) ? [{ needs: "had" }] : missingForSlot(draft, slot, one, weapons);
  const missing = missingFor(item);
  if (missing.length > 0 || item.system.choiceKind === "none") return { missing, choices: [] };
  const judged = choicesFor(draft, item, weapons).map((choice) => ({
    choice,
    missing: missingFor(withChoice(item, choice)),
  }));
  const choices = judged.filter((each) => each.missing.length === 0).map(({ choice }) => choice);
  return { missing: choices.length > 0 ? [] : (judged[0]?.missing ?? []), choices };
}

const slotName = ({ kind, name }: Slot) => name ?? t(`Guide.Slot.${kind}`);

const kindText = ({ type, system }: Talent) =>
  type === "domain" ? game.i18n.localize("TYPES.Item.domain") : t(`Item.Word.feat-kind.${system.kind}`);

const noteOf = ({ type, system }: Talent) =>
  type === "feat" ? system.prerequisites.find(({ needs }) => needs === "note")?.what : undefined;

export const feats: Step = {
  async view(session) {
    const { draft, catalogue } = session;
    const { slots, surplus } = slotsOf(draft);
    const index = selected(session, slots);
    const slot = slots[index];
    const [weapons, names, offers] = await Promise.all([
      catalogue.all("weapon"),
      loadNames(),
      slot && offersFor(session, slot),
    ]);
    const kinds = [...new Set(offers?.map(kindText))];
    const shown = (offers ?? []).filter((item) => !kinds.includes(session.kind) || kindText(item) === session.kind);
    const rows = shown.map((item) => {
      const blocked = slot && missingText(judge(draft, slot, item, weapons).missing, names);
      return rowOf(item, { facts: kindText(item), blocked, note: noteOf(item) });
    });
    const held = (item: Talent) => ({
      id: item.id,
      name: titleOf(item, names),
      img: item.img,
      isNew: session.isNew(item),
    });
    return {
      slots: [
        ...slots.map((each, i) => ({
          id: i,
          caption: t(each.optional && !each.item ? "Guide.slotOptional" : "Guide.slotAt", {
            name: slotName(each),
            level: each.level,
          }),
          item: each.item && held(each.item),
          active: i === index,
        })),
        ...surplus.map((item) => ({ id: item.id, caption: t("Guide.surplus"), item: held(item) })),
      ],
      kind: session.kind,
      kinds: kinds.length > 1 && [
        { value: "", label: t("Guide.allKinds") },
        ...kinds.map((label) => ({ value: label, label })),
      ],
      heading: slot && t("Guide.slotAt", { name: slotName(slot), level: slot.level }),
      rows: found([...rows.filter(({ blocked }) => !blocked), ...rows.filter(({ blocked }) => blocked)], session),
    };
  },
  commands: {
    async choose(session, target) {
      const { draft, catalogue } = session;
      const { slots } = slotsOf(draft);
      const slot = slots[selected(session, slots)];
      const item = slot && (await offersFor(session, slot)).find((each) => slugOf(each) === near(target, "slug"));
      if (!item) return;
      const { missing, choices } = judge(draft, slot, item, await catalogue.all("weapon"));
      if (missing.length > 0) return;
      const choice = choices.length > 1 ? await askChoice(item, choices, await loadNames()) : (choices[0] ?? "");
      if (choice === undefined || session.draft !== draft) return;
      session.draft = fillSlot(draft, slot, withChoice(copyOf(item), choice));
      session.query = session.kind = "";
    },
    kind(session, target) {
      if (isControl(target)) session.kind = target.value;
    },
    drop(session, target) {
      session.draft = lose(session.draft, near(target, "item-id"));
      session.tab = near(target, "key");
    },
  },
};
