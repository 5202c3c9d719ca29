import { addDays, dayOf } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { companiesNearADeadline, queueReminders, roadmapCalendar } from "@prokura/formation";
import { decide } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { useAppWithMail } from "../signoff/support";
import { addStaff } from "../support/staff";
import { deed, entry, onTheRoad } from "./support";

const { app, mail } = useAppWithMail();
const today = dayOf(new Date());

/** Runs the job on each day, and returns all that the company has been reminded of. */
async function remindedOn(road, ...days: string[]): Promise<string[]> {
  for (const day of days) await queueReminders(app.platform, day);
  const topics = (await road.rows("deliveries")).flatMap(
    ({ topic }) => topic?.match(/^deadline:(.*)/)?.[1] ?? [],
  );
  return topics.sort();
}

async function notarised() {
  const road = await onTheRoad(app);
  await road.mark("notary", deed);
  return road;
}

const [early, late] = ["taxOffice:2026-12-02:7", "taxOffice:2026-12-02:1"];

describe("reminders", () => {
  it("reach each owner a week and a day ahead, once each", async () => {
    const road = await notarised();
    await road.join("member");
    expect(await remindedOn(road, "2026-11-24")).toEqual([]);
    expect(await remindedOn(road, "2026-11-25", "2026-11-25", "2026-11-30")).toEqual([early]);
    expect(await remindedOn(road, "2026-12-01", "2026-12-02", "2026-12-03")).toEqual([late, early]);
    const received = () => mail.messages.filter(({ recipients }) => recipients.includes(road.founder.email));
    await expect
      .poll(() => received().filter(({ subject }) => /02\.12\.2026/.test(subject)), { timeout: 30_000 })
      .toHaveLength(2);
    expect(received().at(-1).text).toContain(`/companies/${road.id}/roadmap`);
  });

  it("catch up after downtime with the nearest one only, and not once the day is past", async () => {
    const road = await notarised();
    expect(await remindedOn(road, "2026-12-03")).toEqual([]);
    expect(await remindedOn(road, "2026-12-02")).toEqual([late]);
  });

  it("end with a person's mark, and not with the agent's or a key's", async () => {
    const road = await notarised();
    await road.mark("taxOffice", {}, road.agent);
    await road.mark("taxOffice", {}, { ...road.owner, via: "api" });
    expect(await remindedOn(road, "2026-11-25")).toEqual([early]);
    await road.mark("taxOffice");
    expect(await remindedOn(road, "2026-12-01")).toEqual([early]);
  });

  it("go on when the agent brings a person's mark back", async () => {
    const road = await notarised();
    await road.mark("taxOffice");
    const { revision } = await road.unmark("taxOffice");
    const { proposalId } = await road.runAs(road.agent, "history.undo", { revision });
    await decide(app.platform, road.owner, { proposalId, decision: "approve" });
    expect(await road.step("taxOffice")).toMatchObject({ status: "done", mark: { byAgent: true } });
    expect(await remindedOn(road, "2026-11-25")).toEqual([early]);
  });

  it("cover the trade office and the accident insurer", async () => {
    const road = await onTheRoad(app);
    const [start, week] = [addDays(today, 20), addDays(today, 27)];
    await road.run("roadmap.update_details", { businessStartsOn: start });
    expect(await remindedOn(road, addDays(start, -7), week)).toEqual([
      `accidentInsurer:${week}:1`,
      `tradeOffice:${start}:7`,
    ]);
  });

  it("begin again with an entry that follows the tax office's mark", async () => {
    const road = await notarised();
    await road.mark("taxOffice");
    await road.query(sql`update roadmap_marks set marked_on = '2026-11-10' where company_id = ${road.id}`);
    await road.mark("register", entry);
    expect((await road.view()).otherDuties[0]).toMatchObject({ markAgain: "taxOffice" });
    expect(await remindedOn(road, "2026-11-25", "2026-12-16")).toEqual(["taxOfficeEntry:2026-12-23:7"]);
    await road.mark("taxOffice");
    expect(await remindedOn(road, "2026-12-22")).toHaveLength(1);
  });

  it("look only at companies whose deadline is near", async () => {
    const road = await notarised();
    const isLookedAt = async (day) => (await companiesNearADeadline(app.platform, day)).includes(road.id);
    const days = ["2026-11-15", "2026-11-25", "2026-12-02", "2026-12-10"];
    expect(await Promise.all(days.map(isLookedAt))).toEqual([false, true, true, false]);
  });

  it("show no company to another", async () => {
    const road = await notarised();
    const query = sql`select count(*)::int from companies_with_running_deadlines('2000-01-01', '2100-01-01', null, null)`;
    expect(await road.read(({ tx }) => rowsOf(tx, query))).toEqual([{ count: 0 }]);
  });

  it("are not queued without a mail server", async () => {
    const road = await notarised();
    const settings = { ...app.platform.settings, smtp: undefined };
    await queueReminders({ ...app.platform, settings }, "2026-11-25");
    expect(await remindedOn(road)).toEqual([]);
  });

  it("follow the staff's column too", async () => {
    const staff = await addStaff(app.platform.db);
    const road = await onTheRoad(app);
    await road.staffDo(staff, [{}, deed]);
    expect(await remindedOn(road, "2026-11-25")).toEqual([early]);
    await road.staffDo(staff, [{}, entry, { alsoDone: ["taxOffice"] }]);
    expect(await remindedOn(road, "2026-12-01", "2026-12-22")).toEqual([early]);
  });
});

describe("the calendar file", () => {
  const linesOf = async (road) =>
    (await road.read((context) => roadmapCalendar(context, "en"))).replaceAll("\r\n ", "").split("\r\n");

  it("holds each open deadline as a whole day with alarms, under a lasting id", async () => {
    const road = await notarised();
    const lines = await linesOf(road);
    expect(lines).toEqual(
      expect.arrayContaining([
        "DTSTART;VALUE=DATE:20261202",
        "DTEND;VALUE=DATE:20261203",
        "TRIGGER:-PT15H",
        "TRIGGER:-P6DT15H",
      ]),
    );
    await road.mark("notary", { notarisedOn: "2026-11-03" });
    await road.mark("taxOffice", {}, road.agent);
    const uid = lines.find((line) => line.startsWith("UID:"));
    expect(await linesOf(road)).toEqual(expect.arrayContaining([uid, "DTSTART;VALUE=DATE:20261203"]));
    await road.mark("taxOffice");
    expect(await linesOf(road)).not.toContain("BEGIN:VEVENT");
  });

  it("keeps a company's name as text", async () => {
    const road = await notarised();
    await road.run("company.update", { name: "Meier; Söhne, A\\B UG" });
    expect(await linesOf(road)).toContain(
      "SUMMARY:Deadline: Register with the tax office (Meier\\; Söhne\\, A\\\\B UG)",
    );
  });
});
