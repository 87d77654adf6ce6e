/**
 * A feature's description is stored as HTML, and edited as plain paragraphs with `**bold**`, `*italics*` and `- ` lists.
 * Only what survives the trip there and back is ever shown.
 */

const BULLET = /^[-•] +/;

const MARKS = [
  { selector: "em, i", mark: "*" },
  { selector: "strong, b", mark: "**" },
];

export function paragraphsOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const { selector, mark } of MARKS) {
    for (const element of body.querySelectorAll(selector)) {
      element.textContent = element.textContent.replace(/\S(.*\S)?/s, (words) => mark + words + mark);
    }
  }
  for (const item of body.querySelectorAll("li")) item.prepend("- ");
  for (const block of body.querySelectorAll("p, li, tr, br")) block.after("\0");
  const paragraphs = body.textContent.split("\0").map((text) => text.replace(/\s+/g, " ").trim());
  return paragraphs.filter(Boolean).join("\n\n");
}

/** A star within a word or between spaces, as in 2*3 or 2 * 3, is no mark. */
const marked = (text: string) =>
  foundry.utils
    .escapeHTML(text)
    .replace(/(?<![\w*])\*\*(?=\S)(.+?)(?<=\S)\*\*(?![\w*])/g, "<strong>$1</strong>")
    .replace(/(?<![\w*])\*(?=\S)([^*<]+)(?<=\S)\*(?![\w*])/g, "<em>$1</em>");

export function htmlOf(paragraphs: string): string {
  const lines = paragraphs.split("\n").map((line) => line.trim());
  const blockOf = (line: string) =>
    BULLET.test(line) ? `<ul><li>${marked(line.replace(BULLET, ""))}</li></ul>` : `<p>${marked(line)}</p>`;
  return lines.filter(Boolean).map(blockOf).join("").replaceAll("</ul><ul>", "");
}
