import { depreciateAllUntil } from "@prokura/books";
import { dayOf } from "@prokura/core";
import type { Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import { type Figure, figure, medians } from "./figures";
import { installationWith } from "./growth";

const [few, many] = [50, 500];

/** Each was put in a year ago, and none of its months is booked yet. */
async function seedAssets(owner: Sql, companyId: string, count: number): Promise<void> {
  await owner.execute(sql`update companies set legal_form = 'gmbh' where id = ${companyId}`);
  await owner.execute(sql`
    insert into assets (company_id, number, name, origin, method, years, cost, acquired_on, next_on)
    select ${companyId}, n, 'Werkbank ' || n, 'private', 'linear', 3 + n % 10, 100000 + 37 * n, current_date - 365, current_date - 365
    from generate_series(1, ${count}::int) n`);
}

async function timesFor(count: number): Promise<Record<string, number>> {
  const { platform, run, remove } = await installationWith(seedAssets, count);
  try {
    const startedAt = performance.now();
    await depreciateAllUntil(platform, dayOf(new Date()));
    const booking = performance.now() - startedAt;
    return {
      "booking a year": booking,
      ...(await medians(8, { "the register": () => run("asset.list", {}) })),
    };
  } finally {
    await remove();
  }
}

/** Ten times the assets may take ten times as long, and a little more. */
export async function* assetFigures(): AsyncGenerator<Figure> {
  const [small, large] = [await timesFor(few), await timesFor(many)];
  for (const [name, time] of Object.entries(large))
    yield figure(`assets, ${many} against ${few}: ${name}`, "ms", time, {
      baseline: small[name],
      target: 12,
    });
}
