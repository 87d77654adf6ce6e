import { refusalText, t } from "../../platform/text.ts";
import { barrable, schoolFault, type Specialty } from "../../rules/mana/prepare.ts";
import { SCHOOLS } from "../../rules/vocabulary/terms.ts";

const option = (id: string, on: boolean) => ({ id, on, name: t(`School.${id}`) });

/** The controls for a wizard's specialty and barred schools. */
export function specialtyView({ school, barred }: Specialty) {
  const fault = schoolFault({ school, barred });
  return {
    schools: SCHOOLS.filter((id) => id !== "universal").map((id) => option(id, id === school)),
    barred: barrable(school).map((id) => option(id, barred.includes(id))),
    fault: fault && refusalText(fault),
  };
}
