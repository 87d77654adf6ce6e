import { label, refusalText, signed, t, timeLeft } from "../../../platform/text.ts";
import { purseFor } from "../../../rules/action/pay.ts";
import { type Plan, planAction } from "../../../rules/action/plan.ts";
import { rangeOf } from "../../../rules/action/shape.ts";
import type { Usable } from "../../../rules/action/usable.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { evaluate, formatDice, resolveDice } from "../../../rules/dice/formula.ts";
import { metamagicOf } from "../../../rules/magic/metamagic.ts";
import { type SpellsKnown, spellsKnown } from "../../../rules/magic/spells-known.ts";
import { SECONDS } from "../../../rules/vocabulary/terms.ts";
import { slugOf } from "../../../rules/vocabulary/typed.ts";
import { fittingMetamagic } from "../../dialogs/use.ts";
import { accessWords, isOnShow, manaPrice } from "../../mana/panel.ts";
import type { Desk } from "../desk.ts";
import { byName, dotted, type Note } from "./words.ts";

function durationText({ action: { duration }, variables }: Plan): string | undefined {
  if (!duration || duration.kind === "instant") return undefined;
  const { kind, length, unit = "round" } = duration;
  if (kind !== "timed") return t(`Sheet.Duration.${kind}`);
  if (length === undefined || resolveDice(length, variables).dice.length > 0) return undefined;
  return timeLeft(Math.max(1, evaluate(length, variables)) * SECONDS[unit]);
}

function diceText({ action, variables }: Plan): string | undefined {
  const effect = action.effects?.find(({ kind }) => kind === "damage" || kind === "heal");
  if (effect?.kind !== "damage" && effect?.kind !== "heal") return undefined;
  const dice = formatDice(resolveDice(effect.amount, variables));
  const shots = evaluate(action.shots ?? 1, variables);
  return effect.kind === "heal" ? t("Sheet.heals", { dice }) : shots > 1 ? t("Sheet.shots", { shots, dice }) : dice;
}

function rangeText({ action, variables }: Plan): string | undefined {
  if (action.range === "touch") return t("Sheet.touchRange");
  const size = action.area && evaluate(action.area.size, variables);
  const fromCaster = action.area && (action.area.centred ?? action.area.shape !== "burst");
  const feet = fromCaster ? size : (rangeOf(action, variables) ?? size);
  return feet ? t("Sheet.feet", { feet }) : undefined;
}

/** What a player weighs before clicking. */
function summary(plan: Plan): string {
  const { time = "standard", timeCount: count = 1, save } = plan.action;
  return dotted(
    ...plan.metamagic.map(({ effect }) => t(`Sheet.Metamagic.${effect}`)),
    time !== "standard" && t(`Sheet.Time.${time}`, { count }),
    diceText(plan),
    save && !save.harmless && t("Sheet.save", { save: t(`Sheet.SaveShort.${save.type}`), dc: plan.dc ?? 0 }),
    rangeText(plan),
    durationText(plan),
    plan.spend?.weekly && t("Sheet.weekly"),
  );
}

/** Priced as if overruled, so that what can't be afforded still shows its cost. Of several actions, the first possible. */
function priced(creature: Creature, usable: Usable, switchedOn: readonly string[]) {
  const plans = usable.actions.map((_, action) => {
    const metamagic = fittingMetamagic(creature, usable, { metamagic: switchedOn, action });
    return planAction(creature, usable, { action, metamagic, override: true });
  });
  return plans.find((plan) => plan.ok && !plan.overruled) ?? plans[0];
}

/** What is left of the daily uses, charges or stock that pay for it. */
function stockText(creature: Creature, { usable, action, spend }: Plan): string | undefined {
  const left = () => purseFor(creature, usable, action).most(creature, usable);
  if (usable.consumable || action.cost?.by === "item") return `×${left()}`;
  if (spend?.by !== "uses") return undefined;
  return usable.uses?.max ? `${left()}/${usable.uses.max}` : t("Sheet.usesLeft", { uses: left() });
}

