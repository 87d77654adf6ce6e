import * as v from "valibot";
import { addDice, formatDice, resolveDice } from "../../dice/formula.ts";
import { ITEM_SCHEMAS, type ItemData, type ItemSystem } from "../../vocabulary/items.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import { titleCase } from "../read/text.ts";
import { skillKey } from "../read/training.ts";
import type { StatBlock } from "../stat-block.ts";
import type { Draft } from "./draft.ts";
import { spellSlugs } from "./names.ts";
import { weaponSlugs } from "./weapons.ts";

/** A feat or special that no compendium has, under its printed name. */
function blank(draft: Draft, name: string, fields: Partial<ItemSystem<"feat">>): ItemData<"feat"> {
  const img = draft.find("feat", "special-ability")?.img ?? "";
  const system = { ...v.parse(ITEM_SCHEMAS.feat, { slug: slugOf(name), kind: "special" }), ...fields };
  return { id: "", name, img, type: "feat", system };
}

function choiceOf(draft: Draft, { choiceKind }: ItemSystem<"feat">, printed: string): string {
  if (choiceKind === "skill") return skillKey(...subjectOf(printed.replace("[", "(").replace("]", ")"))) ?? "";
  if (!choiceKind.endsWith("weapon")) return slugOf(printed);
  const weapon = draft.find("weapon", ...weaponSlugs(printed.toLowerCase()))?.system;
  return weapon && weapon.proficiency !== "natural" ? weapon.base || weapon.slug : slugOf(printed.replace(/s$/, ""));
}

/** "Weapon Focus (bite)" as its name and its subject. */
function subjectOf(printed: string): [name: string, subject: string] {
  const [, name = printed, subject = ""] = /^(.*?) ?\((.*)\)$/.exec(printed) ?? [];
  return [name, subject];
}

export function addFeats(draft: Draft, { feats, bonusFeats }: StatBlock): void {
  for (const [index, printed] of [...feats, ...bonusFeats].entries()) {
    const [name, subject] = subjectOf(printed);
    const found = draft.find("feat", slugOf(printed), slugOf(name));
    if (!found) draft.doubt("unknown", "feats", printed);
    const { system } = draft.add(found ?? blank(draft, titleCase(printed), { kind: "general" }));
    system.bonus = index >= feats.length;
    if (subject && system.choiceKind !== "none") system.choice = choiceOf(draft, system, subject);
  }
}

/** A special that is known only by name gets the shared description, if there is one, and the block's own. */
export function addSpecials(draft: Draft, { specials }: StatBlock): void {
  for (const { name, text } of specials) {
    const found = draft.find("feat", slugOf(name), slugOf(name.replace(/ [(+\d].*/, "")));
    // The later layout lists the feats that give it options in a fight among its specials.
    if (draft.items.some(({ type, system }) => type === "feat" && system.slug === found?.system.slug)) continue;
    const shared = found?.system.kind === "special" ? found : undefined;
    const { system } = draft.add(shared ? { ...shared, name } : blank(draft, name, {}));
    if (text) system.description += draft.shelf.describe(text);
    if (system.modifiers.length + system.actions.length === 0) draft.doubt("manual", "specials", name);
  }
}

/** A swarm hurts whatever is in its space, with no roll to hit. */
export function addSwarm(draft: Draft, { attack, fullAttack }: StatBlock): void {
  const swarm = [...attack, ...fullAttack.flat()].find(({ bonus }) => bonus.length === 0);
  if (!swarm?.dice) return;
  const amount = formatDice(addDice(resolveDice(swarm.dice), { dice: [], flat: swarm.flat ?? 0 }));
  const { system } = draft.add(draft.find("feat", "swarm-attack") ?? blank(draft, titleCase(swarm.name), {}));
  system.actions = [
    { time: "free", intent: "harm", targets: 4, effects: [{ kind: "damage", amount, type: "piercing" }] },
  ];
}

function findSpell(draft: Draft, slug: string, field: string): ItemData<"spell"> | undefined {
  const spell = draft.find("spell", ...spellSlugs(slug));
  if (!spell) draft.doubt("unknown", field, slug.replaceAll("-", " "));
  return spell;
}

export function addSpellLike(draft: Draft, { spellLike }: StatBlock): void {
  const template = spellLike.length > 0 ? draft.find("feat", "spell-like-abilities") : undefined;
  if (!template) return;
  for (const [index, { name = template.name, grants }] of spellLike.entries()) {
    const { system } = draft.add({ ...template, name });
    if (index > 0) system.slug += `-${index + 1}`;
    system.grants = grants.flatMap((grant) => {
      const spell = findSpell(draft, grant.spell, "spellLike");
      return spell ? [{ ...grant, spell: spell.system.slug }] : [];
    });
  }
}

/** A creature casts as a class for as many levels as it lacks in it. */
export function addCasting(draft: Draft, { casts }: StatBlock): void {
  for (const { class: slug, level, ability, spells, domains } of casts) {
    const held = draft.items.filter((item) => item.type === "class").find(({ system }) => system.slug === slug);
    const template = held ?? draft.find("class", slug);
    if (!template) {
      draft.doubt("unknown", "spells", [slug, ...spells].join(", "));
      continue;
    }
    const { system } = held ?? draft.add(template);
    if (!held) system.levels = 0;
    // A paladin's or ranger's caster level is only half its levels.
    if (!held || system.casterLevel === "@classLevel") system.castsAs = Math.max(0, level - system.levels);
    system.castingAbility = ability ?? system.castingAbility;
    for (const name of spells) {
      const spell = findSpell(draft, name, "spells");
      if (spell) draft.add(spell).system.learnedAs = slug;
    }
    for (const name of domains) {
      const domain = draft.find("domain", `${name}-domain`);
      if (domain) draft.add(domain);
      else draft.doubt("unknown", "spells", name);
    }
  }
}
