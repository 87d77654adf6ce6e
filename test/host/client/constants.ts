import { strict } from "./faults.ts";
import { isV14 } from "./session.ts";

const numbered = (names, first = 0) => Object.fromEntries(names.split(" ").map((name, i) => [name, first + i]));

const versioned = isV14
  ? { ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS") }
  : { DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" } };

export const CONST = strict(
  "CONST",
  {
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
    COMPATIBILITY_MODES: numbered("SILENT WARNING ERROR FAILURE"),
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: numbered("INHERIT NONE LIMITED OBSERVER OWNER", -1),
    GRID_DIAGONALS: numbered("EQUIDISTANT EXACT APPROXIMATE RECTILINEAR ALTERNATING_1 ALTERNATING_2 ILLEGAL"),
    GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    SORT_INTEGER_DENSITY: 100000,
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
    USER_ROLES: numbered("NONE PLAYER TRUSTED ASSISTANT GAMEMASTER"),
    ...versioned,
  },
  ["ACTIVE_EFFECT_SHOW_ICON"],
);
