import { t } from "../../../platform/text.ts";
import { slotsOf } from "../../../rules/advance/slots.ts";
import { followingOf } from "../../../rules/companions/leadership.ts";
import { isNpc } from "../../../rules/creature/body.ts";
import type { Creature, Power } from "../../../rules/creature/creature.ts";
import { masteryFeats, masteryLimit } from "../../../rules/mana/mastery.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";
import { listed, spelledOut } from "../../item/words.ts";
import { dotted } from "./words.ts";

interface FeatUse {
  /** What it comes to, in words. */
  outcome?: string;
  button?: { action: string; text: string; label: string };
}

const buttonFor = ({ name }: { name: string }, action: string, text: string) => ({
  action,
  text,
  label: t("Sheet.featAction", { name, action: text }),
});

function followingText(leader: Creature): string {
  const { score, cohort, followers } = followingOf(leader);
  const ranks = followers.map((count, i) => t("Companions.rank", { count, level: i + 1 }));
  return dotted(
    t("Companions.score", { score }),
    cohort > 0 ? t("Companions.cohort", { level: cohort }) : t("Companions.noCohort"),
    ranks.length > 0 ? t("Companions.followers", { list: listed(ranks) }) : t("Companions.noFollowers"),
  );
}

function masteryText(creature: Creature, feat: ItemData<"feat">): string {
  const { mastered } = feat.system;
  const nameOf = (slug: string) => creature.items.find(({ system }) => system.slug === slug)?.name ?? spelledOut(slug);
  const count = t("Mana.Mastery.count", { count: mastered.length, limit: masteryLimit(creature, feat) });
  return dotted(count, listed(mastered.map(nameOf)));
}

/** What a feat's row shows and offers, beyond its name. */
export function featUse(creature: Creature, item: ItemData): FeatUse {
  if (item.type !== "feat") return {};
  if (item.system.crafts !== "none") return { button: buttonFor(item, "craft", t("Craft.open")) };
  if (item.system.modifiers.some(({ stat }) => stat === "leadership")) return { outcome: followingText(creature) };
  if (!masteryFeats(creature).includes(item)) return {};
  return { outcome: masteryText(creature, item), button: buttonFor(item, "master", t("Sheet.choose")) };
}

/** No prompt nags about a pick that may stay open, such as a familiar, so its feature's row leads to it. */
export function featureUses(creature: Creature): (feature: Power) => FeatUse {
  const open = isNpc(creature.stored) ? [] : slotsOf(creature).slots.filter(({ optional, item }) => optional && !item);
  return (feature) =>
    open.some(({ key }) => key === feature.slug) ? { button: buttonFor(feature, "guide", t("Sheet.choose")) } : {};
}
