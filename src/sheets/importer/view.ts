import { fieldName, type Preview } from "../../actions/import-npc.ts";
import { signed, t } from "../../platform/text.ts";
import { addDice, formatDice } from "../../rules/dice/formula.ts";
import { linesOf } from "../../rules/statblock/build/attacks.ts";
import { differs } from "../../rules/statblock/compare.ts";
import { ABILITIES } from "../../rules/vocabulary/terms.ts";

const rating = (cr: number) => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));

/** Each weapon once, as it is used in a full attack if it is. */
function attackRows({ npc, creature }: Preview) {
  const uses = npc.attacks.toSorted((a, b) => Number(!a.routine) - Number(!b.routine));
  return uses
    .filter((use) => uses.find(({ weapon }) => weapon === use.weapon) === use)
    .map((use) => {
      const lines = linesOf(creature, use);
      const [line] = lines;
      const { extra = [], plus = [] } = use.printed;
      const damage = line && use.printed.dice && formatDice(addDice(line.dice, { dice: [], flat: line.damage.total }));
      return {
        name: use.weapon.name,
        img: use.weapon.img,
        bonus: lines.map(({ attack }) => signed(attack.total)).join(" / "),
        damage: [damage, ...extra.map(({ amount, type }) => `${amount} ${type}`), ...plus].filter(Boolean).join(", "),
      };
    });
}

/** The creature as its sheet will show it: these are derived figures, not an echo of the text. */
export function previewView(preview: Preview) {
  const { name, img, block, npc, creature, figures, remarks } = preview;
  const kind = [t(`Size.${block.size}`), t(`CreatureType.${block.creatureType}`)].join(" ");
  return {
    name,
    img,
    summary: [kind, t("Importer.level", { level: creature.level }), t("Importer.cr", { cr: rating(block.cr) })].join(
      " · ",
    ),
    figures: figures
      .filter(({ of }) => !of)
      .map((figure) => ({
        name: fieldName(figure.field),
        value: figure.derived.replace("-", "−"),
        differs: differs(figure),
      })),
    scores: ABILITIES.map((ability) => ({ name: fieldName(ability), value: creature.abilities[ability].total ?? "—" })),
    attacks: attackRows(preview),
    items: npc.items.filter(({ type }) => type !== "weapon").map((item) => ({ name: item.name, img: item.img })),
    remarks,
  };
}
