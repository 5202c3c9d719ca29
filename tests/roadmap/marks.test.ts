import { dayOf } from "@prokura/core";
import { viewSubmission } from "@prokura/signoff";
import { describe, expect, it } from "vitest";
import { newCompany, twenty, useApp, verdict } from "../runner/support";
import { deed, entry, onTheRoad } from "./support";

const app = useApp();

describe("the roadmap without staff", () => {
  it("opens with Submit, for owners and members", async () => {
    expect(verdict(await (await newCompany(app)).run("roadmap.get"))).toBe("forbidden");
    const road = await onTheRoad(app);
    expect(verdict(await road.runAs(await road.join("advisor"), "roadmap.get"))).toBe("forbidden");
    expect(await road.statuses()).toBe("open later later later later later later");
    expect(await road.view()).toMatchObject({
      submissionId: road.submissionId,
      hasDatedDeadlines: false,
      reminders: expect.stringContaining("sends no email"),
    });
    expect((await road.step("notary")).turn).toMatchObject({ isOwn: true });
  });

  it("takes the deed and the entry from the founder, and gives them to the company", async () => {
    const road = await onTheRoad(app);
    await road.mark("notary", { notarisedOn: "2.11.2026" });
    expect(await road.statuses()).toBe("done open later later open open later");
    await road.mark("register", { ...entry, registerNumber: "hrb40917" });
    expect(await road.facts()).toEqual(["2026-11-02", "Amtsgericht Dresden", "HRB 40917"]);
    expect(await road.row()).toMatchObject({ legal_form: "ug", postcode: "01067" });
    expect(await road.statuses()).toBe("done open open done open open open");
    expect(await viewSubmission(app.platform, road.owner, road.submissionId)).toMatchObject({
      stage: "submitted",
    });

    await road.mark("register", { registerNumber: "40918" });
    expect(await road.facts()).toEqual(["2026-11-02", "Amtsgericht Dresden", "HRB 40918"]);
    await road.unmark("register");
    expect(await road.facts()).toEqual(["2026-11-02", null, null]);
  });

  it.each([
    ["notary", {}, "factNeeded", "notarisedOn"],
    ["notary", { notarisedOn: "2999-01-01" }, "dateOutOfRange", "notarisedOn"],
    ["register", { ...entry, registerCourt: " " }, "factNeeded", "registerCourt"],
    ["register", { ...entry, registerNumber: "HRA 1" }, "notHrb", "registerNumber"],
    ["deposit", deed, "otherStep", "notarisedOn"],
  ])("refuses %s with %j", async (step, facts, code, field) => {
    const road = await onTheRoad(app);
    expect((await road.mark(step, facts)).problems).toMatchObject([{ code, field }]);
    expect(await road.rows("roadmap_marks")).toEqual([]);
  });

  it("takes marks in any order, but no entry before the deed", async () => {
    const road = await onTheRoad(app);
    await road.mark("register", entry);
    expect(verdict(await road.mark("notary", { notarisedOn: "2026-11-24" }))).toBe("deedAfterEntry");
    await road.mark("notary", deed);
    expect(verdict(await road.mark("register", { registeredOn: "2026-11-01" }))).toBe("entryBeforeDeed");

    const removal = await road.unmark("notary");
    await road.mark("register", { registeredOn: "2026-11-01" });
    expect(verdict(await road.undo(removal))).toBe("deedAfterEntry");
  });

  it("toggles cleanly, however often and however many at once", async () => {
    const road = await onTheRoad(app);
    expect(new Set((await twenty(() => road.mark("deposit"))).map(verdict))).toEqual(new Set(["done"]));
    expect(await road.rows("roadmap_marks")).toHaveLength(1);
    expect((await road.unmark("deposit")).data).toMatchObject({ done: false, marked: false });
    const again = await road.unmark("deposit");
    expect([again.revision, again.data.note.en]).toEqual([undefined, "You had not marked this step."]);
  });

  it("leaves alone what was set in the settings", async () => {
    const road = await onTheRoad(app);
    await road.run("company.update", { registerNumber: "HRB 1" });
    await road.undo(await road.mark("register", entry));
    expect(await road.facts()).toEqual([null, null, "HRB 1"]);

    await road.mark("register", entry);
    await road.run("company.update", { registerCourt: "Amtsgericht Leipzig" });
    await road.mark("notary", deed);
    await road.unmark("register");
    expect(await road.facts()).toEqual(["2026-11-02", "Amtsgericht Leipzig", null]);
  });

  it("tells the agent's mark from a person's, who can confirm it", async () => {
    const road = await onTheRoad(app);
    const byAgent = async () => (await road.step("taxOffice")).mark.byAgent;
    expect((await road.mark("taxOffice", {}, road.agent)).data.note.en).toContain("until you confirm");
    expect(await byAgent()).toBe(true);
    await road.mark("taxOffice");
    await road.mark("taxOffice", {}, road.agent);
    expect(await byAgent()).toBe(false);
  });
});

describe("deadlines", () => {
  it("run from the deed, the entry and the start of business, and from nothing assumed", async () => {
    const road = await onTheRoad(app);
    await road.mark("notary", { notarisedOn: "2026-10-18" });
    expect((await road.step("taxOffice")).deadline).toMatchObject({
      day: "2026-11-19",
      isOverdue: true,
      rule: expect.stringMatching(/unverified.*Repentance.*Saxony.*postcode/),
    });
    expect((await road.step("tradeOffice")).deadline.day).toBeUndefined();

    await road.mark("register", entry);
    const businessStartsOn = dayOf(new Date());
    await road.run("roadmap.update_details", { land: "Hessen", businessStartsOn });
    const { steps, otherDuties } = await road.view();
    expect(steps.flatMap(({ deadline }) => deadline?.day ?? [])).toEqual(["2026-11-18", businessStartsOn]);
    expect(otherDuties.map(({ deadline }) => deadline.day)).toEqual(["2026-12-23", expect.any(String)]);
  });

  it("count only nationwide holidays where the postcode leaves the Land open", async () => {
    const road = await onTheRoad(app);
    await road.run("company.update", { postcode: "07919" });
    await road.mark("notary", { notarisedOn: "2026-10-18" });
    expect((await road.step("taxOffice")).deadline).toMatchObject({
      day: "2026-11-18",
      rule: expect.stringContaining("only nationwide"),
    });
  });
});
