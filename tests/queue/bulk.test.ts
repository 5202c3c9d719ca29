import { randomUUID } from "node:crypto";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { caseEvents, cases, staff } from "@prokura/db";
import { assignCases, handOverCases, listColleagues, setFollowUp } from "@prokura/signoff/queue";
import { and, eq, sql } from "drizzle-orm";
import { afterAll, describe, expect, it } from "vitest";
import { verdict } from "../runner/support";
import { startApp } from "../support/app";
import { addStaff } from "../support/staff";
import { addCase } from "./support";

const app = await startApp();
afterAll(() => app.stop());
const { platform } = app;
const { db } = platform;
const owner = db.unsafeOwner;
const [ines, tom, gone] = [
  await addStaff(db),
  await addStaff(db, "Tom Keller"),
  await addStaff(db, "Ärne Voss"),
];
await owner.update(staff).set({ deactivatedAt: new Date() }).where(eq(staff.userId, gone.staffId));

const stored = async ({ id }) => (await owner.select().from(cases).where(eq(cases.id, id)))[0];
const eventsOf = ({ id }) =>
  owner.select().from(caseEvents).where(eq(caseEvents.caseId, id)).orderBy(caseEvents.id);
const assign = (seen, to, by = ines) =>
  assignCases(platform, by, { cases: seen, assigneeId: to?.staffId ?? null });
const closed = { state: "completed", turn: null };

it("lists colleagues by name, and says who is active", async () => {
  expect((await listColleagues(platform, ines)).map(({ name, isActive }) => [name, isActive])).toEqual([
    ["Ärne Voss", false],
    ["Ines Brandt", true],
    ["Tom Keller", true],
  ]);
});

describe("assigning", () => {
  it("raises the version, keeps the wait, and logs who did it", async () => {
    const seen = await addCase(db);
    expect(await assign([seen, seen], tom)).toEqual({ outcome: "done", changed: 1, skipped: [] });
    expect(await stored(seen)).toEqual({ ...seen, assigneeId: tom.staffId, version: 2 });
    expect(await assign([seen], tom)).toMatchObject({ changed: 0, skipped: [] });
    expect(await eventsOf(seen)).toMatchObject([
      { kind: "assigned", ...ines, detail: { assigneeId: tom.staffId } },
    ]);
  });

  it("skips and names what has changed or gone, and does the rest", async () => {
    const [fresh, stale] = [await addCase(db), await addCase(db, { title: "Kranich GmbH" })];
    await assign([stale], tom, tom);
    expect(await assign([fresh, stale, { id: randomUUID(), version: 1 }], ines)).toMatchObject({
      changed: 1,
      skipped: [
        { code: "caseChanged", field: stale.id, message: { en: expect.stringContaining("Kranich GmbH") } },
        { code: "notFound" },
      ],
    });
    expect((await stored(stale)).assigneeId).toBe(tom.staffId);
    expect((await stored(fresh)).assigneeId).toBe(ines.staffId);
  });

  it("lets one of two who take the same cases at once have them", async () => {
    const seen = [await addCase(db), await addCase(db)];
    const results = await Promise.all([assign(seen, ines), assign(seen.toReversed(), tom, tom)]);
    expect(results.map(({ outcome }) => outcome).sort()).toEqual(["done", "refused"]);
    expect(await eventsOf(seen[0])).toHaveLength(1);
  });

  it("is only by and to active staff, and within its limit", async () => {
    const seen = await addCase(db);
    const founder = { staffId: (await app.signUp()).userId };
    const tooMany = Array.from({ length: 501 }, () => ({ id: randomUUID(), version: 1 }));
    for (const outsider of [gone, founder]) {
      expect(verdict(await assign([seen], outsider))).toBe("notActiveStaff");
      expect(verdict(await assign([seen], ines, outsider))).toBe("notFound");
    }
    expect(verdict(await assign(tooMany, ines))).toBe("tooManyCases");
    expect(verdict(await assign([], ines))).toBe("noCases");
    expect(await stored(seen)).toEqual(seen);
  });
});

it("hands over all of a colleague's open cases, beyond one batch, and no others", async () => {
  const [leaving, taking] = [await addStaff(db, "Uta Roth"), await addStaff(db, "Veit Sand")];
  const done = await addCase(db, { ...closed, assigneeId: leaving.staffId });
  const toms = await addCase(db, { assigneeId: tom.staffId });
  await owner.execute(sql`
    insert into cases (company_id, submission_id, kind, subject, reference, title, sender, recipient, state, turn, assignee_id)
    select company_id, submission_id, kind, n::text, '', '', '{}', '{}', 'open', 'outside', assignee_id
    from cases, generate_series(1, 520) n where id = ${done.id}`);

  const handOver = (to) => handOverCases(platform, ines, { fromId: leaving.staffId, assigneeId: to.staffId });
  expect(verdict(await handOver(leaving))).toBe("sameAssignee");
  expect(await handOver(taking)).toMatchObject({ changed: 520 });
  expect(await owner.$count(cases, and(eq(cases.assigneeId, taking.staffId), eq(cases.version, 2)))).toBe(
    520,
  );
  expect(await owner.$count(caseEvents, eq(caseEvents.companyId, done.companyId))).toBe(520);
  expect([await stored(done), await stored(toms)]).toEqual([done, toms]);
});

describe("a follow-up", () => {
  const day = (days) => addDays(dayOf(new Date()), days);
  const set = (seen, typed) => setFollowUp(platform, ines, { cases: seen, day: typed });

  it("is set from a typed day on open cases, and removed again", async () => {
    const [open, over] = [await addCase(db), await addCase(db, closed)];
    expect(await set([open, over], ` ${formatDay(day(3))} `)).toMatchObject({
      changed: 1,
      skipped: [{ code: "caseClosed" }],
    });
    expect(await stored(open)).toMatchObject({ followUpOn: day(3), version: 2 });
    expect(verdict(await set([open], day(4)))).toBe("caseChanged");
    await set([await stored(open)], null);
    expect((await stored(open)).followUpOn).toBeNull();
    expect((await eventsOf(open)).map(({ detail }) => detail)).toEqual([{ day: day(3) }, { day: null }]);
  });

  it.each([
    [day(-1), "dateOutOfRange"],
    [day(400), "dateOutOfRange"],
    ["31.02.2030", "notADate"],
    ["3/4/2030", "ambiguousDate"],
  ])("is not set to %s", async (typed, code) => {
    const seen = await addCase(db);
    expect(verdict(await set([seen], typed))).toBe(code);
    expect(await stored(seen)).toEqual(seen);
  });
});
