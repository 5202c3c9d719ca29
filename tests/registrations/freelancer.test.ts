import { readFileSync } from "node:fs";
import { freelanceTranslator, marriedShopkeeper, sharedFile, soleTraderTrade } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { newCompany, useApp, verdict } from "../runner/support";
import { openPage } from "../signoff/support";

const app = useApp();

async function companyAfter(calls, room = "freelancer_tax") {
  const company = await newCompany(app);
  for (const [action, input] of calls) {
    expect((await company.run(`${room}.${action}`, input)).problems).toBeUndefined();
  }
  return { ...company, act: (action, input) => company.run(`freelancer_tax.${action}`, input) };
}

const started = () => companyAfter([["create_registration", {}]]);

describe("the questionnaire", () => {
  it("gets ready for Submit and describes the company", async () => {
    const company = await companyAfter(freelanceTranslator);
    expect((await company.act("get_submission_link")).data).toMatchObject({
      readyToSubmit: true,
      missing: [],
    });
    expect(await company.row()).toMatchObject({
      name: "Małgorzata Brückner",
      legal_form: "freelancer",
      street: "Ostra-Allee 9a",
      email: "malgorzata@example.com",
    });
  });

  it("shows the sheet and the deadlines on the preview, and is final after Submit", async () => {
    const company = await companyAfter(freelanceTranslator);
    const page = await openPage(app.platform, company, "freelancer_tax.get_submission_link");
    expect(page.preview.handover.sheet.flatMap(({ rows }) => rows)).toContainEqual({
      label: "Vorname",
      value: "Malgorzata",
      original: "Małgorzata",
      path: "person.firstName",
    });
    expect(JSON.stringify(page.preview.reports)).toMatch(/04\.02\.2027.*11\.01\.2027/);

    expect(await page.press()).toBe("submitted");
    expect(await company.rows("filings")).toHaveLength(1);
    expect((await company.act("get_registration")).state.status).toBe("ready_to_hand_in");
    expect(verdict(await company.act("update_person", { person: { lastName: "Nowak" } }))).not.toBe("done");
  });

  it("opens the trade registration only once the founder chooses a trade", async () => {
    const company = await started();
    await company.act("update_activity", { work: { activity: "Onlineshop für Tee" } });
    expect((await company.row()).legal_form).toBeNull();
    await company.act("update_activity", { work: { legalForm: "freelancer" } });
    expect(verdict(await company.run("trade.create_registration"))).not.toBe("done");

    const { data } = await company.act("update_activity", { work: { legalForm: "Gewerbe" } });
    expect(data.advice.map(({ code }) => code)).toContain("tradeRegistrationDue");
    expect((await company.row()).legal_form).toBe("soleTrader");
    expect(verdict(await company.run("trade.create_registration"))).toBe("done");
  });

  const structure = sharedFile("formation/elster/fse-structure.json");

  it.skipIf(!structure)("explains and takes every religion code of ELSTER", async () => {
    const company = await started();
    const { options } = (await company.act("get_choices", { field: "person.religion" })).data.choice;
    const codes = Object.entries(JSON.parse(readFileSync(structure, "utf8")).codes.Religion);
    expect(options).toHaveLength(codes.length);
    for (const [code, name] of codes) {
      const { value, help } = options.find(({ label }) => label.de.toLowerCase() === name.toLowerCase());
      expect(help.en).toContain(`Code ${code}.`);
      await company.act("update_person", { person: { religion: code } });
      expect((await company.record()).answers.person.religion).toBe(value);
    }
  });
});

describe("asking nothing twice", () => {
  it("hands the trade registration the owner and the business", async () => {
    const company = await companyAfter(marriedShopkeeper);
    await company.run("trade.create_registration");
    const { basics, business, premises, owners } = (await company.record()).carried;
    expect(basics).toMatchObject({
      legalForm: "soleTrader",
      tradingName: "Teekontor Albrecht",
    });
    expect(business).toMatchObject({ activity: "Einzelhandel mit Tee und Teegeschirr" });
    expect(premises).toMatchObject({ street: "Schützengasse 12" });
    expect(Object.values(owners)).toMatchObject([
      { birthName: "Voigt", birthDate: "1986-09-02", street: "Hohe Straße 27" },
    ]);
  });

  it("starts with what the trade registration was told", async () => {
    const company = await companyAfter(soleTraderTrade, "trade");
    const [owner] = Object.values((await company.record()).answers.owners);
    await company.act("create_registration");
    expect((await company.record()).carried).toMatchObject({
      work: {
        legalForm: "soleTrader",
        activity: expect.stringContaining("Fahrradzubehör"),
      },
      person: { lastName: owner.lastName, birthDate: owner.birthDate, street: owner.street },
      business: { tradeName: "Speiche & Klingel", atHome: owner.street === "Lindenauer Markt 8" },
      payroll: { employees: 0 },
    });
  });

  it("does not take the owner's own name and home for a trade name and premises", async () => {
    const company = await companyAfter(freelanceTranslator);
    await company.act("update_person", { person: { lastName: "Nowak", street: "Ostra-Allee 11" } });
    const { state } = await company.act("update_activity", { business: { atHome: false } });
    expect(state.sections.premises.missing).toEqual(["street", "postcode", "city"]);
    expect((await company.record()).answers.business.tradeName).toBeUndefined();
    expect(await company.row()).toMatchObject({ name: "Małgorzata Nowak", street: null });
  });
});

describe("check_profession", () => {
  it("gives reasons and licence flags before any start, and saves nothing", async () => {
    const company = await companyAfter([]);
    const { data } = await company.act("check_profession", { description: "Translator and estate agent" });
    expect(data).toMatchObject({
      leaning: "mixed",
      reasons: [{ code: "brokering" }, { code: "pressAndLanguages" }],
      licences: [{ statute: "§ 34c GewO" }],
    });
    expect([await company.record(), (await company.row()).legal_form]).toEqual([undefined, null]);
  });

  it("falls back on the saved activity, and asks for one where there is none", async () => {
    const company = await started();
    expect(verdict(await company.act("check_profession", { description: " " }))).toBe("nothingToAssess");
    await company.act("update_activity", { work: { activity: "Dies und das" } });
    expect((await company.act("check_profession")).data).toMatchObject({ leaning: "unknown", reasons: [] });
  });
});
