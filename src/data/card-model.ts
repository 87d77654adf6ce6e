import type { Card } from "../rules/action/card.ts";
import type { FieldsOf } from "./fields.ts";

/** A chat card: the record of an action, from which each viewer's card is drawn. */
export class CardModel extends foundry.abstract.TypeDataModel<FieldsOf<{ card: Card }>, ChatMessage.Implementation> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return { card: new foundry.data.fields.ObjectField() };
  }
}
