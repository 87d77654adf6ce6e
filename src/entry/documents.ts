import type { Result } from "../actions/result.ts";
import { creatureOf, isCreature } from "../data/documents.ts";
import { iconPath, t, warn } from "../platform/text.ts";
import { checkTotal } from "../rules/creature/checks.ts";
import { FORMAT } from "../rules/vocabulary/basics.ts";
import { CONDITIONS, isOneOf } from "../rules/vocabulary/terms.ts";
import { slugOf } from "../rules/vocabulary/typed.ts";
import { api } from "./api.ts";

function report(result: Result): void {
  if (!result.ok && result.code !== "no-change") warn(result.reason);
}

/** Sets a token bar through the ledger. The GM's change to the magic bar sets mana, or moves chips between Free and Used. */
function setBar(actor: Actor.Implementation, bar: string, value: number, isDelta: boolean): Promise<Result> {
  if (bar === "hp")
    return api.adjustHp(actor, isDelta ? (value < 0 ? { damage: -value } : { heal: value }) : { value });
  if (creatureOf(actor).rules === "mana") return api.setMana(actor, value, { relative: isDelta });
  const { free, used } = creatureOf(actor).pool;
  const change = isDelta ? value : value - free;
  return change < 0
    ? api.moveChip(actor, "free", "used", Math.min(free, -change))
    : api.moveChip(actor, "used", "free", Math.min(used, change));
}

/** Writing to a newer release's data could lose what this one doesn't know of. */
function isNewer({ name, system }: { name: string; system: object }): boolean {
  const newer = "format" in system && Number(system.format) > FORMAT;
  if (newer) warn(t("Migration.newer", { names: name }));
  return newer;
}

const BARS = ["hp", "magic"] as const;

export class TokenPoolActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork({ type }: Actor.CreateData) {
    const img = iconPath(`types/${type === "npc" ? "npc" : "character"}`);
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "character" && data.prototypeToken?.actorLink === undefined) {
      this.updateSource({
        prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } },
      });
    }
    return undefined;
  }

  /** A macro's or module's write to a bar's value becomes a ledger entry instead. */
  protected override async _preUpdate(...[changes, options, user]: Parameters<Actor["_preUpdate"]>) {
    if (isNewer(this)) return false;
    for (const bar of isCreature(this) ? BARS : []) {
      const value = foundry.utils.getProperty(changes, `system.${bar}.value`);
      if (typeof value !== "number") continue;
      foundry.utils.setProperty(changes, `system.${bar}.value`, null);
      report(await setBar(this, bar, value, false));
    }
    return super._preUpdate(changes, options, user);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [bar] = attribute.split(".");
    if (!isCreature(this) || !isOneOf(BARS, bar) || ![bar, `${bar}.value`].includes(attribute)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    report(await setBar(this, bar, value, isDelta));
    return this;
  }

  /** A status clicked on a figure is a condition in the ledger, which its icon then mirrors. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    if (!isCreature(this) || !isOneOf(CONDITIONS, id)) return super.toggleStatusEffect(id, options);
    report(await api.setCondition(this, id, { active: options?.active ?? undefined }));
    return creatureOf(this).conditions.has(id);
  }

  override getRollData(): ReturnType<Actor["getRollData"]> {
    const data = super.getRollData();
    return isCreature(this) ? { ...data, initiative: checkTotal(creatureOf(this), "initiative").total } : data;
  }
}

export class TokenPoolItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork({ type }: Item.CreateData) {
    return { img: iconPath(`types/${type}`) };
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Item["_preUpdate"]>) {
    return !isNewer(this) && super._preUpdate(changes, options, user);
  }

  /** Entries refer to each other by slug, so a new one gets its own. */
  protected override async _preCreate(...[data, options, user]: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ("slug" in this.system && this.system.slug === "") {
      const slug = [slugOf(this.name), foundry.utils.randomID(4).toLowerCase()].filter(Boolean).join("-");
      this.updateSource({ system: { slug } });
    }
    return undefined;
  }
}
