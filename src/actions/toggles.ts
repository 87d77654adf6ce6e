import { creatureOf, storedOf } from "../data/documents.ts";
import { refuse } from "../rules/refusal.ts";
import { actAs, type Result } from "./result.ts";
import { attempt } from "./write.ts";

/** Sets a switch such as Power Attack, a buff or a tactic. 0 is off; `foe` is the uuid of the actor that it marks. */
export const setToggle = (
  actor: Actor.Implementation,
  name: string,
  amount: number | boolean,
  foe = "",
): Promise<Result> =>
  actAs(actor, async () => {
    const power = creatureOf(actor).powers.find(({ slug, id, toggle }) => toggle && (slug === name || id === name));
    if (!power?.toggle) return refuse("not-found", { name, actor: actor.name });
    const most = power.toggle.kind === "amount" ? power.toggle.max : 1;
    const value = Number(amount);
    if (!Number.isInteger(value) || value < 0 || value > most) return refuse("bad-toggle", { name: power.name, most });
    const old = storedOf(actor).toggles[power.slug];
    if ((old?.amount ?? 0) === value && (old?.foe ?? "") === foe) return { ok: true };
    const toggles = { [power.slug]: { amount: value, foe } };
    return (await attempt(actor.name, () => actor.update({ system: { toggles } }))) ?? { ok: true };
  });
