import { attempt } from "../../actions/write.ts";
import { SYSTEM } from "../../platform/settings.ts";
import { t } from "../../platform/text.ts";

/** With a set id, two of the GM's tabs can't both post it. */
const GREETING = "tokenPoolWelcome";

/** Whispers a greeting to the GMs of a world, once. */
export async function greet(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM, "greeted")) return;
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const data = { _id: GREETING, speaker: { alias: t("title") }, content: t("Welcome.title"), whisper };
  const failed = await attempt(
    GREETING,
    async () => game.messages.has(GREETING) || ChatMessage.create(data, { keepId: true }),
  );
  if (!failed) await attempt(GREETING, () => game.settings.set(SYSTEM, "greeted", true));
}

export async function renderGreeting(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = message.id === GREETING && game.user.isGM && element.querySelector<HTMLElement>(".message-content");
  if (content) await (await import("./card.ts")).drawGreeting(content);
}
