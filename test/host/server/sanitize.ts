import sanitizeHtml from "sanitize-html";
import { splitEmbedded, byId, COLLECTION } from "../shared/hierarchy.ts";

const CORE_HTML_FIELDS = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
};

const ALLOWED = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ..."img button input label select option fieldset legend details summary meter progress del ins".split(" "),
  ],
  allowedAttributes: {
    "*": "class id title style role hidden tabindex draggable data-* aria-*".split(" "),
    a: ["href", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "name", "value", "disabled"],
    input: "type name value checked disabled min max step placeholder".split(" "),
    label: ["for"],
    option: ["value", "selected"],
    details: ["open"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

function sanitizeAt(holder, [step, ...rest]) {
  if (typeof holder !== "object" || holder === null) return;
  for (const key of step === "*" ? Object.keys(holder) : [step, `==${step}`]) {
    if (rest.length) sanitizeAt(holder[key], rest);
    else if (typeof holder[key] === "string") holder[key] = sanitizeHtml(holder[key], ALLOWED);
  }
}

/** Cleans new data, or a diff to `stored`, in place. As in Foundry, only the paths that the manifest lists count. */
export function sanitize(documentTypes, type, data, stored) {
  const listed = documentTypes[type]?.[data.type ?? stored?.type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[type] ?? []), ...listed.map((field) => `system.${field}`)]) {
    sanitizeAt(data, path.split("."));
  }
  for (const [child, entries] of splitEmbedded(type, data).lists) {
    for (const entry of entries) sanitize(documentTypes, child, entry, byId(stored?.[COLLECTION[child]], entry._id));
  }
}
