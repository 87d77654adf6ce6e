import { marked, Renderer } from "marked";
import type { Context } from "./document.ts";

interface Place {
  file: string;
  field: string;
}

/** How the guide follows its relative addresses. */
export interface RelativeLinks {
  /** The uuid that an address leads to, if Foundry holds it. */
  uuidOf(address: string): string | undefined;
  picture(address: string): string;
}

/** Markdown as Foundry's rich text, with a `slug:` link turned into a link to that entry. */
export function toHtml(markdown: string, { file, field }: Place, context: Context, relative?: RelativeLinks): string {
  const follow = (address: string) => {
    const [, slug] = /^slug:(.*)/.exec(address) ?? [];
    if (slug === undefined && relative) return relative.uuidOf(address);
    const target = context.catalogue.uuidOf(slug ?? "");
    if (!target) context.faults.add(file, field, `dead link: ${address}`);
    return target;
  };

  const renderer = new Renderer();
  const [webLink, image] = [renderer.link.bind(renderer), renderer.image.bind(renderer)];
  renderer.image = (token) => image({ ...token, href: relative?.picture(token.href) ?? token.href });
  renderer.link = (token) => {
    if (/^https?:/.test(token.href)) return webLink(token);
    const [label, target] = [renderer.parser.parseInline(token.tokens), follow(token.href)];
    // Foundry looks for links within one text node, so a label can hold no tags.
    return target ? `@UUID[${target}]{${label.replaceAll(/<[^>]*>/g, "")}}` : label;
  };
  return marked.parse(markdown, { renderer, async: false }).trim();
}
