import { listTraces, readHealth } from "@prokura/agent";
import { atDesk, dayOf } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { onTestFinished, vi } from "vitest";
import type { TestApp } from "../support/app";
import { addStaff } from "../support/staff";

/** A member of staff at the health pages. */
export async function openDesk(app: TestApp) {
  const staff = await addStaff(app.platform.db);
  const query = (statement) => atDesk(app.platform.db, staff, (tx) => rowsOf(tx, statement));
  return {
    staff,
    query,
    health: () => readHealth(app.platform, staff, { until: dayOf(new Date()), days: 7 }),
    list: (filter = {}) => listTraces(app.platform, staff, filter),
    latest: async () => (await listTraces(app.platform, staff, {})).rows[0],
    /** Every row of every table that the policies show them. */
    async everything() {
      const tables = await query(sql`select tablename::text from pg_tables where schemaname = 'public'`);
      const rows = [];
      for (const { tablename } of tables)
        rows.push(await query(sql`select * from ${sql.identifier(tablename)}`));
      return JSON.stringify(rows);
    },
  };
}

/** For tests of what follows from the router's decision. */
export function routeTo(app: TestApp, ids: string[], unsure = false) {
  const candidates = ids.map((id, index) => ({ id, confidence: 0.8 / 8 ** index }));
  const route = vi.spyOn(app.platform.router, "route").mockReturnValue({ candidates, unsure });
  onTestFinished(() => route.mockRestore());
}
