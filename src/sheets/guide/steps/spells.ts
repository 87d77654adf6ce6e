import { counted, t } from "../../../platform/text.ts";
import { usablesOf } from "../../../rules/action/usable.ts";
import { lose } from "../../../rules/advance/choose.ts";
import { historyOf, slugOf } from "../../../rules/advance/history.ts";
import { isBarred, learn, levelToLearn, swapBack, swapFor, swapOut, swapsOf } from "../../../rules/advance/learn.ts";
import { learnedListing, listingFor, repertoiresOf } from "../../../rules/advance/learnable.ts";
import type { ItemData } from "../../../rules/vocabulary/items.ts";
import { near } from "../../actor/desk.ts";
import { dotted } from "../../actor/views/words.ts";
import { found, pressed, rowOf } from "../rows.ts";
import type { Session, Step } from "../session.ts";
import { specialtyCommands, specialtyOf } from "./specialty.ts";

export const SCORE_FLOOR = 10;

const spellsOf = ({ draft }: Session) => draft.items.filter((item) => item.type === "spell");

/** Every spell level of every class that chooses its spells, and the one on show. That one stays when it is full. */
function shelvesOf(session: Session) {
  const all = repertoiresOf(session.draft).flatMap(({ caster, shelves, spare }) =>
    shelves.map((shelf) => ({ ...shelf, caster, spare, id: `${caster.slug}-${shelf.level}` })),
  );
  const shown =
    all.find(({ id }) => id === session.tab) ??
    all.find(({ known, limit = 0 }) => known < limit) ??
    all.findLast(({ room }) => room) ??
    all[0];
  session.tab = shown?.id;
  return { all, shown };
}

/** A swap belongs to a level being gained, or to the last one if none is. */
const swapsFor = ({ draft, kept }: Session, caster: string) =>
  swapsOf(draft, caster, Math.min(kept.level + 1, draft.level));

function knownOn(session: Session, caster: string, level: number) {
  const { draft, kept } = session;
  const isHere = ({ system }: ItemData<"spell">) => {
    const listing = learnedListing(draft, system);
    return listing?.caster === caster && listing.level === level;
  };
  const [swaps, settled] = [swapsFor(session, caster), historyOf(kept)];
  const known = spellsOf(session)
    .filter(isHere)
    .map((spell) => {
      const { id, name, img } = spell;
      return {
        id,
        name,
        img,
        isNew: session.isNew(spell),
        canSwap: !session.isNew(spell) && !!swapFor(draft, swaps, spell),
      };
    });
  const swapped = historyOf(draft).flatMap(({ swapped: spell }, i) =>
    spell && !settled[i]?.swapped && isHere(spell) ? { level: i + 1, name: spell.name, img: spell.img } : [],
  );
  return { known, swapped };
}

export const spells: Step = {
  async view(session) {
    const { draft, catalogue } = session;
    const { all, shown } = shelvesOf(session);
    if (!shown) return {};
    const { caster, level, spare } = shown;
    const entries = await catalogue.all("spell");
    const granted = usablesOf(draft, (slug) => entries.find((spell) => slugOf(spell) === slug)).filter(
      ({ kind, grant }) => kind === "spell" && grant,
    );
    const hasRoom = levelToLearn(draft, caster.slug, level) !== undefined;
    const rows = entries.flatMap((spell) => {
      const listing = listingFor(draft, caster, spell.system);
      if (listing?.level !== level) return [];
      const own = spellsOf(session).find((each) => slugOf(each) === slugOf(spell));
      const source = granted.find(({ slug }) => slug === slugOf(spell))?.power?.name;
      const reason = own
        ? !session.isNew(own) && t("Guide.known")
        : source
          ? t("Guide.granted", { source })
          : isBarred(draft, caster.slug, spell) && t("Guide.barred");
      const facts = dotted(t(`School.${spell.system.school}`), spell.system.aim);
      return {
        ...rowOf(spell, { facts, pressed: pressed(!!own), blocked: reason || undefined }),
        idle: !own && !hasRoom,
        barred: isBarred(draft, caster.slug, spell),
      };
    });
    const isMany = all.some((shelf) => shelf.caster !== caster);
    const needed = SCORE_FLOOR + level;
    const [swap] = swapsFor(session, caster.slug)
      .filter(({ upTo }) => upTo >= 0)
      .toReversed();
    return {
      shelf: shown.id,
      specialty: specialtyOf(session),
      tabs: all.map((shelf) => ({
        id: shelf.id,
        name: dotted(isMany && shelf.caster.item.name, t("Guide.spellLevel", { level: shelf.level })),
        count: shelf.limit === undefined ? String(shelf.known) : `${shelf.known} / ${shelf.limit}`,
        active: shelf === shown,
      })),
      notes: [
        spare > 0 && counted("Guide.spareSpells", spare),
        swap && !session.isCreating && t("Guide.maySwap", { level: swap.upTo }),
        (draft.abilities[caster.ability].lasting ?? 0) < needed &&
          t("Guide.lowScore", { ability: t(`Ability.${caster.ability}`), needed }),
      ].filter(Boolean),
      ...knownOn(session, caster.slug, level),
      granted: granted
        .filter((usable) => usable.level === level)
        .map(({ name, img, power }) => ({ name, img, source: power?.name })),
      rows: found(
        rows.toSorted((a, b) => Number(a.barred) - Number(b.barred)),
        session,
      ),
    };
  },
  commands: {
    ...specialtyCommands,
    async choose(session, target) {
      const slug = near(target, "slug");
      const spell = await session.catalogue.copy("spell", slug);
      const own = spellsOf(session).find((each) => slugOf(each) === slug);
      if (own && session.isNew(own)) session.draft = lose(session.draft, own.id);
      else if (spell)
        session.draft = learn(session.draft, spell, shelvesOf(session).shown?.caster.slug) ?? session.draft;
    },
    drop(session, target) {
      session.draft = lose(session.draft, near(target, "item-id"));
    },
    swap(session, target) {
      const spell = spellsOf(session).find(({ id }) => id === near(target, "item-id"));
      const swap =
        spell && swapFor(session.draft, swapsFor(session, shelvesOf(session).shown?.caster.slug ?? ""), spell);
      if (swap) session.draft = swapOut(session.draft, swap, spell);
    },
    unswap(session, target) {
      session.draft = swapBack(session.draft, Number(near(target, "level")));
    },
  },
};
