import { expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";

const HOUSE_FEATS = ["insightful"];
const srdFeats = ["combat", "general", "item-creation", "metamagic", "monster"]
  .flatMap((folder) => slugsIn(`feats/${folder}`))
  .filter((slug) => !HOUSE_FEATS.includes(slug));

const unlockers = slugsIn("feats/familiars")
  .flatMap((slug) => entry(slug).system.prerequisites)
  .map(({ what }) => what);

/** The data by which a feat can act, strongest first. */
const MEANS = {
  metamagic: ({ metamagic }) => metamagic !== "none",
  crafting: ({ crafts }) => crafts !== "none",
  "an action with effects": ({ actions }) => actions.some(({ effects }) => effects?.length),
  "modifiers behind a switch": ({ toggle, modifiers }) =>
    toggle !== "none" && modifiers.some(({ when }) => when?.includes("on") || when?.includes("marked")),
  modifiers: ({ modifiers }) => modifiers.some(({ note }) => !note),
  "modifiers offered on the roll": ({ modifiers }) => modifiers.length > 0,
  "entries that it unlocks": ({ slug }) => unlockers.includes(slug),
  "a line on a card": ({ actions }) => actions.length > 0,
};

const EXPECTED = {
  metamagic: `empower-spell enlarge-spell extend-spell heighten-spell maximize-spell quicken-spell silent-spell
    still-spell widen-spell`,
  crafting: `brew-potion craft-construct craft-magic-arms-and-armor craft-rod craft-staff craft-wand
    craft-wondrous-item forge-ring scribe-scroll`,
  "an action with effects": `awesome-blow empower-spell-like-ability hover mounted-combat quicken-spell-like-ability
    ride-by-attack snatch spring-attack stunning-fist trample`,
  "modifiers behind a switch": `combat-expertise deflect-arrows dodge manyshot power-attack rapid-shot
    two-weapon-defense whirlwind-attack`,
  modifiers: `ability-focus acrobatic agile alertness animal-affinity armor-proficiency-heavy armor-proficiency-light
    armor-proficiency-medium athletic augment-summoning blind-fight cleave combat-reflexes deceitful deft-hands diehard
    diligent eschew-materials exotic-weapon-proficiency extra-turning far-shot great-cleave great-fortitude
    greater-spell-focus greater-spell-penetration greater-two-weapon-fighting greater-weapon-focus
    greater-weapon-specialization improved-counterspell improved-critical improved-feint improved-grapple
    improved-initiative improved-natural-armor improved-natural-attack improved-precise-shot improved-shield-bash
    improved-turning improved-two-weapon-fighting improved-unarmed-strike investigator iron-will leadership
    lightning-reflexes magical-aptitude martial-weapon-proficiency multiattack multiweapon-fighting natural-spell
    negotiator nimble-fingers persuasive point-blank-shot precise-shot quick-draw rapid-reload run self-sufficient
    shield-proficiency simple-weapon-proficiency skill-focus snatch-arrows spell-focus spell-mastery spell-penetration
    spirited-charge stealthy toughness tower-shield-proficiency two-weapon-fighting weapon-finesse weapon-focus
    weapon-specialization`,
  "modifiers offered on the roll": `combat-casting endurance improved-bull-rush improved-disarm improved-overrun
    improved-sunder improved-trip mobility mounted-archery track`,
  "entries that it unlocks": "improved-familiar",
  "a line on a card": "flyby-attack shot-on-the-run wingover",
};

const meansOf = (slug) => Object.keys(MEANS).find((means) => MEANS[means](entry(slug).system));

test("the pack has the SRD's 123 feats, and none is text alone", () => {
  expect(srdFeats).toHaveLength(123);
  expect(srdFeats.filter((slug) => !meansOf(slug))).toEqual([]);
});

test.each(Object.entries(EXPECTED))("the feats that act by %s", (means, slugs) => {
  expect(srdFeats.filter((slug) => meansOf(slug) === means).toSorted()).toEqual(slugs.split(/\s+/));
});
