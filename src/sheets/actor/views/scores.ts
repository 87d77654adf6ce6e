import { t } from "../../../platform/text.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import type { ActorSystem } from "../../../rules/vocabulary/actors.ts";
import * as terms from "../../../rules/vocabulary/terms.ts";
import { type Field, optionsOf, stored } from "./fields.ts";

const own = (path: string, value: Field["value"], options?: Field["options"]): Field => ({
  ...stored(path, t(`Sheet.Field.${path}`), value),
  options,
});

function bodyOf({ cr, size, creatureType, subtypes, landSpeed, quadruped, hitDice }: ActorSystem<"npc">): Field[] {
  const saves = optionsOf("Sheet.Progression", ["poor", "good"]);
  return [
    own("cr", cr),
    own("size", size, optionsOf("Size", terms.SIZES)),
    own("creatureType", creatureType, optionsOf("CreatureType", terms.CREATURE_TYPES)),
    { ...own("subtypes", subtypes.join(", ")), field: "subtypes" },
    own("landSpeed", landSpeed),
    own("hitDice.count", hitDice.count),
    own("hitDice.die", hitDice.die),
    own("hitDice.bab", hitDice.bab, optionsOf("Sheet.Progression", ["poor", "average", "good"])),
    ...terms.SAVES.map((save) => own(`hitDice.${save}`, hitDice[save], saves)),
    own("quadruped", quadruped),
  ];
}

/** The stored facts that everything else is derived from. */
export function scoresView({ stored: system, settings }: Creature) {
  const rules = {
    world: t("Sheet.worldRules", { rules: t(`Rules.${settings.rules}`) }),
    ...optionsOf("Rules", terms.RULE_SETS),
  };
  return {
    abilities: terms.ABILITIES.map((key) => ({
      ...stored(`abilities.${key}.base`, t(`AbilityShort.${key}`), system.abilities[key].base),
      label: t(`Ability.${key}`),
    })),
    particulars: [
      own("alignment", system.alignment, optionsOf("Sheet.Alignment", terms.ALIGNMENTS)),
      ...("xp" in system ? [own("xp", system.xp)] : bodyOf(system)),
      own("languages", system.languages),
      ...(game.user.isGM ? [own("rules", system.rules, rules)] : []),
    ],
  };
}
