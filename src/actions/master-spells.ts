import * as v from "valibot";
import { creatureOf } from "../data/documents.ts";
import { masteryFault, masteryFeats } from "../rules/mana/mastery.ts";
import { refuse } from "../rules/refusal.ts";
import { actAs, type Result } from "./result.ts";
import { attempt } from "./write.ts";

/** Sets the spells that a Spell Mastery feat names: the feat with this id, or else the first that names none. */
export const masterSpells = (
  actor: Actor.Implementation,
  spells: readonly string[],
  { feat: id }: { feat?: string } = {},
): Promise<Result> =>
  actAs(actor, async () => {
    if (!v.is(v.array(v.string()), spells)) return refuse("bad-option", { field: "spells" });
    const creature = creatureOf(actor);
    const feats = masteryFeats(creature).filter((each) => (id ?? each.id) === each.id);
    const feat = feats.find(({ system }) => system.mastered.length === 0) ?? feats[0];
    if (!feat) return refuse("not-found", { name: id ?? "spell-mastery", actor: actor.name });
    const mastered = [...new Set(spells)];
    if (String(mastered) === String(feat.system.mastered)) return { ok: true };
    const write = async () => actor.items.get(feat.id)?.update({ system: { mastered } });
    return masteryFault(creature, feat, mastered) ?? (await attempt(feat.name, write)) ?? { ok: true };
  });
