import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { iconPath } from "../platform/text.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import { usedUp } from "../rules/action/used-up.ts";
import { chooseRiders, ridersFor } from "../rules/action/riders.ts";
import { riderFacts, rollEntries, type RollOptions, situationFor } from "../rules/action/roll-options.ts";
import { rollTotal } from "../rules/action/to-hit.ts";
import { checkTags, checkTotal, isCheckKey } from "../rules/creature/checks.ts";
import { skillList } from "../rules/creature/skills.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { skillFamily, SKILLS } from "../rules/vocabulary/skills.ts";
import { ABILITIES, isOneOf, SAVES } from "../rules/vocabulary/terms.ts";
import { enact } from "./enact.ts";
import { actAs, type Result } from "./result.ts";
import { headFor } from "./write.ts";

export interface CheckOptions extends RollOptions {
  /** For a skill or ability check: count the die as 10. */
  takeTen?: boolean;
}

// prettier-ignore
const OVERRULED: readonly Refusal["code"][] = [
  "cannot-act", "no-ammunition", "out-of-range", "untrained", "no-opportunity", "flat-footed", "eluded", "once-a-round",
];

export const canOverrule = (code: Refusal["code"]): boolean => game.user.isGM && OVERRULED.includes(code);

function describe(key: string) {
  if (isOneOf(SAVES, key)) return { stat: "save", name: `TOKENPOOL.Save.${key}` } as const;
  if (isOneOf(ABILITIES, key)) return { stat: "check", name: `TOKENPOOL.Ability.${key}` } as const;
  if (key === "initiative" || key === "grapple") return { stat: key, name: `TOKENPOOL.Card.${key}` } as const;
  const skill = key.slice("skill.".length);
  return { stat: "skill", name: `TOKENPOOL.Skill.${skill in SKILLS ? skill : skillFamily(skill)}` } as const;
}

/** Puts an initiative roll in the tracker, where the actor has none yet, or has the one that it `replaces`. */
export async function trackInitiative(
  actor: Actor.Implementation,
  { key, total }: NonNullable<Card["check"]>,
  replaces: number | null = null,
): Promise<void> {
  if (key !== "initiative") return;
  const waiting = game.combat?.combatants.find((one) => one.actor === actor && one.initiative === replaces);
  await waiting?.update({ initiative: total }).catch(console.warn);
}

/** Whether the character is calm enough is for the table to say. Use Magic Device never allows it. */
export const canTakeTen = (key: string): boolean =>
  ["skill", "check"].includes(describe(key).stat) && key !== "skill.use-magic-device";

/** Rolls a save (`will`), an ability check (`str`), a skill (`skill.hide`, or just `hide`), `initiative` or `grapple`. */
export const rollCheck = (actor: Actor.Implementation, what: string, options: CheckOptions = {}): Promise<Result> =>
  actAs(actor, async () => {
    const key = [what, `skill.${what}`].find(isCheckKey);
    if (!key) return refuse("not-found", { name: what, actor: actor.name });
    if (options.override && !game.user.isGM) return refuse("gm-only");
    const creature = creatureOf(actor);
    const { stat, name } = describe(key);
    const skill = stat === "skill" ? skillList(creature).find((other) => `skill.${other.key}` === key) : undefined;
    // Anyone may try to recall common knowledge.
    const untrained = skill && !skill.usable && skillFamily(skill.key) !== "knowledge";
    if (untrained && !options.override) return refuse("untrained", { name });
    const riders = chooseRiders(creature, ridersFor(creature, "check", { tags: checkTags(key) }), options.riders);
    if (isRefusal(riders)) return riders;
    const situation = situationFor(stat, options, riders);
    if (isRefusal(situation)) return situation;

    const bonus = checkTotal(creature, key, { ...situation, unknownEffect: stat === "save" });
    const { roll, rolls } = diceCup();
    const tookTen = options.takeTen && canTakeTen(key);
    const check = { key, ...(await rollTotal(roll, bonus, tookTen ? 10 : undefined)) };
    const [id, head] = [foundry.utils.randomID(), headFor(actor, { name, img: iconPath("ui/roll"), slug: key })];
    const facts = [
      ...(skill?.subject ? [{ key: "name", data: { name: skill.subject } }] : []),
      ...riderFacts(riders),
      ...(untrained ? [{ key: "overruled" }] : []),
      ...(tookTen ? [{ key: "tookTen" }] : []),
    ];
    const result = await enact(
      actor,
      rollEntries(id, head, riders, usedUp(creature, bonus.parts)),
      cardFor(head, { kind: "check", id, check, facts }),
      { rolls },
    );
    if (result.ok) await trackInitiative(actor, check);
    return result;
  });
