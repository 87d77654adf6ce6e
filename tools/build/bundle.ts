import { build } from "vite";
import type { Files } from "../files.ts";

const STYLES_SCRIPT = "scripts/styles.js";

/** The system's scripts, its one style sheet, and the fonts which that names. */
export async function bundle(): Promise<Files> {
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
          // Foundry identifies sheets and rolls by class name.
          keepNames: true,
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
  return {
    "styles/token-pool.css": Buffer.alloc(0),
    ...Object.fromEntries(
      parts.map((part) => [part.fileName, Buffer.from(part.type === "chunk" ? part.code : part.source)]),
    ),
  };
}
