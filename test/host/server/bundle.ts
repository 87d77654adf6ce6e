import { fileURLToPath } from "node:url";
import { build } from "vite";

let bundle;

/** The stand-in's browser code as one module, built once per process. */
export function clientBundle() {
  bundle ??= build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      modulePreload: false,
      rolldownOptions: {
        input: fileURLToPath(new URL("../client/main.ts", import.meta.url)),
        output: { keepNames: true },
      },
    },
  }).then(({ output }) => output[0].code);
  return bundle;
}
