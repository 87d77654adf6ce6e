import * as v from "valibot";
import { findSpell } from "../../actions/learn.ts";
import { makeConsumable, quantitySchema } from "../../actions/make-consumable.ts";
import { failure } from "../../actions/result.ts";
import { actorAt } from "../../platform/roster.ts";
import { refusalText, t } from "../../platform/text.ts";
import { consumableOf, marketLevels, TOP_CASTER_LEVEL } from "../../rules/magic/consumable.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import { CONSUMABLES } from "../../rules/vocabulary/items.ts";
import { isOneOf } from "../../rules/vocabulary/terms.ts";
import { byName } from "../actor/views/words.ts";
import { ask, pickedText, type Question } from "../dialogs/ask.ts";
import { once, report } from "../dialogs/report.ts";

/** The characters that this user owns, and whoever else is in question. */
export function holders(also?: Actor.Implementation): Actor.Implementation[] {
  const characters = game.actors.filter(({ type }) => type === "character");
  return [...new Set([...characters, ...(also ? [also] : [])])].filter(({ isOwner }) => isOwner).toSorted(byName);
}

async function make(slug: string, actor: Actor.Implementation | undefined): Promise<void> {
  const spell = await findSpell(slug);
  if (isRefusal(spell)) return void report(failure(spell));
  const forms = CONSUMABLES.map((kind) => consumableOf(spell, kind));
  const kinds = forms.flatMap((form) => {
    if (isRefusal(form)) return [];
    const price = form.price.toLocaleString(game.i18n.lang);
    return { value: form.kind, label: t(`Consumable.priced.${form.kind}`, { price }) };
  });
  const places = [
    ...(game.user.isGM ? [{ value: "", label: t("Consumable.world") }] : []),
    ...holders(actor).map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const least = marketLevels(spell.system).casterLevel;
  const schema = v.optional(integer(least, TOP_CASTER_LEVEL), least);
  const questions: Question[] = [
    { kind: "one", name: "kind", label: t("Consumable.kind", { level: least }), options: kinds },
    { kind: "typed", name: "casterLevel", label: t("Consumable.casterLevel"), schema, value: least },
    { kind: "typed", name: "quantity", label: t("Consumable.quantity"), schema: quantitySchema, value: 1 },
    { kind: "list", name: "holder", label: t("Consumable.holder"), options: places, value: actor?.uuid },
  ];
  const text = forms.filter(isRefusal).map(refusalText).join(" ");
  const answers = await ask({ title: spell.name, ok: t("Consumable.make"), text, questions });
  const kind = answers && pickedText(answers, "kind");
  if (!answers || !isOneOf(CONSUMABLES, kind)) return;

  const holder = actorAt(pickedText(answers, "holder") ?? "") ?? null;
  const [casterLevel, quantity] = [
    Number(answers.typed["casterLevel"] ?? least),
    Number(answers.typed["quantity"] ?? 1),
  ];
  if (!report(await makeConsumable(holder, slug, { kind, casterLevel, quantity })).ok) return;
  const name = t(`Consumable.name.${kind}`, { name: spell.name });
  ui.notifications.info(
    foundry.utils.escapeHTML(t("Consumable.made", { name, holder: holder?.name ?? t("Consumable.world") })),
  );
}

/** Asks which of a potion, scroll or wand to make of a spell, and for whom. */
export const askConsumable = (slug: string, actor?: Actor.Implementation): Promise<void> =>
  once(`make ${slug}`, () => make(slug, actor));
