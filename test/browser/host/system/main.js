// A small, correct system. Each test adds its own mistake to it.
const { ArrayField, HTMLField, NumberField, ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;

const whole = (initial, options) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...options });

class HeroData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: new SchemaField({ value: whole(10, { min: 0 }), max: whole(10) }),
      luck: new NumberField({ initial: 1 }),
      notes: new HTMLField(),
      list: new ArrayField(new ObjectField()),
      ledger: new TypedObjectField(new ObjectField()),
    };
  }
}

class ThingData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: whole(1) };
  }
}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/tiny/sheet.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroData;
  CONFIG.Item.dataModels.thing = ThingData;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "tiny", HeroSheet, { makeDefault: true });
  game.settings.register("tiny", "level", { scope: "world", type: Number, default: 1 });
});
