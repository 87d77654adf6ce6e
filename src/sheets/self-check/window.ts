import { t } from "../../platform/text.ts";
import { partsOf, ToolWindow } from "../tool-window.ts";

export interface StepReport {
  id: string;
  state: "passed" | "failed" | "skipped";
  detail?: string;
}

const TONES = { passed: "good", failed: "bad", skipped: "" };

class SelfCheckWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-self-check"],
    window: { title: "TOKENPOOL.SelfCheck.title" },
    position: { width: 480, height: 600 },
  };

  static override PARTS = partsOf("self-check");

  constructor(
    readonly ids: readonly string[],
    readonly reports: readonly StepReport[],
  ) {
    super();
  }

  protected view() {
    const tally = (wanted: StepReport["state"]) => this.reports.filter(({ state }) => state === wanted).length;
    const counts = {
      count: tally("passed"),
      failed: tally("failed"),
      skipped: tally("skipped"),
      total: this.ids.length,
    };
    const verdict = counts.failed > 0 ? "failed" : counts.skipped > 0 ? "partly" : "passed";
    return {
      verdict: t(`SelfCheck.${this.reports.length < this.ids.length ? "running" : verdict}`, counts),
      steps: this.ids.map((id, i) => {
        const { state, detail } = this.reports[i] ?? {};
        return {
          name: t(`SelfCheck.step.${id}`),
          detail,
          state: state && t(`SelfCheck.state.${state}`),
          tone: state && TONES[state],
        };
      }),
    };
  }
}

/** Lists the steps, and resolves to the call that redraws the list as `reports` grows. */
export async function showProgress(ids: readonly string[], reports: readonly StepReport[]): Promise<() => void> {
  const window = new SelfCheckWindow(ids, reports);
  await window.render({ force: true });
  return window.redraw;
}
