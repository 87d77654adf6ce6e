import { counted, label, signed, t, timeLeft } from "../platform/text.ts";
import type { Outcome, Strike } from "../rules/action/card.ts";
import type { Part } from "../rules/creature/creature.ts";
import type { Check, Entry } from "../rules/ledger/entry.ts";
import { IMAGES } from "../rules/ledger/standing.ts";
import type { Modifier } from "../rules/vocabulary/basics.ts";
import { ABILITIES, isOneOf, SAVES, SECONDS } from "../rules/vocabulary/terms.ts";
import { inBrief, whomText, withAsides } from "../sheets/item/phrases.ts";
import { termLabel } from "../sheets/item/words.ts";

/** A card's contents in words. All of it is plain text, which the template escapes. */

export interface Tag {
  text: string;
  tone?: "good" | "bad" | "magic";
}

const MOST_NAMED = 3;

const NAMED_STATS = ["ac", "attack", "damage", "save", "skill", "check", "speed", "hp", "initiative", "sr"] as const;

/** The modifiers that read well as a number and a word. The others are spelled out only if there are none of these. */
function modifierText({ stat, value = 1, when, note }: Modifier): string | undefined {
  if (value === 0) return undefined;
  const [family = "", subject = ""] = stat.split(".");
  if (family === "condition") return t(`Condition.${subject}`);
  if (stat === IMAGES) return counted("Card.images", Number(value));
  if (stat === "parry") return t("Card.parry", { value });
  if (family === "resist") return t("Card.resist", { type: t(`DamageType.${subject}`), value });
  const name = isOneOf(ABILITIES, stat)
    ? t(`Ability.${stat}`)
    : isOneOf(SAVES, stat)
      ? t(`Save.${stat}`)
      : isOneOf(NAMED_STATS, stat) && t(`Card.stat.${stat}`);
  return name ? `${signed(Number(value))} ${name}${when?.length || note ? "*" : ""}` : undefined;
}

function effectText({ effect, seconds, types, label: source }: Outcome): string {
  switch (effect.kind) {
    case "damage": {
      const kinds = (types?.length ? types : [effect.type ?? "untyped"])
        .filter((type) => type !== "untyped")
        .map((type) => t(`DamageType.${type}`).toLowerCase());
      const text = t(effect.nonlethal ? "Card.effect.nonlethal" : "Card.effect.damage", { types: kinds.join("/") });
      if (effect.lessArmor) return t("Card.effect.lessArmor", { text });
      return source ? `${text} (${label(source)})` : text;
    }
    case "lasting": {
      const given = (effect.conditions ?? []).map((condition) => t(`Condition.${condition}`));
      const { modifiers = [] } = effect;
      const plain = [...given, ...modifiers.flatMap((modifier) => modifierText(modifier) ?? [])];
      const parts = plain.length > 0 ? plain : inBrief(modifiers);
      return parts.length > 0 && effect.length !== undefined
        ? `${parts.join(", ")} (${timeLeft(seconds)})`
        : parts.join(", ");
    }
    case "remove": {
      const names = [effect.conditions, effect.traits, effect.spells].flatMap((list = []) => list.map(termLabel));
      if (effect.on === "save") return t("Card.effect.shakeOff");
      return names.length > MOST_NAMED ? t("Card.effect.remove") : t("Card.effect.ends", { names: names.join(", ") });
    }
    case "ability":
      return t(effect.drain ? "Card.effect.drain" : "Card.effect.ability", { ability: t(`Ability.${effect.ability}`) });
    case "heal":
      return t(effect.perHd ? "Card.effect.healPerHd" : "Card.effect.heal");
    case "dispel":
      return t(effect.sure ? "Card.effect.sureDispel" : "Card.effect.dispel");
    case "turn":
      return t(`Card.effect.turn.${effect.level === undefined ? "most" : (effect.way ?? "turn")}`);
    case "kill":
      return effect.maxHp === undefined ? t("Card.effect.kill") : t("Card.effect.slay", { hp: effect.maxHp });
    default:
      return t(`Card.effect.${effect.kind}`);
  }
}

