import { currentList, type PrepareOptions } from "../../actions/prepare.ts";
import { refusalText, signed, t } from "../../platform/text.ts";
import type { Caster, Creature } from "../../rules/creature/creature.ts";
import { metamagicOf } from "../../rules/magic/metamagic.ts";
import { isMastered, slotsOf, type Student, studentOf } from "../../rules/mana/lists.ts";
import { isSettled, seatOf } from "../../rules/mana/prepare.ts";
import { manaCost } from "../../rules/mana/slots.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Preparation, PreparedSlot } from "../../rules/vocabulary/actors.ts";
import type { ItemData } from "../../rules/vocabulary/items.ts";
import { isOneOf, SCHOOLS, SLOT_KINDS } from "../../rules/vocabulary/terms.ts";
import { specialtyView } from "./specialty.ts";

type Spell = ItemData<"spell">;
type Place = Pick<PreparedSlot, "level" | "kind"> & { key: string; index: number };

const placeKey = (level: number, kind: string, index: number) => `${level}-${kind}-${index}`;

const flipped = <Word>(words: readonly Word[], word: Word) =>
  words.includes(word) ? words.filter((other) => other !== word) : [...words, word];

/** The day's list while it is being chosen. It starts as the last one saved. */
export class Draft {
  readonly #student: Student;
  readonly #picks = new Map<string, Pick<PreparedSlot, "spell" | "metamagic">>();
  /** The slots that were filled before the day's first cast. */
  readonly #fixed = new Set<string>();
  #settled: boolean;
  #override = false;
  #energy: Preparation["energy"];

  constructor(
    creature: Creature,
    caster: Caster,
    private readonly spells: ReadonlyMap<string, Spell>,
  ) {
    this.#student = studentOf(creature, caster);
    this.#settled = isSettled(creature, caster.slug);
    this.#energy = creature.stored.preparation[caster.slug]?.energy ?? "positive";
    const groups = Map.groupBy(currentList(creature, caster), ({ level, kind }) => placeKey(level, kind, 0));
    for (const group of groups.values()) {
      for (const [index, slot] of group.entries()) this.#picks.set(placeKey(slot.level, slot.kind, index), slot);
    }
    if (this.#settled) for (const key of this.#picks.keys()) this.#fixed.add(key);
  }

  unlock(): void {
    [this.#settled, this.#override] = [false, true];
    this.#fixed.clear();
  }

  /** Takes in a control's new value. `key` is the slot that it belongs to, if any. */
  change(field: string, key: string, value: string): void {
    const student = this.#student;
    const pick = this.#picks.get(key);
    if (field === "spell" && value === "") this.#picks.delete(key);
    else if (field === "spell") this.#picks.set(key, { spell: value, metamagic: [] });
    else if (field === "metamagic" && pick)
      this.#picks.set(key, { ...pick, metamagic: flipped(pick.metamagic, value) });
    else if (field === "withoutBook") student.withoutBook = !student.withoutBook;
    else if (field === "energy") this.#energy = value === "negative" ? value : "positive";
    else if (field === "barred" && isOneOf(SCHOOLS, value)) student.barred = flipped(student.barred, value);
    else if (field === "school")
      Object.assign(student, { school: isOneOf(SCHOOLS, value) ? value : "none", barred: [] });
  }

  /** Without the book, the spells that need it are set aside. They come back with it. */
  #pickAt(key: string) {
    const { creature, withoutBook } = this.#student;
    const pick = this.#picks.get(key);
    return pick && withoutBook && !isMastered(creature, pick.spell) ? undefined : pick;
  }

  get #places(): Place[] {
    return slotsOf(this.#student).flatMap(({ level, ...counts }) =>
      SLOT_KINDS.flatMap((kind) =>
        Array.from({ length: counts[kind] }, (_, index) => ({ level, kind, index, key: placeKey(level, kind, index) })),
      ),
    );
  }

  get options(): PrepareOptions {
    const { caster, school, barred, withoutBook } = this.#student;
    const spells = this.#places.flatMap(({ key, level, kind }) => {
      const pick = this.#pickAt(key);
      return pick ? { ...pick, level, kind } : [];
    });
    return { class: caster.slug, school, barred, withoutBook, energy: this.#energy, spells, override: this.#override };
  }

  /** The spells that could go in a slot, those of its own level first. */
  #candidates(place: Place): { level: number; spell: Spell }[] {
    const seated = [...this.spells.values()].flatMap((spell) => {
      const seat = seatOf(this.#student, spell, { ...place, metamagic: [] });
      return isRefusal(seat) ? [] : { level: seat.level, spell };
    });
    return seated.toSorted((a, b) => b.level - a.level);
  }

  #slotView(place: Place, candidates: readonly { level: number; spell: Spell }[]) {
    const { key, level, kind, index } = place;
    const { spell: slug = "", metamagic = [] } = this.#pickAt(key) ?? {};
    const spell = this.spells.get(slug);
    const seatWith = (feats: string[]) => spell && seatOf(this.#student, spell, { level, kind, metamagic: feats });
    const seat = seatWith(metamagic);
    const feats = spell
      ? [...new Map(metamagicOf(this.#student.creature).map((feat) => [feat.slug, feat])).values()]
      : [];
    const groups = [...Map.groupBy(candidates, (each) => each.level)].map(([own, group]) => ({
      label: t("Mana.Prepare.level", { level: own }),
      options: group.map(({ spell: { name, system } }) => ({
        name,
        slug: system.slug,
        selected: system.slug === slug,
      })),
    }));
    const name = spell?.name ?? slug;
    return {
      key,
      groups,
      kind: kind !== "open" && t(`Mana.Prepare.Kind.${kind}`),
      label: t("Mana.Prepare.slot", { level, number: index + 1, kind: t(`Mana.Prepare.Kind.${kind}`) }),
      fixed: this.#fixed.has(key),
      stray: slug !== "" && !candidates.some((each) => each.spell === spell) && { slug, name },
      name,
      cost: seat && !isRefusal(seat) && manaCost(seat.paidAt),
      fault: isRefusal(seat) && refusalText(seat),
      metamagic: feats
        .filter((feat) => metamagic.includes(feat.slug) || !isRefusal(seatWith([...metamagic, feat.slug])))
        .map((feat) => ({
          slug: feat.slug,
          name: t(`Sheet.Metamagic.${feat.effect}`),
          levels: feat.effect === "heighten" ? "" : signed(feat.levels),
          on: metamagic.includes(feat.slug),
        })),
    };
  }

  get view() {
    const { creature, caster } = this.#student;
    const { spellbook, converts } = caster.item.system;
    const neutral = converts === "cure-or-inflict" && !creature.tags.has("good") && !creature.tags.has("evil");
    const slotViews = (places: Place[]) =>
      [...Map.groupBy(places, ({ kind }) => kind).values()].flatMap((alike) => {
        const candidates = alike.slice(0, 1).flatMap((place) => this.#candidates(place));
        return alike.map((place) => this.#slotView(place, candidates));
      });
    return {
      settled: this.#settled,
      canUnlock: this.#settled && game.user.isGM,
      specialty: spellbook && { ...specialtyView(this.#student), withoutBook: this.#student.withoutBook },
      energy: neutral && { negative: this.#energy === "negative" },
      levels: [...Map.groupBy(this.#places, ({ level }) => level)].map(([level, places]) => ({
        level,
        slots: slotViews(places),
      })),
    };
  }
}
