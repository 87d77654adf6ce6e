import { iconPath, label, signed, t } from "../../../platform/text.ts";
import { ridersFor } from "../../../rules/action/riders.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { formatDice } from "../../../rules/dice/formula.ts";
import { type AttackLine, attackLines } from "../../../rules/weapons/attack-lines.ts";
import { type AttackOption, attackOptions, isNatural, UNARMED_STRIKE } from "../../../rules/weapons/options.ts";
import { anyOf } from "../../item/words.ts";
import type { Desk } from "../desk.ts";
import { dotted } from "./words.ts";

/** The attack that a button stands for. Its `mode` is `attack`, `thrown`, `full`, `full-thrown` or `opportunity`. */
export function wayOf(creature: Creature, id: string, mode: string) {
  const weapon = attackOptions(creature).find(({ item }) => item.id === id)?.item;
  return (
    weapon && {
      weapon,
      full: mode.includes("full"),
      thrown: mode.includes("thrown"),
      opportunity: mode === "opportunity",
    }
  );
}

export function damageText({ dice, damage, extra }: AttackLine): string {
  const always = extra.filter(({ criticalOnly }) => !criticalOnly).map((more) => formatDice(more.dice));
  return [formatDice({ ...dice, flat: dice.flat + damage.total }), ...always].join(" + ");
}

const bonuses = (lines: readonly AttackLine[]) => lines.map(({ attack }) => signed(attack.total)).join("/");

function rowOf(creature: Creature, { item, ammunition }: AttackOption, alsoThrown: boolean) {
  const [line] = attackLines(creature, item);
  if (!line) return [];
  const name = label(item.name);
  const { slug, increment } = item.system;
  const ready = line.tags.includes("melee") && line.tags.includes("main-weapon") && creature.has("alwaysReady");
  const modes = ["full", ...(alsoThrown ? ["thrown", "full-thrown"] : []), ...(ready ? ["opportunity"] : [])]
    .map((mode) => ({
      mode,
      lines: attackLines(creature, item, { full: mode.includes("full"), thrown: mode.includes("thrown") }),
    }))
    // A routine is shown once, under the weapon that leads it.
    .filter(({ mode, lines }) => !mode.includes("full") || (lines.length > 1 && lines[0]?.weapon.id === item.id))
    .map(({ mode, lines }) => ({ mode, name: t(`Sheet.Attack.${mode}`), bonus: bonuses(lines) }));
  const isItem = item !== UNARMED_STRIKE;
  const damage = damageText(line);
  const onHit = ridersFor(creature, "hit", { tags: line.tags, weapon: item.id }).filter(
    ({ usable }) => usable.id !== item.id,
  );
  return {
    id: item.id,
    itemId: isItem && item.id,
    about: isItem && t("Sheet.about", { name }),
    slug: slug || item.id,
    name,
    img: item.img || iconPath("conditions/grappling"),
    bonus: bonuses([line]),
    detail: dotted(
      damage !== "0" && damage,
      damage !== "0" && `${line.threat < 20 ? `${line.threat}–20/` : ""}×${line.multiplier}`,
      ...onHit.map(({ usable }) => t("Sheet.plus", { name: usable.name })),
      line.tags.includes("touch") && t("Sheet.touchRange"),
      line.nonlethal && t("Sheet.nonlethal"),
      increment > 0 && t("Sheet.feet", { feet: increment }),
      !!item.system.ammunition && t("Sheet.ammunition", { count: ammunition?.system.quantity ?? 0 }),
    ),
    modes,
  };
}

const CASTERS_ONLY = new Set(["counterspell", "no-pouch"]);

/** Its own switches first, then the tactics that anyone has. Those are left out while `brief`, unless they are on. */
function togglesOf({ powers, caster }: Creature, brief: boolean) {
  const once = new Map(powers.filter(({ toggle }) => toggle).map((power) => [power.slug, power]));
  return [...once.values()]
    .filter(({ slug }) => caster || !CASTERS_ONLY.has(slug))
    .filter(({ type, toggle }) => !brief || type !== "tactic" || toggle?.amount)
    .toSorted((a, b) => Number(a.type === "tactic") - Number(b.type === "tactic"))
    .map(({ slug, name, toggle }) => ({
      slug,
      name: label(name),
      on: !!toggle?.amount,
      amount: toggle?.amount,
      amounts:
        toggle?.kind === "amount" &&
        Array.from({ length: toggle.max + 1 }, (_, value) => ({ value, label: String(value) })),
    }));
}

/** A smite or a stunning fist has no row of its own, since it rides on an attack. */
function ridersText(creature: Creature): string | undefined {
  const powers = ridersFor(creature, "attack", {}).map(({ usable: { name, uses } }) =>
    uses ? t("Sheet.withUses", { name, uses: uses.value }) : label(name),
  );
  return powers.length > 0 ? t("Sheet.shiftFor", { powers: anyOf(powers) }) : undefined;
}

export function attacksView(creature: Creature, { actor, open }: Desk) {
  // A fighter has the room for every tactic. A caster or a monster unfolds them.
  const folds = actor.type === "npc" || !!creature.caster;
  const all = attackOptions(creature);
  const hasClaws = actor.type === "npc" && all.some(({ item }) => isNatural(item));
  const ways = Map.groupBy(
    all.filter(({ item }) => !hasClaws || item !== UNARMED_STRIKE),
    ({ item }) => item.id,
  );
  return {
    bab: signed(creature.bab),
    riders: ridersText(creature),
    rows: [...ways.values()].flatMap(([first, second]) => (first ? rowOf(creature, first, !!second) : [])),
    toggles: togglesOf(creature, folds && !open.has("tactics")),
    feint:
      (!folds || open.has("tactics") || creature.has("quickFeint")) &&
      t(`Sheet.Time.${creature.has("quickFeint") ? "move" : "standard"}`),
    fold: folds && { open: open.has("tactics") },
  };
}
