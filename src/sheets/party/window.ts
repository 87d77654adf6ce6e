import { rollCheck } from "../../actions/check.ts";
import { awardExperience, MOST_EXPERIENCE, recoverParty } from "../../actions/party.ts";
import { CLOCK_STEPS, passTime } from "../../actions/pass-time.ts";
import { cardOf } from "../../data/cards.ts";
import { now } from "../../platform/clock.ts";
import { actorAt } from "../../platform/roster.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { label, t, warn } from "../../platform/text.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import { near } from "../actor/desk.ts";
import { ask, pickedText, type Question } from "../dialogs/ask.ts";
import { once, report } from "../dialogs/report.ts";
import { restFromSheet } from "../dialogs/rest.ts";
import { type Commands, partsOf, showWindow, ToolWindow } from "../tool-window.ts";
import { checkChoices } from "./checks.ts";
import { clockText, memberView, partyMembers } from "./view.ts";

async function askExperience(party: Actor.Implementation[]): Promise<void> {
  const options = ["each", "split"].map((value) => ({ value, label: t(`Party.${value}`, { count: party.length }) }));
  const questions: Question[] = [
    { kind: "typed", name: "amount", label: t("Party.amount"), schema: integer(1, MOST_EXPERIENCE) },
    { kind: "one", name: "how", label: t("Party.how"), options },
  ];
  const answers = await ask({ title: t("Party.award"), ok: t("Party.give"), questions });
  if (!answers) return;
  report(
    await awardExperience(party, Number(answers.typed["amount"]), { split: pickedText(answers, "how") === "split" }),
  );
}

/** The GM's view of the whole party. Its buttons act on those who are ticked. */
class PartyPanel extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-party"],
    window: { title: "TOKENPOOL.Party.title" },
    position: { width: 760, height: 600 },
  };

  static override PARTS = partsOf("party");

  /** What each member last rolled from here. */
  readonly #rolled = new Map<string, { name: string; total?: number }>();

  #isIn = ({ uuid }: { uuid: string }): boolean => this.controls[uuid] !== "";

  #forParty(name: string, task: (party: Actor.Implementation[]) => Promise<unknown>) {
    const party = partyMembers().filter(this.#isIn);
    return party.length > 0 ? once(`party ${name}`, () => task(party)) : warn(t("Refusal.no-party"));
  }

  protected override readonly commands: Commands = {
    pass: (target) => passTime(Number(near(target, "seconds"))).then(report),
    recover: () => this.#forParty("recover", (party) => recoverParty(party).then(report)),
    rest: () => this.#forParty("rest", restFromSheet),
    award: () => this.#forParty("award", askExperience),
    roll: () => this.#forParty("roll", (party) => this.#roll(party)),
    openSheet: (target) => showSheet(actorAt(near(target, "key"))),
  };

  async #roll(party: Actor.Implementation[]): Promise<void> {
    this.#rolled.clear();
    for (const actor of party) {
      const result = await rollCheck(actor, this.controls["check"] ?? "fort");
      const card = result.ok ? cardOf(result.message) : undefined;
      const name = result.ok ? label(card?.name ?? "") : result.reason;
      this.#rolled.set(actor.uuid, { name, total: card?.check?.total });
    }
  }

  protected view() {
    const members = partyMembers();
    return {
      clock: clockText(now().time),
      steps: Object.entries(CLOCK_STEPS).map(([step, seconds]) => ({ seconds, name: t(`Clock.${step}`) })),
      checks: checkChoices(members),
      check: this.controls["check"],
      members: members.map((actor) => ({
        ...memberView(actor),
        in: this.#isIn(actor),
        rolled: this.#rolled.get(actor.uuid),
      })),
    };
  }
}

export async function openParty(): Promise<void> {
  if (game.user.isGM) await showWindow("party", () => new PartyPanel());
  else warn(t("Refusal.gm-only"));
}
