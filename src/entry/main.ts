import { renderCard } from "../chat/render.ts";
import { ACTOR_MODELS } from "../data/actor-models.ts";
import { CardModel } from "../data/card-model.ts";
import { ITEM_MODELS } from "../data/item-models.ts";
import { registerSettings, SYSTEM } from "../platform/settings.ts";
import { iconPath } from "../platform/text.ts";
import { CONDITIONS, SECONDS } from "../rules/vocabulary/terms.ts";
import { CharacterSheet } from "../sheets/actor/character-sheet.ts";
import { NpcSheet } from "../sheets/actor/npc-sheet.ts";
import { ItemSheet } from "../sheets/item/sheet.ts";
import { registerProblematicMenu } from "../sheets/problematic/menu.ts";
import { greet, renderGreeting } from "../sheets/welcome/greet.ts";
import { api } from "./api.ts";
import { TokenPoolActor, TokenPoolItem } from "./documents.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { registerLaunchers } from "./launchers.ts";
import { answerRequests } from "./requests.ts";
import { refreshAll, startWatching } from "./watch.ts";

/** How long Foundry is left to draw the scene before the system gets ready for its first click. */
const SETTLING_MS = 3000;

class TokenPoolMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>) {
    const element = await super.renderHTML(...options);
    await renderCard(this, element);
    await renderGreeting(this, element);
    return element;
  }
}

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: TokenPoolActor });
  Object.assign(CONFIG.Item, { documentClass: TokenPoolItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: TokenPoolMessage });
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  const tracked = { bar: ["hp", "magic"], value: ["ac.total", "pool.free", "pool.used", "pool.held"] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };
}

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "TOKENPOOL.title" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, NpcSheet, { ...options, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, ItemSheet, options);
}

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerDocuments();
  registerSheets();
  registerSettings(refreshAll);
  registerProblematicMenu();
  registerLaunchers();
  CONFIG.time.roundTime = SECONDS.round;
  CONFIG.Combat.initiative = { formula: "1d20 + @initiative", decimals: 0 };
  CONFIG.statusEffects = CONDITIONS.map((id) => ({
    id,
    name: `TOKENPOOL.Condition.${id}`,
    img: iconPath(`conditions/${id}`),
  }));
  CONFIG.specialStatusEffects.BLIND = "blinded";
});

Hooks.once("ready", () => {
  startWatching();
  answerRequests();
  void greet();
  setTimeout(() => void import("./rehearse.ts").then(({ rehearse }) => rehearse()), SETTLING_MS);
  if (game.user.isActiveGM) void import("./migrate.ts").then(({ migrateWorld }) => migrateWorld());
});

Hooks.on("hotbarDrop", onHotbarDrop);
