import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { type Files, findFiles } from "../files.ts";
import { type Context, type PackDocument, stats, uuid } from "./document.ts";
import { type RelativeLinks, toHtml } from "./markdown.ts";
import { stableId } from "./source.ts";

const FOR_DEVELOPERS = ["developing.md", "performance.md", "releasing.md"];

/** The guide's first pages, in order. Any other follows them. */
const ORDER = ["playing.md", "running.md", "rules.md", "content.md", "api.md"];

const GUIDE_ID = stableId("guide");
const HTML_FORMAT = 1;
const pageId = (page: string) => stableId(`guide:${page}`);

/** One journal, with a page for each of the manual's pages for players and GMs, and the pictures that they show. */
export function readGuide(docs: string, context: Context): { documents: PackDocument[]; pictures: Files } {
  const found = findFiles("*.md", docs).filter((page) => !FOR_DEVELOPERS.includes(page));
  const pages = [...new Set([...ORDER.filter((page) => found.includes(page)), ...found])];
  const pictures: Files = {};

  function linksFrom(page: string): RelativeLinks {
    const exists = (path: string) => {
      const present = existsSync(join(docs, path));
      if (!present) context.faults.add(join(docs, page), "text", `dead link: ${path}`);
      return present;
    };
    return {
      // A link to any other file of the project is left as plain text.
      uuidOf(address) {
        const [path = "", heading] = address.split("#");
        const target = join(path || page);
        if (!exists(target) || !pages.includes(target)) return undefined;
        const link = `${uuid("guide", "JournalEntry", GUIDE_ID)}.JournalEntryPage.${pageId(target)}`;
        return heading ? `${link}#${heading}` : link;
      },
      picture(address) {
        const path = `guide/${basename(address)}`;
        if (exists(address)) pictures[path] = readFileSync(join(docs, address));
        return `systems/${manifest.id}/${path}`;
      },
    };
  }

  function pageDocument(page: string, index: number): PackDocument {
    const file = join(docs, page);
    const [, name, body = ""] = /^# (.+)([^]*)/.exec(readFileSync(file, "utf8")) ?? [];
    if (!name) context.faults.add(file, "title", "a page starts with its title, as a level-1 heading");
    return {
      _id: pageId(page),
      _key: `!journal.pages!${GUIDE_ID}.${pageId(page)}`,
      name: name ?? page,
      type: "text",
      sort: (index + 1) * 100_000,
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: toHtml(body, { file, field: "text" }, context, linksFrom(page)) },
      _stats: stats(),
    };
  }

  const journal = { _id: GUIDE_ID, _key: `!journal!${GUIDE_ID}`, name: "Token Pool Guide", _stats: stats() };
  return { documents: [{ ...journal, pages: pages.map(pageDocument) }], pictures };
}
