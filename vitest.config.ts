import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,tools,test}/**/*.test.ts"], exclude: ["test/browser/**"], testTimeout: 90_000 },
});
