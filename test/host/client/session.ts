const query = new URLSearchParams(location.search);

/** What the page's address asks for. */
export const session = {
  user: query.get("user") ?? "gm",
  generation: query.get("v") === "13" ? 13 : 14,
  theme: query.get("theme") === "light" ? "light" : "dark",
  scene: query.get("scene"),
  prepareTwice: query.has("strict"),
};

export const isV14 = session.generation === 14;

/** How far start-up has come. Translations, world settings and documents stay out of reach until their turn. */
export const boot = { translated: false, documentsReady: false, ready: false };
