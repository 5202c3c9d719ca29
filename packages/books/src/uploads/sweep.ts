import { defineJob, type Host } from "@prokura/core";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { couldNotRead } from "./job";

const keptDays = 90;

/** Forgets old uploads, and gives up on those whose job has died with its process for the last time. */
export const sweepUploads = defineJob({
  name: "sweep-uploads",
  payload: z.object({}),
  schedule: "20 3 * * *",
  concurrency: 1,
  async run({ db }: Host) {
    await db.transaction({}, (tx) =>
      tx.execute(
        sql`select sweep_uploads(make_interval(days => ${keptDays}), ${JSON.stringify(couldNotRead)}::text::jsonb)`,
      ),
    );
  },
});
