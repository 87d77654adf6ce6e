import { type Stored, upgraded } from "../rules/migrate.ts";
import { ITEM_SCHEMAS, type ItemSystem, type ItemType } from "../rules/vocabulary/items.ts";
import { type FieldsOf, fieldsOf } from "./fields.ts";

type Fields<Type extends ItemType> = FieldsOf<ItemSystem<Type>>;

/** Items derive nothing: what they mean depends on who has them, so the actor works it out. */
class ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  declare static type: ItemType;

  static override migrateData(source: Stored): Stored {
    return super.migrateData(upgraded(source, this.type));
  }

  static override defineSchema(): foundry.data.fields.DataSchema {
    return fieldsOf(ITEM_SCHEMAS[this.type]);
  }
}

export class ClassModel extends ItemModel<Fields<"class">> {
  static override type: ItemType = "class";
}
export class RaceModel extends ItemModel<Fields<"race">> {
  static override type: ItemType = "race";
}
export class FeatModel extends ItemModel<Fields<"feat">> {
  static override type: ItemType = "feat";
}
export class DomainModel extends ItemModel<Fields<"domain">> {
  static override type: ItemType = "domain";
}
export class SpellModel extends ItemModel<Fields<"spell">> {
  static override type: ItemType = "spell";
}
export class WeaponModel extends ItemModel<Fields<"weapon">> {
  static override type: ItemType = "weapon";
}
export class ArmorModel extends ItemModel<Fields<"armor">> {
  static override type: ItemType = "armor";
}
export class GearModel extends ItemModel<Fields<"gear">> {
  static override type: ItemType = "gear";
}
export class ConsumableModel extends ItemModel<Fields<"consumable">> {
  static override type: ItemType = "consumable";
}
export class BuffModel extends ItemModel<Fields<"buff">> {
  static override type: ItemType = "buff";
}

export const ITEM_MODELS = {
  class: ClassModel,
  race: RaceModel,
  feat: FeatModel,
  domain: DomainModel,
  spell: SpellModel,
  weapon: WeaponModel,
  armor: ArmorModel,
  gear: GearModel,
  consumable: ConsumableModel,
  buff: BuffModel,
};
