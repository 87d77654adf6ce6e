import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,tools,test}/**/*.test.ts"],
    exclude: ["test/browser/**"],
    testTimeout: 90_000,
    // The rules keep no state between calls, so the files can share their modules and parsed packs.
    isolate: false,
  },
});
