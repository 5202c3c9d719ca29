import { catalog } from "@prokura/catalog";
import { deliveries } from "@prokura/db";
import { queueReminders } from "@prokura/formation";
import { noticeQueued, openPlatform, type Platform, parseSettings } from "@prokura/services";
import { scratchEnvironment } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { type Figure, figure, medians } from "./figures";

const [near, others] = [50, 50_000];
const [nearDeed, today] = ["2026-11-02", "2026-11-25"];

/** Companies of one owner, each with a deed on that day or up to `spread` days before it. */
async function addFounded({ db }: Platform, count: number, day: string, spread: number): Promise<void> {
  await db.unsafeOwner.execute(sql`
    with founded as (insert into companies (name) select 'Elbtal ' || n from generate_series(1, ${count}::int) n returning id),
    owned as (insert into members (company_id, user_id, role) select founded.id, users.id, 'owner' from founded, users),
    records as (insert into flow_records (company_id, flow, stage, answers)
      select id, 'incorporation', 'submitted', '{}' from founded returning id, company_id)
    insert into roadmap_marks (company_id, record_id, step, marked_on, in_person, notarised_on)
    select company_id, id, 'notary', ${day}::date, true, ${day}::date - (random() * ${spread}::int)::int from records`);
  await db.unsafeOwner.execute(sql`analyze`);
}

/** The daily job must cost what the companies with a near deadline cost, however many others there are. */
export async function* roadmapFigures(): AsyncGenerator<Figure> {
  const { env, remove } = await scratchEnvironment();
  // No job runs here, so no mail leaves.
  const mail = { SMTP_URL: "smtp://mail.test", PROKURA_MAIL_FROM: "post@prokura.test" };
  const platform = await openPlatform({
    settings: parseSettings({ ...env, ...mail }),
    catalog,
    jobs: [{ ...noticeQueued, run: async () => {} }],
    work: false,
  });
  try {
    const { unsafeOwner } = platform.db;
    await unsafeOwner.execute(
      sql`insert into users (id, name, email) values (gen_random_uuid(), 'Mara Lindner', 'mara@example.com')`,
    );
    const time = async (): Promise<number> =>
      (await medians(8, { job: () => queueReminders(platform, today) })).job;
    await addFounded(platform, near, nearDeed, 0);
    const baseline = await time();
    await addFounded(platform, others, "2026-10-01", 1000);
    const name = `reminder job for ${near} companies among ${others} others, against none`;
    yield figure(name, "ms", await time(), { baseline, target: 2 });
    const queued = await unsafeOwner.$count(deliveries);
    if (queued !== near) throw new Error(`${queued} reminders were queued instead of ${near}.`);
  } finally {
    await platform.close();
    await remove();
  }
}
