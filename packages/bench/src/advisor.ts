import { openPractice } from "@prokura/accounts";
import { catalog } from "@prokura/catalog";
import { runAction } from "@prokura/core";
import { type Sql, users } from "@prokura/db";
import { openPlatform, parseSettings } from "@prokura/services";
import { scratchEnvironment } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { type Figure, figure, medians } from "./figures";

/** Each client has a year of books, with a payment a week that lacks its receipt. */
async function seedClients(owner: Sql, userId: string, count: number): Promise<void> {
  await owner.execute(sql`
    with made as (
      insert into companies (name, legal_form, postcode, created_at)
      select 'Mandant ' || n || ' GmbH', 'gmbh', '01067', now() - interval '1 year'
      from generate_series(1, ${count}::int) n returning id
    ), joined as (
      insert into members (company_id, user_id, role) select id, ${userId}, 'advisor' from made
    )
    insert into bank_accounts (company_id, name) select id, 'Konto' from made`);
  await owner.execute(sql`
    insert into transactions (company_id, account_id, number, booked_on, amount, party, party_key, status, parts)
    select company_id, id, n, current_date - n * 7, -11900, 'Quendel', 'quendel', 'checked',
      '[{"amount": -11900, "category": "office", "vat": "vat19"}]'
    from bank_accounts, generate_series(1, 50) n`);
  await owner.execute(sql`analyze`);
}

async function timesWith(count: number): Promise<Record<"first" | "again" | "changed", number>> {
  const { env, remove } = await scratchEnvironment();
  const platform = await openPlatform({ settings: parseSettings(env), catalog, jobs: [], work: false });
  try {
    const owner = platform.db.unsafeOwner;
    const userId = crypto.randomUUID();
    await owner.insert(users).values({ id: userId, name: "Antonia Beispiel", email: "antonia@example.com" });
    await seedClients(owner, userId, count);
    const actor = { companyId: await openPractice(platform.db, userId), userId, via: "form" } as const;

    async function list(changed: number): Promise<void> {
      await owner.execute(sql`update companies set revision = revision + 1
        where id in (select id from companies where practice_of is null limit ${changed})`);
      const result = await runAction(platform, actor, { action: "advisor.list_clients", input: {} });
      if (result.outcome !== "done" || (result.data as { count?: number }).count !== count)
        throw new Error(`The clients were not listed: ${JSON.stringify(result)}`);
    }
    return {
      ...(await medians(1, { first: () => list(count) })),
      ...(await medians(12, { again: () => list(0), changed: () => list(3) })),
    };
  } finally {
    await platform.close();
    await remove();
  }
}

export async function* advisorFigures(): AsyncGenerator<Figure> {
  const [few, many] = [await timesWith(30), await timesWith(300)];
  for (const [count, times] of [
    [30, few],
    [300, many],
  ] as const) {
    yield figure(`advisor's table, ${count} clients: nothing changed`, "ms", times.again, { target: 100 });
    yield figure(`advisor's table, ${count} clients: three changed`, "ms", times.changed, { target: 300 });
    yield figure(`advisor's table, ${count} clients: first of the day`, "ms", times.first);
  }
  yield figure("advisor's table, 300 against 30: first of the day, per client", "ms", many.first / 300, {
    baseline: few.first / 30,
    target: 1.5,
  });
}
