import { existingGmbh, freelanceTranslator, marriedShopkeeper, soleTraderTrade } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { guidedApp } from "../agent/support";
import { blank, notarised } from "./flows-support";

const app = await guidedApp();

async function after(id, sample, changes = {}) {
  const company = await blank(app);
  await company.fill(id, sample);
  if (Object.keys(changes).length > 0)
    expect(await company.save(id, changes)).toMatchObject({ outcome: "done" });
  return company;
}

const startOffer = async (company, id) =>
  (await company.view(id)).sections
    .flatMap(({ panels }) => panels)
    .find(({ title }) => title.en.startsWith("Your start"));

describe("the start, which counts preparations for the tax office only", () => {
  it.each([
    ["freelancer_tax", marriedShopkeeper, { "basics.inRegister": false }, "01.02.2027", "2027-02-01"],
    ["corporate_tax", existingGmbh, { "basics.publicStake": "no" }, "01.01.2027", "2027-01-01"],
  ])("is asked for GewA 1 after %s, whose day is offered", async (id, sample, earlier, shown, day) => {
    const company = await after(id, sample);
    expect(await startOffer(company, "trade")).toBeUndefined();
    const { state } = await company.save("trade", { ...earlier, "basics.reason": "new" });
    expect(state.sections.basics.missing).toEqual(["startsOn"]);

    const { title, remarks, buttons } = await startOffer(company, "trade");
    expect(title.en).toBe(`Your start for the tax office: ${shown}`);
    expect(remarks[0].en).toContain("enter the later day");
    await company.save("trade", buttons[0].command.answers);
    expect((await company.answers("trade")).basics.startsOn).toBe(day);
    expect(await startOffer(company, "trade")).toBeUndefined();
  });

  it("is asked for the tax office after GewA 1, and each form keeps its own day", async () => {
    const company = await after("trade", soleTraderTrade);
    expect((await company.answers("freelancer_tax")).work.startsOn).toBeUndefined();
    const { title, remarks } = await startOffer(company, "freelancer_tax");
    expect(title.en).toBe("Your start for the trade office: 01.02.2027");
    expect(remarks[0].en).toContain("enter that earlier day");

    await company.save("freelancer_tax", { "work.startsOn": "15.12.2026" });
    expect((await company.answers("freelancer_tax")).work.startsOn).toBe("2026-12-15");
    expect((await company.answers("trade")).basics.startsOn).toBe("2027-02-01");
  });

  it("goes from the roadmap into GewA 1, and is only offered to the tax office", async () => {
    const company = await notarised(app);
    await company.run("roadmap.update_details", { businessStartsOn: "2026-12-01" });
    expect((await company.answers("trade")).basics.startsOn).toBe("2026-12-01");
    const { state } = await company.save("corporate_tax", { "founding.register": "notApplied" });
    expect(state.sections.founding.missing).toEqual(["startsOn"]);
    expect((await startOffer(company, "corporate_tax")).title.en).toContain("01.12.2026");
  });
});

describe("head counts, which each office takes differently", () => {
  const asTrader = { "work.legalForm": "soleTrader" };
  const staff = (from) => ({ "payroll.employees": 2, "payroll.wagesFrom": from });

  it.each([
    ["nobody on the payroll", "freelancer_tax", freelanceTranslator, asTrader, false],
    ["wages from the start", "freelancer_tax", marriedShopkeeper, staff("1.2.2027"), true],
    ["wages only later", "freelancer_tax", marriedShopkeeper, staff("1.6.2027"), undefined],
    ["a spouse who may help", "freelancer_tax", marriedShopkeeper, { "payroll.employees": 0 }, undefined],
    ["a company without wages", "corporate_tax", existingGmbh, { "payroll.employees": 0 }, false],
    ["wages that may be directors'", "corporate_tax", existingGmbh, staff("1.1.2027"), undefined],
  ])("tell GewA 1 no more than follows from %s", async (_, id, sample, changes, hasStaff) => {
    const { business } = await (await after(id, sample, changes)).answers("trade");
    expect([business.hasStaff, business.fullTime, business.partTime]).toEqual([
      hasStaff,
      undefined,
      undefined,
    ]);
  });

  const helpers = { "business.hasStaff": true, "business.fullTime": 1, "business.partTime": 2 };

  it.each([
    ["a sole trader working alone", "freelancer_tax", {}, 0],
    ["helpers who may be unpaid", "freelancer_tax", helpers, undefined],
    [
      "a company whose directors may draw a salary",
      "corporate_tax",
      { "basics.legalForm": "gmbh" },
      undefined,
    ],
  ])("tell the payroll no more than follows from %s", async (_, id, changes, employees) => {
    const company = await after("trade", soleTraderTrade, changes);
    expect((await company.answers(id)).payroll.employees).toBe(employees);
  });
});
