import { t } from "../../../platform/text.ts";
import { revised, slugOf } from "../../../rules/advance/history.ts";
import { setRace } from "../../../rules/advance/levels.ts";
import { ALIGNMENTS, isOneOf } from "../../../rules/vocabulary/terms.ts";
import { near } from "../../actor/desk.ts";
import { dotted } from "../../actor/views/words.ts";
import { isControl } from "../../typed-input.ts";
import { pressed, rowOf } from "../rows.ts";
import type { Session, Step } from "../session.ts";

export const alignmentView = ({ draft }: Session) => ({
  alignment: draft.stored.alignment,
  alignments: ALIGNMENTS.map((value) => ({ value, label: t(`Sheet.Alignment.${value}`) })),
});

export function setAlignment(session: Session, target: HTMLElement): void {
  const alignment = isControl(target) ? target.value : "";
  if (!isOneOf(ALIGNMENTS, alignment)) return;
  session.draft = revised(session.draft, { stored: { ...session.draft.stored, alignment } });
}

export const race: Step = {
  async view(session) {
    const { draft, catalogue, name } = session;
    const chosen = draft.items.find(({ type }) => type === "race");
    const rows = (await catalogue.all("race")).map((item) =>
      rowOf(item, {
        facts: dotted(t(`Size.${item.system.size}`), t("Guide.speed", { feet: item.system.speed })),
        pressed: pressed(!!chosen && slugOf(chosen) === slugOf(item)),
      }),
    );
    return { name: name ?? draft.name, ...alignmentView(session), rows };
  },
  commands: {
    async choose(session, target) {
      const slug = near(target, "slug");
      const own = session.kept.items.filter((item) => item.type === "race").find((item) => slugOf(item) === slug);
      const item = own ?? (await session.catalogue.copy("race", slug));
      if (item) session.draft = setRace(session.draft, item);
    },
    name(session, target) {
      if (isControl(target)) session.name = target.value.trim() || undefined;
    },
    alignment: setAlignment,
  },
};
