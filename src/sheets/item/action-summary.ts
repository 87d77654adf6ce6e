import * as v from "valibot";
import { counted, t } from "../../platform/text.ts";
import { type Action, actionSchema, type Duration } from "../../rules/vocabulary/action.ts";
import { describe, isDefault, rest, saveText } from "./describe.ts";
import { nameOf, type Names } from "./names.ts";
import { formulaText, spanText, whomText, withAsides } from "./phrases.ts";
import { type Spot, spotIn, spotsIn } from "./spot.ts";
import { anyOf, fieldLabel, listed, wordLabel } from "./words.ts";

export interface Fact {
  label: string;
  value: string;
}

export interface ActionSummary {
  name: string | undefined;
  facts: Fact[];
  effects: string[];
}

export const factOf = (spot: Spot, names: Names): Fact => ({ label: fieldLabel(spot), value: describe(spot, names) });

function timeText({ time = "standard", timeCount = 1 }: Action): string {
  return game.i18n.has(`TOKENPOOL.Item.Span.${time}.one`) ? spanText(timeCount, time) : t(`Time.${time}`);
}

function costText({ by, amount = 1, variable }: NonNullable<Action["cost"]>): string {
  const cost = counted(`Item.Say.Cost.${by}`, amount);
  return variable ? t("Item.Say.orMore", { cost }) : cost;
}

function durationText({ kind, length, unit }: Duration): string {
  const word = wordLabel({ scope: "duration", name: "kind" }, kind);
  if (kind !== "timed" && kind !== "concentration") return word;
  const span = length !== undefined && spanText(length, unit);
  return kind === "timed" ? span || t("Item.Say.untilEnded") : listed(span ? [word, span] : [word]);
}

function entriesOf(spot: Spot, field: string): Spot[] {
  const list = spotIn(spot, field);
  return list ? spotsIn(list) : [];
}

/** The fields that read better together than one by one. */
function phrase(action: Action, field: Spot, names: Names): string | undefined {
  const { cost, range, feet, area, only, save, duration, choice } = action;
  const and = (text: string, ...said: string[]) => withAsides(text, rest(field, said, names));
  if (field.name === "time") return action.rides ? undefined : timeText(action);
  if (isDefault(field)) return undefined;
  if (field.name === "cost" && cost) return and(costText(cost), "by", "amount", "variable");
  if (field.name === "range" && range === "feet") return t("Item.Format.feet", { value: formulaText(feet ?? 0) });
  if (field.name === "area" && area) {
    return and(t(`Item.Say.Area.${area.shape}`, { feet: formulaText(area.size) }), "shape", "size");
  }
  if (field.name === "only" && only) return whomText(only, names);
  if (field.name === "choice" && choice) return anyOf(choice.options.map((option) => nameOf(option, names)));
  if (field.name === "summon") return anyOf(action.summon?.creatures.map(({ name }) => name) ?? []);
  if (field.name === "save" && save) return and(saveText(save), "type", "result");
  if (field.name === "duration" && duration) return and(durationText(duration), "kind", "length", "unit");
  return describe(field, names);
}

/** Said elsewhere, or of use only to the system. */
const UNSAID = new Set(["name", "timeCount", "feet", "effects", "parts", "intent"]);

export function summariseAction(spot: Spot, names: Names): ActionSummary {
  const action = v.parse(actionSchema, spot.value);
  const facts = spotsIn(spot).flatMap((field) => {
    const value = UNSAID.has(field.name) ? undefined : phrase(action, field, names);
    return value ? { label: fieldLabel(field), value } : [];
  });
  return {
    name: action.name,
    facts,
    effects: ["effects", "parts"].flatMap((list) => entriesOf(spot, list)).map((each) => describe(each, names)),
  };
}
