import { build, type Rolldown } from "vite";
import type { Files } from "../files.ts";

const STYLES_SCRIPT = "scripts/styles.js";

/** Foundry identifies sheets and rolls by class name. */
const CLASS_NAMES = { class: true, function: false };

export const START_UP_LIMIT = 200_000;

/** The entry and all that it imports statically: what every client runs before a world can open. */
function startUpSize(output: Rolldown.RolldownOutput["output"]): number {
  const chunks = new Map(output.flatMap((part) => (part.type === "chunk" ? [[part.fileName, part] as const] : [])));
  const needed = new Set(["scripts/token-pool.js"]);
  for (const name of needed) for (const imported of chunks.get(name)?.imports ?? []) needed.add(imported);
  return [...needed].reduce((sum, name) => sum + Buffer.byteLength(chunks.get(name)?.code ?? ""), 0);
}

/** The system's scripts, its one style sheet, and the fonts which that names. */
export async function bundle(): Promise<{ files: Files; startUpBytes: number }> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    // Foundry may be served under a route prefix, so every address is relative.
    base: "./",
    build: {
      write: false,
      target: "es2023",
      // Older targets would rewrite light-dark() into a form that ignores Foundry's colour scheme.
      cssTarget: ["chrome123", "firefox128", "safari17.5"],
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { "token-pool": "src/entry/main.ts", styles: "tools/build/styles.ts" },
        // No chunk imports the entry, so start-up runs once under whatever address Foundry loads it by.
        preserveEntrySignatures: "strict",
        output: {
          keepNames: true,
          minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES } },
          // All that start-up needs comes in one file, and not in a piece for each window that shares some of it.
          codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
          entryFileNames: "scripts/[name].js",
          chunkFileNames: "scripts/[name]-[hash].js",
          assetFileNames: ({ names }) =>
            names.some((name) => name.endsWith(".css")) ? "styles/token-pool.css" : "fonts/[name][extname]",
        },
      },
    },
  });
  if (!("output" in result)) throw new Error("The bundler gave no single output.");
  const parts = result.output.filter(({ fileName }) => fileName !== STYLES_SCRIPT);
  const files = {
    "styles/token-pool.css": Buffer.alloc(0),
    ...Object.fromEntries(
      parts.map((part) => [part.fileName, Buffer.from(part.type === "chunk" ? part.code : part.source)]),
    ),
  };
  return { files, startUpBytes: startUpSize(result.output) };
}
