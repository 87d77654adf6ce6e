import { copyOf } from "../../../actions/advance-catalogue.ts";
import { counted, t } from "../../../platform/text.ts";
import { barsLeft, setSpecialty } from "../../../rules/advance/class-options.ts";
import { classNamed } from "../../../rules/advance/history.ts";
import { type Student, studentOf } from "../../../rules/mana/lists.ts";
import { preparers, type Specialty } from "../../../rules/mana/prepare.ts";
import { isOneOf, SCHOOLS } from "../../../rules/vocabulary/terms.ts";
import { near } from "../../actor/desk.ts";
import { specialtyView } from "../../mana/specialty.ts";
import { isControl } from "../../typed-input.ts";
import type { Session, Step } from "../session.ts";

/** A wizard's specialty, on the Spells page: with the class's first level, or while schools are still to be barred. */

function studentIn({ draft, kept }: Session): Student | undefined {
  const caster = preparers(draft).find(
    ({ slug, item }) => item.system.spellbook && (!classNamed(kept, slug) || barsLeft(kept, slug) > 0),
  );
  return caster && studentOf(draft, caster);
}

export function specialtyOf(session: Session) {
  const student = studentIn(session);
  if (!student) return undefined;
  const { slug } = student.caster;
  const { schools, barred } = specialtyView(student);
  const left = barsLeft(session.draft, slug);
  const state = student.school === "none" ? "none" : "done";
  return {
    schools,
    settled: !!classNamed(session.kept, slug),
    barred: barred.map((option) => ({ ...option, idle: !option.on && left === 0 })),
    hint: left > 0 ? t("Guide.waiting", { choice: counted("Guide.Open.barred", left) }) : t(`Guide.Specialty.${state}`),
  };
}

async function change(session: Session, changed: (student: Student) => Specialty): Promise<void> {
  const library = (await session.catalogue.all("spell")).map(copyOf);
  const student = studentIn(session);
  if (student)
    session.draft = setSpecialty(session.draft, session.kept, student.caster.slug, changed(student), library);
}

export const specialtyCommands: Step["commands"] = {
  school(session, target) {
    const school = isControl(target) && isOneOf(SCHOOLS, target.value) ? target.value : "none";
    return change(session, () => ({ school, barred: [] }));
  },
  bar(session, target) {
    const key = near(target, "key");
    return change(session, ({ school, barred }) => ({
      school,
      barred: SCHOOLS.filter((each) => barred.includes(each) !== (each === key)),
    }));
  },
};
