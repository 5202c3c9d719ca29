import type { Sql } from "@prokura/db";
import { defaultModel } from "@prokura/services";
import { type SQL, sql } from "drizzle-orm";

/** That of the first turn: the MD5 of "1". */
export const sampleTraceId = "c4ca4238-a0b9-2382-0dcc-509a6f75849b";

/** The same for a row in every run. */
const drawn = (salt: string, limit: number): SQL => sql`abs(hashtext(${salt} || n) % ${limit}::int)`;

/** Invented turns over 90 days. Two in three have a model; one in ten is misrouted, and one in twelve misfilled. */
export async function seedTraces(owner: Sql, actions: string[], count: number): Promise<void> {
  const action = (salt: string): SQL =>
    sql`split_part(${actions.join(" ")}, ' ', 1 + ${drawn(salt, actions.length)})`;
  const turns = sql`(select n, md5(n::text)::uuid as id, ${action("taken")} as taken, ${drawn("mode", 3)} > 0 as has_model,
      now() - ${drawn("age", 90 * 24 * 3600)} * interval '1 second' as began
    from generate_series(1, ${count}::int) n) turns`;
  await owner.execute(sql`insert into companies (id) values (${sampleTraceId})`);
  await owner.execute(sql`
    insert into traces (id, company_id, conversation_id, mode, scoping, routing, offered, calls, after_seq, created_at, milliseconds)
    select id, ${sampleTraceId}, id, case when has_model then 'model' else 'guided' end, 'router',
      jsonb_build_object('unsure', false, 'milliseconds', 1, 'candidates', jsonb_build_array(jsonb_build_object(
        'id', case when ${drawn("miss", 10)} = 0 then ${action("first")} else taken end, 'confidence', 0.9))),
      array[taken],
      jsonb_build_array(jsonb_build_object('action', taken) || case when ${drawn("fields", 12)} = 0
        then '{"outcome": "refused", "problems": ["invalidInput"], "fields": ["name"]}'
        else '{"outcome": "done", "revision": 1}' end::jsonb),
      0, began, (20 + ${drawn("time", 100)}) * case when has_model then 20 + ${drawn("wait", 80)} else 1 end
    from ${turns}`);
  await owner.execute(sql`
    insert into model_calls (company_id, user_id, trace_id, model, ending, input_tokens, cache_read_tokens,
      cache_write_tokens, output_tokens, micro_dollars, milliseconds, created_at)
    select ${sampleTraceId}, id, id, ${defaultModel}, 'end_turn', 200, ${drawn("cache", 8000)}, 600, 150, 3800, 2000, began
    from ${turns} where has_model`);
  await owner.execute(sql`analyze`);
}
