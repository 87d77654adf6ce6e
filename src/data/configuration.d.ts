import type { CharacterModel, NpcModel } from "./actor-models.ts";
import type { CardModel } from "./card-model.ts";
import type * as items from "./item-models.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel };
    Item: {
      class: typeof items.ClassModel;
      race: typeof items.RaceModel;
      feat: typeof items.FeatModel;
      domain: typeof items.DomainModel;
      spell: typeof items.SpellModel;
      weapon: typeof items.WeaponModel;
      armor: typeof items.ArmorModel;
      gear: typeof items.GearModel;
      consumable: typeof items.ConsumableModel;
      buff: typeof items.BuffModel;
    };
    ChatMessage: { card: typeof CardModel };
  }
  namespace Hooks {
    interface HookConfig {
      /** An actor, the clock or a setting has changed, and every actor that it touches has been prepared again. */
      "token-pool.changed": () => void;
    }
  }
  interface AssumeHookRan {
    ready: never;
  }
}
