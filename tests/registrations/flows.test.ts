import { corporateTaxAfterFounding } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { guidedApp } from "../agent/support";
import { entry } from "../roadmap/support";
import { blank, notarised } from "./flows-support";

const app = await guidedApp();
const all = ["incorporation", "corporate_tax", "freelancer_tax", "trade"];

describe("the forms that a company has", () => {
  it.each([
    ["incorporation", "company.legalForm", "ug", ["incorporation"]],
    ["corporate_tax", "company.legalForm", "gmbh", ["corporate_tax", "trade"]],
    ["freelancer_tax", "work.activity", "Übersetzungen", ["freelancer_tax"]],
    ["freelancer_tax", "work.legalForm", "freelancer", ["freelancer_tax"]],
    ["freelancer_tax", "work.legalForm", "soleTrader", ["freelancer_tax", "trade"]],
    ["trade", "basics.legalForm", "soleTrader", ["freelancer_tax", "trade"]],
    ["trade", "basics.legalForm", "gmbh", ["corporate_tax", "trade"]],
  ])(
    "follow from a first answer in %s (%s: %s), and are all back once it is abandoned",
    async (id, path, value, forms) => {
      const company = await blank(app);
      expect(await company.forms()).toEqual(all);
      await company.save(id, { [path]: value });
      expect(await company.forms()).toEqual(forms);
      const { revision } = await company.run(`${id}.abandon`, {});
      expect(await company.forms()).toEqual(all);
      await company.run("history.undo", { revision });
      expect(await company.forms()).toEqual(forms);
    },
  );

  it("grow by both registrations with the deed", async () =>
    expect(await (await notarised(app)).forms()).toEqual(["incorporation", "corporate_tax", "trade"]));

  it("keep one that is begun, whatever is answered in another", async () => {
    const company = await blank(app);
    await company.save("trade", { "basics.legalForm": "soleTrader" });
    await company.save("freelancer_tax", { "work.legalForm": "freelancer" });
    expect(await company.forms()).toEqual(["freelancer_tax", "trade"]);
  });
});

describe("a form after a founding", () => {
  const seat = { value: "Dresden", isCarried: true };
  const details = async (company) => {
    const { revision, ...row } = await company.row();
    return row;
  };

  it("shows what it will start with, and looking at it starts nothing", async () => {
    const company = await notarised(app);
    const { revision } = await company.row();
    expect(await company.field("corporate_tax", "company.seat")).toMatchObject(seat);
    expect(await company.view("corporate_tax")).toMatchObject({ status: "not_started", revision });
    expect((await company.rows("flow_records")).map(({ flow }) => flow)).toEqual(["incorporation"]);
  });

  it("lets its very first edit replace a value that was carried over", async () => {
    const company = await notarised(app);
    expect(await company.save("corporate_tax", { "company.seat": "Pirna" })).toMatchObject({
      outcome: "done",
    });
    const field = await company.field("corporate_tax", "company.seat");
    expect([field.value, field.isCarried]).toEqual(["Pirna", undefined]);
  });

  it.each(["corporate_tax", "trade"])(
    "leaves the company as it was when %s is undone or abandoned",
    async (id) => {
      const company = await notarised(app);
      const before = await details(company);
      const { revision } = await company.run(`${id}.create_registration`, {});
      expect(await company.run("history.undo", { revision })).toMatchObject({ outcome: "done" });
      expect(await details(company)).toEqual(before);

      await company.save(id, { [id === "trade" ? "premises.street" : "company.street"]: "Am Markt 3" });
      expect((await company.row()).street).toBe("Am Markt 3");
      await company.run(`${id}.abandon`, {});
      expect(await details(company)).toEqual(before);
    },
  );

  it("takes along no fact that was set in the settings since", async () => {
    const company = await notarised(app);
    await company.save("trade", { "premises.street": "Am Markt 3" });
    await company.run("company.update", { street: "Hohe Straße 27" });
    await company.run("trade.abandon", {});
    expect((await company.row()).street).toBe("Hohe Straße 27");
  });

  it("gets the register number when it arrives, and stores it with the next edit", async () => {
    const company = await notarised(app);
    await company.fill("corporate_tax", corporateTaxAfterFounding.slice(0, 2));
    await company.mark("register", entry);
    expect(await company.field("corporate_tax", "founding.registerNumber")).toMatchObject({
      value: entry.registerNumber,
      isCarried: true,
    });
    await company.save("corporate_tax", { "company.seat": "Pirna" });
    const record = (await company.rows("flow_records")).find(({ flow }) => flow === "corporate_tax");
    expect(record.answers.founding.registerNumber).toBe(entry.registerNumber);
  });
});

it("never takes a head office's address for that of its branch", async () => {
  const company = await blank(app);
  await company.save("trade", { "business.establishment": "branch" });
  await company.save("trade", { "headOffice.street": "Bischofsweg 30", "headOffice.city": "Dresden" });
  expect((await company.row()).street).toBe("Bischofsweg 30");
  expect((await company.field("trade", "premises.street")).value).toBeNull();
});
