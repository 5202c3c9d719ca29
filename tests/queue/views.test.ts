import { addDays, dayOf } from "@prokura/core";
import { queueFilter, queueViews, readQueue, statusChoices } from "@prokura/signoff/queue";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startApp } from "../support/app";
import { addStaff } from "../support/staff";
import { addCase, daysAgo } from "./support";

const app = await startApp();
afterAll(() => app.stop());
const { db, catalog } = app.platform;
const [me, colleague] = [await addStaff(db), await addStaff(db, "Tom Keller")];
const day = (days) => addDays(dayOf(new Date()), days);
const read = (filter) => readQueue(app.platform, me, queueFilter.parse(filter));

async function everyPage(filter) {
  const { rows, next, total } = await read(filter);
  const later = next ? (await everyPage({ ...filter, after: next })).ids : [];
  return { ids: [...rows.map(({ id }) => id), ...later], total };
}

it("says that there is no case yet", async () => {
  expect(await read(queueViews.ourTurn)).toMatchObject({ hasCases: false, rows: [], total: { count: 0 } });
});

it("shows a founder nothing", async () => {
  const { userId } = await app.signUp();
  await expect(readQueue(app.platform, { staffId: userId }, {})).rejects.toThrow("notFound");
});

it("opens on my cases that need us, the longest wait first", async () => {
  const mine = (title, waited, values) =>
    addCase(db, { title, waitingSince: daysAgo(waited), assigneeId: me.staffId, ...values });
  const withNotary = { milestone: "withNotary", turn: "outside" };
  await mine("New", 1, { followUpOn: day(1) });
  await mine("Due", 7, { ...withNotary, followUpOn: day(0) });
  await mine("Late", 3, { state: "returned", turn: "founder", followUpOn: day(-1) });
  await mine("Not yet", 9, { ...withNotary, followUpOn: day(1) });
  await mine("Closed", 9, { state: "declined", turn: null, followUpOn: day(-5) });
  await mine("Tom's", 9, { assigneeId: colleague.staffId });
  await mine("Nobody's", 9, { assigneeId: null });

  const { rows, counts } = await read(queueViews.ourTurn);
  expect(rows.map(({ title, status, followUp }) => [title, status.en, followUp])).toEqual([
    ["Due", "With the notary", "due"],
    ["Late", "Open for changes", "overdue"],
    ["New", "Received", undefined],
  ]);
  expect(rows[0].kind.en).toBe("Request to the notary");
  expect(counts).toMatchObject({ ourTurn: { count: 3 }, unassigned: { count: 1 }, overdue: { count: 1 } });
  expect(await read({ kind: "other", status: "closed", turn: "ours" })).toMatchObject({
    hasCases: true,
    rows: [],
  });
});

describe("among many cases, some of which began to wait in the same millisecond", () => {
  let stored = [];
  beforeAll(async () => {
    const position = fc.constantFrom(
      { state: "open", milestone: null, turn: "staff" },
      { state: "open", milestone: "withNotary", turn: "outside" },
      { state: "open", milestone: "notarised", turn: "founder" },
      { state: "returned", milestone: "withNotary", turn: "founder" },
      { state: "completed", milestone: "completed", turn: null },
      { state: "withdrawn", milestone: "withNotary", turn: null },
    );
    const rest = fc.record({
      kind: fc.constantFrom("incorporation", "other"),
      assigneeId: fc.constantFrom(me.staffId, colleague.staffId, null),
      followUpOn: fc.constantFrom(day(-1), day(0), day(1), null),
    });
    const drawn = fc.sample(fc.tuple(position, rest), { seed: 5, numRuns: 240 });
    for (const [index, parts] of drawn.entries()) {
      const waitingSince = sql`'2026-01-01'::timestamptz + ${index % 7}::int * interval '300 microseconds'`;
      await addCase(db, Object.assign({ waitingSince }, ...parts));
    }
    const found = await db.unsafeOwner.execute(sql`select * from cases order by waiting_since, id`);
    const all = [...(found.rows ?? found)];
    stored = [...all.filter(({ turn }) => turn), ...all.filter(({ turn }) => !turn).reverse()];
  });

  function matches(row, { whose = "all", turn, status, kind, overdue, q }) {
    const due = row.turn && row.follow_up_on && new Date(row.follow_up_on).toISOString().slice(0, 10);
    const standing = /open|completed/.test(row.state) ? (row.milestone ?? "received") : row.state;
    return (
      (whose === "all" ||
        row.assignee_id === (whose === "unassigned" ? null : whose === "mine" ? me.staffId : whose)) &&
      (!turn || (turn === "ours" ? row.turn === "staff" || (due && due <= day(0)) : row.turn === turn)) &&
      (!status || [standing, row.turn ? "open" : "closed"].includes(status)) &&
      (!kind || row.kind === kind) &&
      (!overdue || (due && due < day(0))) &&
      (!q || row.title.startsWith("Elbtal"))
    );
  }

  it("pages through exactly what any filter matches, in order", async () => {
    const filters = fc.record(
      {
        whose: fc.constantFrom("mine", "unassigned", "all", colleague.staffId),
        turn: fc.constantFrom("ours", "founder", "outside"),
        status: fc.constantFrom("open", "closed", ...statusChoices(catalog).map(({ id }) => id)),
        kind: fc.constant("other"),
        overdue: fc.constant("yes"),
        q: fc.constant("elb"),
      },
      { requiredKeys: [] },
    );
    const sparse = fc
      .tuple(filters, fc.subarray(["whose", "turn", "status", "kind", "overdue", "q"], { maxLength: 4 }))
      .map(([filter, kept]) =>
        Object.fromEntries(Object.entries(filter).filter(([name]) => kept.includes(name))),
      );
    const examples = [{}, { q: "elb" }, ...Object.values(queueViews)].map((filter) => [filter]);
    await fc.assert(
      fc.asyncProperty(sparse, async (filter) => {
        const expected = stored.filter((row) => matches(row, filter)).map(({ id }) => id);
        expect(await everyPage(filter)).toEqual({
          ids: expected,
          total: { count: expected.length, isCapped: false },
        });
      }),
      { seed: 5, numRuns: 45, examples },
    );
  });
});
