import type { Creature } from "../rules/creature/creature.ts";
import { manaBar, manaPools } from "../rules/mana/pools.ts";
import { type Stored, upgraded } from "../rules/migrate.ts";
import { ACTOR_SCHEMAS, type ActorSystem, type ActorType } from "../rules/vocabulary/actors.ts";
import { type Ability, type Save, byAbility } from "../rules/vocabulary/terms.ts";
import { deriveAfresh } from "./documents.ts";
import { type FieldsOf, fieldsOf } from "./fields.ts";

interface Bar {
  value: number;
  max: number;
}

/** What token bars, macros and modules read on `system`. */
export interface Published {
  abilities: Record<Ability, { base: number | null; total: number | null; mod: number }>;
  hp: Bar & { temp: number; nonlethal: number };
  /** Free tokens, or mana. */
  magic: Bar;
  pool: Omit<Creature["pool"], "parts">;
  mana: Record<string, Bar>;
  ac: Creature["ac"];
  saves: Record<Save, { total: number }>;
  bab: number;
}

function published(creature: Creature): Published {
  const { stored, abilities, hp, pool, ac, saves, bab } = creature;
  const pools = manaPools(creature);
  const score = (key: Ability) => ({
    base: stored.abilities[key].base,
    total: abilities[key].total,
    mod: abilities[key].mod,
  });
  const save = (key: Save) => ({ total: saves[key].total });
  return {
    abilities: byAbility(score),
    hp: { value: hp.value, max: hp.max, temp: hp.temp, nonlethal: hp.nonlethal },
    magic: creature.rules === "mana" ? manaBar(pools) : { value: pool.free, max: pool.max },
    pool: { max: pool.max, free: pool.free, used: pool.used, held: pool.held, rate: pool.rate },
    mana: Object.fromEntries(pools.map(({ caster, value, max }) => [caster.slug, { value, max }])),
    ac: { ...ac },
    saves: { fort: save("fort"), ref: save("ref"), will: save("will") },
    bab,
  };
}

class CreatureModel<Fields extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Fields,
  Actor.Implementation
> {
  declare pool: Published["pool"];
  declare mana: Published["mana"];
  declare ac: Published["ac"];
  declare saves: Published["saves"];
  declare bab: Published["bab"];
  declare static type: ActorType;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return fieldsOf(ACTOR_SCHEMAS[this.type]);
  }

  static override migrateData(source: Stored): Stored {
    return super.migrateData(upgraded(source, this.type));
  }

  /** Reads only stored data and replaces what it publishes, so preparing twice is the same as once. */
  override prepareDerivedData(): void {
    Object.assign(this, published(deriveAfresh(this.parent)));
  }
}

type Replaced = "abilities" | "hp" | "magic";
type Prepared<Stored> = { [Key in keyof Stored]: Key extends Replaced ? Published[Key] : Stored[Key] };
type Fields<Type extends ActorType> = FieldsOf<ActorSystem<Type>, Prepared<ActorSystem<Type>>>;

export class CharacterModel extends CreatureModel<Fields<"character">> {
  static override type: ActorType = "character";
}

export class NpcModel extends CreatureModel<Fields<"npc">> {
  static override type: ActorType = "npc";
}

export const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel };
