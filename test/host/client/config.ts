import { Roll } from "./dice/roll.ts";
import { ActiveEffect, Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/others.ts";
import { Scene, TokenDocument, Wall } from "./documents/scene.ts";
import { strict } from "./faults.ts";
import { testCollision } from "./grid.ts";
import { isV14 } from "./session.ts";

export const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument: Wall,
};

const EXTRAS = {
  Actor: { trackableAttributes: {} },
  ActiveEffect: isV14 ? { expiryAction: "update" } : { legacyTransferral: false },
  Combat: { initiative: { formula: null, decimals: 2 } },
};

const documentConfigs = Object.values(documents).map((documentClass) => {
  const shared = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, compendiumIndexFields: [] };
  return [documentClass.documentName, { ...shared, ...EXTRAS[documentClass.documentName] }];
});

const status = (id, name, icon) => ({ id, name, img: `icons/svg/${icon}.svg` });

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(documentConfigs),
  Canvas: strict("CONFIG.Canvas", { polygonBackends: { move: { testCollision }, sight: { testCollision } } }),
  Dice: strict("CONFIG.Dice", { randomUniform: Math.random, rolls: [Roll] }),
  TextEditor: { enrichers: [] },
  compatibility: { mode: 3 },
  queries: {},
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  statusEffects: [
    status("dead", "Dead", "skull"),
    status("blind", "Blind", "blind"),
    status("invisible", "Invisible", "invisible"),
  ],
  time: { roundTime: 0, turnTime: 0 },
});
