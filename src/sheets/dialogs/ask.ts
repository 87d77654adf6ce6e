import type * as v from "valibot";
import { t } from "../../platform/text.ts";
import { acceptTyped, isControl } from "../typed-input.ts";

const TEMPLATE = "systems/token-pool/templates/dialogs/questions.hbs";

export interface Option {
  value: string | number;
  label: string;
  /** Drawn with a chip, as a number of tokens. */
  chip?: boolean;
}

/** `one` starts on its first option. A `typed` answer must fit its schema before the dialog will close. */
export type Question = { name: string; label: string } & (
  | { kind: "one" | "any"; options: Option[] }
  | { kind: "list"; options: Option[]; value?: string }
  | { kind: "typed"; schema: v.GenericSchema; value?: string | number; hint?: string }
);

export interface Answers {
  /** The options picked, by question. */
  picked: FormData;
  /** What was typed, as its schema reads it. */
  typed: Record<string, unknown>;
}

interface Asking {
  title: string;
  /** What the confirming button says. */
  ok: string;
  text?: string;
  questions?: Question[];
}

/** Undefined if a typed answer was nonsense, which has then been refused by name. */
function readAnswers(form: HTMLFormElement, questions: readonly Question[]): Answers | undefined {
  const typed: Answers["typed"] = {};
  for (const question of questions) {
    const control = form.querySelector(`[name="${question.name}"]`);
    if (question.kind !== "typed" || !isControl(control)) continue;
    const reading = acceptTyped(control, question.schema);
    if (!reading) {
      control.focus();
      return undefined;
    }
    typed[question.name] = reading.value;
  }
  return { picked: new FormData(form), typed };
}

/** Every dialog of the sheets. Resolves to undefined if it was cancelled or closed. All its text is plain text. */
export async function ask({ title, ok, text, questions = [] }: Asking): Promise<Answers | undefined> {
  let answers: Answers | undefined;
  const pressed = await foundry.applications.api.DialogV2.wait({
    classes: ["token-pool", "tp-dialog"],
    window: { title },
    position: { width: 400 },
    content: await foundry.applications.handlebars.renderTemplate(TEMPLATE, { text, questions }),
    buttons: [
      { action: "ok", label: ok, default: true, class: "tp-primary" },
      { action: "cancel", label: t("Dialog.cancel") },
    ],
    render(_: Event, { element }: foundry.applications.api.DialogV2) {
      const button = element.querySelector<HTMLButtonElement>('[data-action="ok"]');
      // Enter clicks this button too. Stopping the click short of the dialog keeps it open.
      button?.addEventListener("click", (event) => {
        answers = button.form ? readAnswers(button.form, questions) : undefined;
        if (answers) return;
        event.preventDefault();
        event.stopPropagation();
      });
    },
  });
  return pressed === "ok" ? answers : undefined;
}

export const pickedText = ({ picked }: Answers, name: string): string | undefined => {
  const value = picked.get(name);
  return typeof value === "string" ? value : undefined;
};

export function pickedNumber(answers: Answers, name: string): number | undefined {
  const text = pickedText(answers, name);
  return text === undefined ? undefined : Number(text);
}
