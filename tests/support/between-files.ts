import { afterAll, vi } from "vitest";

// Test files share their process, and with it the router and the clock.
afterAll(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
