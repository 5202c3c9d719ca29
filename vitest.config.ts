import { defineConfig } from "vitest/config";

const watchesImports = "tests/invoices/lazy-loading.test.ts";

export default defineConfig({
  test: {
    // Each worker holds a whole PostgreSQL in memory.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{packages,apps,tests}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/.next/**", watchesImports],
          // Loading the catalog and compiling PGlite anew for every file would double the time.
          isolate: false,
          setupFiles: "tests/support/between-files.ts",
        },
      },
      { extends: true, test: { name: "alone", include: [watchesImports] } },
    ],
  },
});
