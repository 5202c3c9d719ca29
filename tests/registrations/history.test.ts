import { anyRole, frozenRevisions, readHistory, reading } from "@prokura/core";
import { marriedShopkeeper, soleTraderTrade } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { useApp, verdict } from "../runner/support";
import { openPage } from "../signoff/support";
import { fillTwoFounderUg } from "../support/incorporation";
import { blank } from "./flows-support";

const app = useApp();
const as = (actor, work) => reading(app.platform, { actor, roles: anyRole }, work);
const frozen = (company, since = 0) => as(company.owner, (context) => frozenRevisions(context, since));

async function submit(company, id) {
  const page = await openPage(app.platform, company, `${id}.get_submission_link`);
  expect(page.link.data.missing).toEqual([]);
  expect(await page.press()).toBe("submitted");
}

describe("Submit", () => {
  it("takes Undo from the edits of its own form, and from no others", async () => {
    const company = await blank(app);
    await company.fill("trade", soleTraderTrade);
    await company.run("freelancer_tax.create_registration", {});
    const otherForm = await company.save("freelancer_tax", { "person.occupation": "Händlerin" });
    const setting = await company.run("company.update", { phone: "0341 123456" });
    const own = await company.save("trade", { "basics.tradingName": "Speiche" });
    expect(await frozen(company)).toEqual([]);

    await submit(company, "trade");
    const revisions = await frozen(company);
    const listed = await as(company.owner, (context) => readHistory(context, { limit: 4 }));
    expect(listed.slice(2).map(({ revision, undo }) => [revision, undo])).toEqual([
      [own.revision, "never"],
      [setting.revision, "possible"],
    ]);
    const outcomes = [];
    for (const { revision } of [own, otherForm, setting])
      outcomes.push([revisions.includes(revision), verdict(await company.run("history.undo", { revision }))]);
    expect(outcomes).toEqual([
      [true, "frozen"],
      [false, "done"],
      [false, "done"],
    ]);
    expect(await frozen(company, own.revision + 1)).not.toContain(own.revision);
  });

  it("takes it from the form's abandoned draft and its draft documents too", async () => {
    const company = await blank(app);
    const started = await company.run("incorporation.start");
    await company.run("incorporation.abandon");
    await fillTwoFounderUg(app, company.founder);
    const drafted = await company.run("incorporation.generate_documents");
    await submit(company, "incorporation");
    expect(await frozen(company)).toEqual(expect.arrayContaining([started.revision, drafted.revision]));
  });
});

describe("a preview", () => {
  it("states each consequence once", async () => {
    const company = await blank(app);
    await company.fill("freelancer_tax", marriedShopkeeper);
    const { submission } = app.platform.catalog.submissions.get("freelancer_tax");
    const { reports } = await as(company.owner, (context) => submission.snapshot(context, {}));
    const remarks = reports.flatMap(({ remarks = [] }) => remarks.map(({ de }) => de));
    expect(remarks.length).toBeGreaterThan(3);
    expect(remarks).toEqual([...new Set(remarks)]);
  });
});

describe("an advisor's history", () => {
  it("has a registration's Submit, but no answer, not even one that Submit itself stored", async () => {
    const company = await blank(app);
    await company.fill("trade", soleTraderTrade);
    await company.fill("freelancer_tax", marriedShopkeeper);
    await company.save("freelancer_tax", { "person.birthDate": "14.3.1991" });
    // The questionnaire follows this correction, and stores it with its next write.
    await company.save("trade", { "owners.1.birthDate": "15.4.1992" });
    await submit(company, "freelancer_tax");

    const advisor = await company.join("advisor");
    const history = (actor, filter = {}) =>
      as(actor, (context) => readHistory(context, { limit: 100, ...filter }));
    expect(JSON.stringify(await history(company.owner, { action: "submission.submit" }))).toContain(
      "15.04.1992",
    );
    const entries = await history(advisor);
    expect(entries.map(({ action }) => action)).toEqual(["submission.submit", "company.create"]);
    const seen = [
      entries,
      await history(advisor, { recordId: (await company.record()).id }),
      await company.runAs(advisor, "history.list"),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/15\.04\.1992|14\.03\.1991|47 ?036|Nele|Hohe Straße/);
  });
});