export function outcomeView(outcome: Outcome) {
  const { effect, amount, roll } = outcome;
  const said = effectText(outcome);
  const whom = effect.when?.filter((clause) => /^!?vs:/.test(clause)) ?? [];
  const text = said && withAsides(said, [whomText(whom, new Map())]);
  const delay = effect.later && timeLeft(Number(effect.later.after) * SECONDS[effect.later.unit ?? "round"]);
  if (!text) return [];
  const later = delay && t("Card.later", { amount: "amount" in effect ? (effect.amount ?? "") : "", text, delay });
  return [
    {
      amount: effect.kind === "dispel" && effect.sure ? undefined : amount,
      text: later ?? text,
      onSave: effect.on === "save",
      roll,
      tone: effect.kind === "heal" || effect.kind === "temp" ? "good" : "bad",
    },
  ];
}

export const partsView = (parts: readonly Part[]) =>
  parts
    .filter(({ value }) => value !== 0)
    .map((part) => ({ name: label(part.label), value: signed(part.value), beaten: part.state === "beaten" }));

export const savesText = (strike: Strike, withDc: boolean): string =>
  [strike.shadow && ({ type: "will", result: "disbelief", dc: strike.shadow.dc } as const), strike.save]
    .flatMap((save) => saveText(save, withDc) ?? [])
    .join(" · ");

function saveText(save: Strike["save"], withDc: boolean): string | undefined {
  if (!save || save.harmless) return undefined;
  const name = [save.first, save.type].flatMap((type) => (type ? t(`Save.${type}`) : [])).join(", ");
  const dc = save.lessHd ? t("Card.lessHd", { dc: save.dc }) : save.dc;
  return t(withDc ? "Card.saveDc" : "Card.save", { save: name, dc, result: t(`Card.result.${save.result}`) });
}

function checkTag({ kind, total, against, success, label: name = "" }: Check): Tag {
  const what = isOneOf(SAVES, kind) ? t(`Save.${kind}`) : t(`Card.check.${kind}`, { name });
  return { text: t(success ? "Card.passed" : "Card.failed", { what, total, against }), tone: success ? "good" : "bad" };
}

function woundTag({ kind, amount }: NonNullable<Entry["wounds"]>[number]): Tag {
  const [wound = kind, ability] = kind.split("-");
  const key = `Card.wound.${ability ? "ability-" : ""}${wound}.${amount > 0 ? "more" : "less"}`;
  const good = amount < 0 !== (kind === "stable");
  return {
    text: t(key, { amount: Math.abs(amount), ability: ability ? t(`AbilityShort.${ability}`) : "" }),
    tone: good ? "good" : "bad",
  };
}

/** What really happened to a creature, for those who may know. */
export function receiptTags({ checks = [], wounds = [], absorbed = [], lasting = [], notes = [] }: Entry): Tag[] {
  const images = absorbed.filter(({ stat }) => stat === IMAGES).length;
  const soaked = absorbed.reduce((sum, { amount }) => sum + amount, -images);
  const temp = lasting.reduce((sum, part) => sum + (part.temp ?? 0), 0);
  const tags: Tag[] = [
    ...checks.map(checkTag),
    ...wounds.filter(({ amount }) => amount !== 0).map(woundTag),
    ...notes.map((note) => ({ text: t(`Card.note.${note}`) })),
  ];
  if (images > 0) tags.push({ text: counted("Card.imagesLost", images), tone: "bad" });
  if (soaked > 0) tags.push({ text: t("Card.absorbed", { amount: soaked }) });
  if (temp > 0) tags.push({ text: t("Card.temp", { amount: temp }), tone: "good" });
  // Having knocked a missile aside is only a count.
  if (lasting.some((part) => part.temp === undefined && part.modifiers?.[0]?.stat !== "deflections"))
    tags.push({ text: t("Card.tookHold"), tone: "magic" });
  return tags;
}