function rowOf(creature: Creature, usable: Usable, switchedOn: readonly string[]) {
  const { id, slug, img, power, grant } = usable;
  const name = label(usable.name);
  const result = priced(creature, usable, switchedOn);
  const [plan, refusal] = result?.ok ? [result, result.overruled] : [undefined, result];
  const spend = plan?.spend?.by === "uses" ? undefined : plan?.spend;
  // Its source is named unless the row or its panel says as much.
  const from = grant && power && label(power.name);
  const source = from && ![name, t("Sheet.Usable.spell-like")].some((said) => slugOf(said) === slugOf(from)) && from;
  return {
    id,
    slug,
    name,
    img,
    // A feature's id starts with that of its class or race.
    itemId: grant ? undefined : id.split("-")[0],
    about: t("Sheet.about", { name }),
    dimmed: !!refusal,
    detail: refusal ? refusalText(refusal) : dotted(source, ...accessWords(creature, usable), plan && summary(plan)),
    metamagic: plan?.metamagic.map((feat) => feat.slug).join(" "),
    cost: spend && `${spend.amount}${plan?.action.cost?.variable ? "+" : ""}`,
    chip: spend?.hold ? "held" : "",
    costLabel: spend && t(spend.hold ? "Sheet.costHeld" : "Sheet.cost"),
    uses: plan && stockText(creature, plan),
    ...(spend?.by === "mana" && manaPrice(creature, spend, !!refusal)),
  };
}

function knownText({ known, limit, extra }: SpellsKnown["levels"][number]): string {
  return t(extra > 0 ? "Sheet.knownExtra" : "Sheet.known", { known, limit, extra });
}

/** A list as short as a paladin's leaves room for the attacks beside the powers. */
const FEW_SPELLS = 6;

/** Spells by level, priced with the metamagic that is switched on. */
export function spellsView(creature: Creature, desk: Desk, usables: readonly Usable[]) {
  const spells = usables.filter((usable) => usable.kind === "spell" && isOnShow(usable, desk)).toSorted(byName);
  if (spells.length === 0 && !creature.caster) return undefined;
  // A prepared spell has its metamagic already.
  const switchable = spells.length > 0 && spells.every(({ access }) => access?.fixed) ? [] : metamagicOf(creature);
  const feats = [...new Map(switchable.map((feat) => [feat.slug, feat])).values()];
  for (const slug of desk.metamagic) if (!feats.some((feat) => feat.slug === slug)) desk.metamagic.delete(slug);
  const switchedOn = [...desk.metamagic];
  const forgetting = desk.open.has("forget");
  const { levels, spare } = spellsKnown(creature);
  const isLimited = creature.rules === "tokens" && desk.actor.type === "character";

  const notes: Note[] = [{ text: t("Sheet.casterLevel", { level: creature.caster?.level ?? 0 }) }];
  if (isLimited && spare > 0) notes.push({ text: t("Sheet.spare", { spare }), tone: "good" });
  const row = (usable: Usable) => ({
    ...rowOf(creature, usable, switchedOn),
    remove: forgetting && desk.actor.items.has(usable.id) && t("Sheet.removeNamed", { name: usable.name }),
  });
  return {
    notes,
    forgetting,
    many: spells.length > FEW_SPELLS,
    metamagic: feats.map(({ slug, effect, levels: added }) => ({
      slug,
      name: t(`Sheet.Metamagic.${effect}`),
      levels: effect === "heighten" ? "" : signed(added),
      on: desk.metamagic.has(slug),
    })),
    levels: levels
      .map((count) => ({
        level: count.level,
        name: count.level === 0 ? t("Sheet.cantrips") : t("Sheet.spellLevel", { level: count.level }),
        known: isLimited && knownText(count),
        over: count.over > 0,
        isOpen: isLimited && count.limit > 0,
        rows: spells.filter(({ level }) => level === count.level).map(row),
      }))
      .filter(({ rows, isOpen }) => rows.length > 0 || isOpen),
  };
}

const CARRIED = ["weapon", "armor", "gear", "consumable"];

const panelOf = ({ kind, power }: Usable) =>
  kind === "consumable" || (kind === "power" && CARRIED.includes(power?.type ?? "")) ? "item" : kind;

/** Everything else that can be used: the creature's own powers, and what it carries. */
export function powersView(creature: Creature, usables: readonly Usable[]) {
  const panel = (id: ReturnType<typeof panelOf>) => {
    const rows = usables.filter((usable) => panelOf(usable) === id).map((usable) => rowOf(creature, usable, []));
    return rows.length > 0 ? [{ id, name: t(`Sheet.Usable.${id}`), rows: rows.toSorted(byName) }] : [];
  };
  return { own: [...panel("power"), ...panel("spell-like")], carried: panel("item") };
}
