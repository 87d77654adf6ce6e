import { test as base, expect } from "@playwright/test";
import { Table } from "../host/table.ts";

export const test = base.extend({
  generation: [14, { option: true }],
  zip: [process.env.SYSTEM_ZIP ?? "dist/token-pool.zip", { option: true }],

  /** A fresh world. Any console error or uncaught exception on its pages fails the test. */
  table: async ({ browser, zip, generation, viewport }, use) => {
    const table = await new Table({ browser, zip, generation, viewport }).start();
    await use(table);
    await table.close();
    expect(table.errors, "errors in the browser").toEqual([]);
  },
});

export { expect };
