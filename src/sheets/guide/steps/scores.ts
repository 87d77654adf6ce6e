import { diceCup } from "../../../platform/dice.ts";
import { signed, t } from "../../../platform/text.ts";
import { birthScores, setScores } from "../../../rules/advance/levels.ts";
import { bestThree, POINT_BUY, pointsSpent, type Scores, STANDARD_ARRAY } from "../../../rules/advance/scores.ts";
import { integer } from "../../../rules/vocabulary/basics.ts";
import { ABILITIES, type Ability, isOneOf } from "../../../rules/vocabulary/terms.ts";
import { near } from "../../actor/desk.ts";
import { acceptTyped, isControl } from "../../typed-input.ts";
import type { Session, Step } from "../session.ts";

const METHODS = ["points", "array", "roll", "typed"] as const;

const budgetOf = ({ budget }: Session) => budget ?? POINT_BUY.usual;

const isBuyable = (scores: Scores, budget: number) =>
  pointsSpent(scores) <= budget &&
  ABILITIES.every((key) => scores[key] >= POINT_BUY.min && scores[key] <= POINT_BUY.max);

const methodOf = (session: Session) =>
  session.method ?? (isBuyable(birthScores(session.kept), POINT_BUY.usual) ? "points" : "typed");

/** What is left to spend while scores are being bought. */
export const pointsLeft = (session: Session): number =>
  methodOf(session) === "points" ? budgetOf(session) - pointsSpent(birthScores(session.draft)) : 0;

function stepped(session: Session, key: Ability, by: number): Scores | undefined {
  const scores = birthScores(session.draft);
  const next = { ...scores, [key]: scores[key] + by };
  // Lowering a score is how to get back within a smaller budget.
  return isBuyable(next, by < 0 ? Infinity : budgetOf(session)) ? next : undefined;
}

function deal(session: Session, values: readonly number[]): void {
  session.draft = setScores(session.draft, Object.fromEntries(ABILITIES.map((key, i) => [key, values[i]])));
}

async function roll(session: Session): Promise<void> {
  const cup = diceCup();
  const rolls = await Promise.all(ABILITIES.map(() => cup.roll("4d6")));
  deal(
    session,
    rolls.map(({ dice }) => bestThree(dice.map(({ result }) => result))),
  );
}

export const scores: Step = {
  view(session) {
    const { draft } = session;
    const [born, method] = [birthScores(draft), methodOf(session)];
    const values = [...new Set(Object.values(born))]
      .toSorted((a, b) => b - a)
      .map((value) => ({ value, label: String(value) }));
    const left = pointsLeft(session);
    return {
      method,
      hint: t(`Guide.MethodHint.${method}`),
      methods: METHODS.map((id) => ({ id, name: t(`Guide.Method.${id}`), active: id === method })),
      budget: budgetOf(session),
      budgets: POINT_BUY.budgets.map((value) => ({ value, label: String(value) })),
      left: t("Guide.pointsLeft", { count: left }),
      isOver: left < 0,
      values,
      scores: ABILITIES.map((key) => {
        const { lasting, mod } = draft.abilities[key];
        const change = (lasting ?? born[key]) - born[key];
        const [canLower, canRaise] = [-1, 1].map((by) => !!stepped(session, key, by));
        const name = t(`Ability.${key}`);
        const use = t(`Guide.AbilityUse.${key}`);
        return {
          key,
          name,
          use,
          base: born[key],
          change: change !== 0 && signed(change),
          total: lasting ?? "—",
          mod: signed(mod),
          canLower,
          canRaise,
        };
      }),
    };
  },
  commands: {
    async method(session, target) {
      const method = near(target, "key");
      if (method === methodOf(session)) return;
      session.method = method;
      if (method === "array") deal(session, STANDARD_ARRAY);
      if (method === "roll") await roll(session);
      if (method === "points" && !isBuyable(birthScores(session.draft), budgetOf(session))) {
        deal(
          session,
          ABILITIES.map(() => POINT_BUY.min),
        );
      }
    },
    roll,
    budget(session, target) {
      if (isControl(target)) session.budget = Number(target.value);
    },
    nudge(session, target) {
      const key = near(target, "key");
      const next = isOneOf(ABILITIES, key) && stepped(session, key, Number(near(target, "by")));
      if (next) session.draft = setScores(session.draft, next);
    },
    /** The ability that had the chosen score takes this one's. */
    assign(session, target) {
      const [key, born] = [near(target, "key"), birthScores(session.draft)];
      const other = ABILITIES.find((each) => isControl(target) && born[each] === Number(target.value));
      if (other && isOneOf(ABILITIES, key))
        session.draft = setScores(session.draft, { [other]: born[key], [key]: born[other] });
    },
    score(session, target) {
      const typed = isControl(target) && acceptTyped(target, integer(1, 60));
      if (typed) session.draft = setScores(session.draft, { [near(target, "key")]: Number(typed.value) });
    },
  },
};
