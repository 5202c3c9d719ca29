import { type Day, dayOf, defineJob, isRefusal, writing } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { asJob } from "../bank/imports/steps";
import { depreciateUntil } from "./book";

export const bookDepreciation = defineJob({
  name: "book-depreciation",
  payload: z.object({}),
  schedule: "1 0 * * *",
  concurrency: 1,
  run: (platform: Platform) => depreciateAllUntil(platform, dayOf(new Date())),
});

/** May run any number of times at once, or not for months: each month is booked once. */
export async function depreciateAllUntil(platform: Platform, today: Day): Promise<void> {
  const due = await platform.db.transaction({ readOnly: true }, (tx) =>
    rowsOf<{ id: string }>(tx, sql`select companies_with_depreciation_due(${today}) as id`),
  );
  const failures: unknown[] = [];
  for (const { id } of due) {
    await writing(platform, asJob(id), { action: "asset.depreciate" }, (context) =>
      depreciateUntil(context, today),
    ).catch((error) => {
      // A refusal means that the company is gone.
      if (!isRefusal(error)) failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}
