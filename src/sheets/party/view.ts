import { bookFor } from "../../actions/write.ts";
import { creatureOf } from "../../data/documents.ts";
import { label, t, timeLeft } from "../../platform/text.ts";
import { experienceFor } from "../../rules/creature/means.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import { standingOf } from "../../rules/ledger/standing.ts";
import { manaPools } from "../../rules/mana/pools.ts";
import { SECONDS } from "../../rules/vocabulary/terms.ts";
import { bannerView } from "../actor/views/banner.ts";
import { CUPS } from "../../rules/resolve/by-hand.ts";
import { hasPool, holdView } from "../actor/views/pool.ts";
import { byName, percent } from "../actor/views/words.ts";

/** The players' characters or, until a player has one, all the world's. */
export function partyMembers(): Actor.Implementation[] {
  const characters = game.actors.filter(({ type }) => type === "character");
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length > 0 ? played : characters).toSorted(byName);
}

/** Its own spells, then what others have laid on it. The ledger is read afresh, since a prepared actor's times stand still. */
function effectsOf(actor: Actor.Implementation) {
  const { holds, running } = standingOf(bookFor(actor));
  const own = new Set(holds.map(({ key }) => key));
  return [
    ...holds.map((hold) => ({ ...holdView(hold), held: hold.chips })),
    ...running
      .filter(({ key, entry }) => !own.has(entry.from?.id ?? key))
      .map(({ key, entry, left }) => ({ key, name: label(entry.name), img: entry.img, left: timeLeft(left) })),
  ];
}

function experienceOf({ stored, level }: Creature) {
  const [xp, next] = ["xp" in stored ? stored.xp : 0, experienceFor(level + 1)];
  const number = (value: number) => value.toLocaleString(game.i18n.lang);
  return { text: t("Party.xp", { xp: number(xp), next: number(next) }), due: xp >= next };
}

export function memberView(actor: Actor.Implementation) {
  const creature = creatureOf(actor);
  const { name, img, summary, health, hp, ac } = bannerView(creature, actor.img);
  return {
    uuid: actor.uuid,
    name,
    img,
    summary,
    health,
    hp,
    ac: ac.total,
    xp: experienceOf(creature),
    cups: hasPool(creature) && CUPS.map((id) => ({ id, name: t(`Cup.${id}`), count: creature.pool[id] })),
    mana: manaPools(creature)
      .filter(({ max }) => max > 0)
      .map(({ caster, value, max }) => ({ name: caster.item.name, value, max, percent: percent(value, max) })),
    effects: effectsOf(actor),
  };
}

/** The world clock as days and a time of day, counted from its start. */
export function clockText(seconds: number): string {
  const day = Math.floor(seconds / SECONDS.day);
  const time = new Date((seconds - day * SECONDS.day) * 1000).toISOString().slice(11, 19);
  return t("Party.clock", { day: day + 1, time });
}
