import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  // One worker starts each kind of server once.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1440, height: 900 },
    // Contrast is judged on settled colours, not in the middle of a fade.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 15_000,
    navigationTimeout: 30_000,
    trace: "retain-on-failure",
    launchOptions: { executablePath: process.env.PROKURA_CHROMIUM, args: ["--disable-quic"] },
  },
});
