import { worldSettings } from "../../platform/settings.ts";
import { counted, t } from "../../platform/text.ts";
import { learnersOf, repertoiresOf } from "../../rules/advance/learnable.ts";
import { type Offer, offersTo } from "../../rules/advance/spell-offer.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import { grantedLevel, poolListing } from "../../rules/magic/spells-known.ts";
import { search } from "../../rules/search.ts";
import { SCHOOLS } from "../../rules/vocabulary/terms.ts";
import { byName } from "../actor/views/words.ts";
import { labelOf, type SpellEntry } from "./entries.ts";

export interface Filters {
  search?: string;
  level?: string;
  list?: string;
  school?: string;
  /** Only what the character can learn now. */
  open?: string;
}

type Offered = SpellEntry & Partial<Offer>;

const TONES: Partial<Record<Offer["state"], string>> = { known: "good", listed: "good", over: "bad" };

const listName = (list: string, pooled: boolean) =>
  pooled && (list === "sorcerer" || list === "wizard") ? t("Browser.arcaneList") : labelOf(list);

function shelvesView(creature: Creature) {
  return repertoiresOf(creature).map(({ caster, shelves, spare }) => ({
    name: caster.item.name,
    spare: spare > 0 && t("Browser.spare", { count: spare }),
    shelves: shelves.map(({ level, known, limit, room, over }) => ({
      text: t(limit === undefined ? "Browser.inBook" : "Browser.shelf", { level, known, limit: limit ?? 0 }),
      over: over > 0 && t("Browser.overBy", { count: over }),
      room: room && limit !== undefined,
    })),
  }));
}

/** The spells as one creature, or nobody, sees them. It is worked out once, so that a keystroke only filters. */
export class Shelf {
  readonly #spells: Offered[];
  readonly #pooled: boolean;
  /** Whether the creature has any class that learns spells. */
  readonly learns: boolean;
  readonly head: object;

  constructor(
    entries: readonly SpellEntry[],
    readonly creature: Creature | undefined,
  ) {
    const offer = creature && offersTo(creature);
    this.#pooled = (creature ?? worldSettings()).rules === "tokens";
    this.#spells = entries.map((entry) => ({ ...entry, ...offer?.(entry.system) }));
    const lists = new Set(entries.flatMap(({ system }) => Object.keys(system.levels)));
    const options = (words: Iterable<string>) => [...words].map((id) => ({ id, name: labelOf(id) })).toSorted(byName);
    this.learns = !!creature && learnersOf(creature).length > 0;
    this.head = {
      classes: creature && shelvesView(creature),
      filters: [
        {
          id: "level",
          options: Array.from({ length: 10 }, (_, id) => ({ id, name: t("Browser.level", { level: id }) })),
        },
        { id: "list", options: options(lists) },
        { id: "school", options: options(SCHOOLS) },
      ].map((filter) => ({ ...filter, name: t(`Browser.filter.${filter.id}`), any: t(`Browser.any.${filter.id}`) })),
    };
  }

  /** Where it is learned: on the list that is filtered for, or by this creature, or by the Token Pool sorcerer. */
  #placeOf({ system, listing }: Offered, list = ""): { level: number; list: string } | undefined {
    const level = system.levels[list];
    const own = listing ?? (this.#pooled ? poolListing(system) : undefined);
    // The sorcerer's own level stands whichever of the three lists is shown.
    return level === undefined || (own && this.#pooled && poolListing({ levels: { [list]: level } }))
      ? own
      : { level, list };
  }

  #fits(spell: Offered, { level, list, school, open }: Filters): boolean {
    const { system } = spell;
    if ((school && system.school !== school) || (list && !(list in system.levels))) return false;
    if (open && spell.state !== "open") return false;
    if (!level) return true;
    const place = this.#placeOf(spell, list);
    const levels = place ? [place.level] : [grantedLevel(system), ...Object.values(system.levels)];
    return levels.includes(Number(level));
  }

  #row(spell: Offered, filters: Filters, justLearned: boolean) {
    const { name, img, detail, state, uuid, system } = spell;
    const place = this.#placeOf(spell, filters.list);
    const everywhere = () =>
      Object.entries({ ...system.domains, ...system.levels }).map(([list, level]) => `${labelOf(list)} ${level}`);
    const allows = game.user.isGM && state !== "known" && state !== "listed";
    const action =
      justLearned && state === "known" ? "forget" : state === "open" ? "learn" : state && allows && "allow";
    return {
      name,
      img,
      detail,
      uuid,
      slug: system.slug,
      level: place?.level ?? grantedLevel(system),
      list: place ? listName(place.list, this.#pooled) : everywhere().join(", "),
      flag: state && state !== "open" && { text: t(`Browser.state.${state}`), tone: TONES[state] },
      button: action && { action, text: t(`Browser.${action}`), label: t(`Browser.${action}Named`, { name }) },
    };
  }

  /** The first `limit` rows. What was just learned stays in view, with its Undo. */
  page(filters: Filters, limit: number, learned: ReadonlySet<string>) {
    const fitting = this.#spells.filter((spell) =>
      this.#fits(spell, learned.has(spell.system.slug) ? { ...filters, open: "" } : filters),
    );
    const found = search(fitting, filters.search ?? "");
    return {
      count: counted("Browser.count", found.length),
      more: found.length > limit,
      rows: found.slice(0, limit).map((spell) => this.#row(spell, filters, learned.has(spell.system.slug))),
    };
  }
}
