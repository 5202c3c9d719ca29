import { randomUUID } from "node:crypto";
import { type Sql, staff, users } from "@prokura/db";
import { sql } from "drizzle-orm";
import { drawn, endings, firstNames, oneOf, stems, trades } from "./invented-names";

/** What is to be expected of each twentieth of the cases, the oldest first. */
const stages = [
  ...Array(8).fill(["completed", "completed", null]),
  ["withdrawn", "withNotary", null],
  ["declined", null, null],
  ...Array(3).fill(["open", "withNotary", "outside"]),
  ...Array(2).fill(["open", "notarised", "founder"]),
  ["open", "deposited", "outside"],
  ["open", "registered", "staff"],
  ["returned", null, "founder"],
  ...Array(2).fill(["open", null, "staff"]),
];

/** Invented cases of a company each, half of them open, among `staffId` and seven colleagues. Returns one of those. */
export async function seedCases(owner: Sql, staffId: string, count: number): Promise<string> {
  const colleagues = Array.from({ length: 7 }, () => randomUUID());
  await owner
    .insert(users)
    .values(colleagues.map((id, index) => ({ id, name: `Colleague ${index}`, email: `${id}@example.com` })));
  await owner.insert(staff).values(colleagues.map((userId) => ({ userId })));

  const numbered = sql`(select n, md5(n::text)::uuid as id from generate_series(0, ${count - 1}::int) n) numbered`;
  await owner.execute(sql`insert into companies (id) select id from ${numbered}`);
  await owner.execute(sql`insert into submissions (id, company_id, kind, subject, input, handed_over, submitted_at)
    select id, id, 'incorporation', '', '{}', true, now() from ${numbered}`);
  await owner.execute(sql`
    insert into cases (id, company_id, submission_id, kind, subject, reference, title, sender, recipient,
      state, milestone, turn, waiting_since, follow_up_on, assignee_id)
    select id, id, id, case when ${drawn("kind", 200)} = 0 then 'rare' else 'incorporation' end, '',
      upper(overlay(left(id::text, 8) placing '-' from 5 for 0)),
      concat_ws(' ', surname, ${oneOf("trade", trades)}, ${oneOf("form", "GmbH UG")}),
      jsonb_build_object('name', given || ' ' || surname, 'email', lower(given || n) || '@example.com'),
      jsonb_build_object('name', 'Notariat ' || notary, 'email', lower(notary) || '@example.com'),
      stage ->> 0, stage ->> 1, stage ->> 2, now() - days * interval '1 day' - n * interval '1 millisecond',
      case when stage ->> 2 is not null then current_date + 36 - days end,
      case when ${drawn("unassigned", 30)} > 0 then ${oneOf("assignee", [staffId, ...colleagues].join(" "))}::uuid end
    from ${numbered}, lateral (select
      ${oneOf("given", firstNames)} as given,
      ${oneOf("stem", stems)} || ${oneOf("ending", endings)} as surname,
      ${oneOf("notary stem", stems)} || ${oneOf("notary ending", endings)} as notary,
      ${JSON.stringify(stages)}::text::jsonb -> (n * ${stages.length}::int / ${count}::int) as stage,
      ${drawn("days", 40)} as days
      offset 0) made`);
  await owner.execute(sql`vacuum (analyze) cases, case_words`);
  return colleagues[0] ?? staffId;
}
