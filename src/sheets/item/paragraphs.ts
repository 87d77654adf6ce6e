/** A feature's description is stored as HTML, and shown and edited as plain paragraphs. */

export function paragraphsOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const block of body.querySelectorAll("p, li, tr, br")) block.after("\0");
  const paragraphs = body.textContent.split("\0").map((text) => text.replace(/\s+/g, " ").trim());
  return paragraphs.filter(Boolean).join("\n\n");
}

export function htmlOf(paragraphs: string): string {
  const lines = paragraphs.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line.trim())}</p>`).join("");
}
