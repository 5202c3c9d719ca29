import { anyRole, reading, toldByOthers } from "@prokura/core";
import { bakeryBranchTrade, existingGmbh, marriedShopkeeper, soleTraderTrade } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { onTheRoad } from "../roadmap/support";
import { type Company, newCompany, useApp, verdict } from "../runner/support";
import { openPage } from "../signoff/support";

const app = useApp();

async function filled(sample, room = "trade"): Promise<Company> {
  const company = await newCompany(app);
  for (const [action, input] of sample)
    expect((await company.run(`${room}.${action}`, input)).problems).toBeUndefined();
  return company;
}
const answersOf = async (company) => (await company.run("trade.get_registration")).data.answers;
const toldBy = (company) =>
  reading(app.platform, { actor: company.owner, roles: anyRole }, (context) => toldByOthers(context, ""));

describe("nothing is asked twice", () => {
  it("after an incorporation, only what the notary did not need is open", async () => {
    const company = await onTheRoad(app);
    await company.mark("notary", { notarisedOn: "2026-11-02" });
    const { state } = await company.run("trade.create_registration");
    expect(await answersOf(company)).toMatchObject({
      basics: { legalForm: "ug", name: "Elbtal Rösterei UG (haftungsbeschränkt)", publicStake: "no" },
      business: { activity: expect.stringContaining("Rösten von Kaffee") },
      premises: { street: "Schützengasse 12", postcode: "01067", city: "Dresden" },
    });
    expect(state.sections.basics.missing).toEqual(["inRegister", "reason", "startsOn"]);
    expect(state.sections.owners.missing).toEqual(["1.birthPlace", "1.birthCountry"]);
  });

  it.each([
    ["corporate_tax", existingGmbh, ["publicStake", "reason", "startsOn"], ["1.birthPlace", "2.birthPlace"]],
    ["freelancer_tax", marriedShopkeeper, ["inRegister", "reason", "startsOn"], ["1.birthPlace"]],
  ])("after %s, name, work, address and people are there", async (room, sample, basics, born) => {
    const company = await filled(sample, room);
    const { sections } = (await company.run("trade.create_registration")).state;
    expect([sections.basics.missing, sections.premises.missing]).toEqual([basics, []]);
    expect(sections.business.missing).not.toContain("activity");
    expect(sections.owners.missing.filter((name) => !/birthCountry|nationalities/.test(name))).toEqual(born);
  });

  it("the settings fill it, and abandoning it leaves them as they were", async () => {
    const company = await newCompany(app);
    const place = { street: "Am Markt 1", postcode: "04109", city: "Leipzig", phone: "0341 123456" };
    await company.run("company.update", { legalForm: "soleTrader", name: "Radhaus am Markt", ...place });
    const { revision, ...before } = await company.row();
    await company.run("trade.create_registration");
    await company.run("trade.update_basics", { basics: { inRegister: false } });
    const { basics, premises } = await answersOf(company);
    expect([basics.tradingName, basics.name, premises]).toEqual(["Radhaus am Markt", undefined, place]);
    expect(verdict(await company.run("trade.abandon"))).toBe("done");
    expect(await company.row()).toMatchObject(before);
  });

  it("a sole trader's answers reach the settings and the other flows", async () => {
    const company = await filled(soleTraderTrade);
    expect(await company.row()).toMatchObject({
      legal_form: "soleTrader",
      name: "Speiche & Klingel",
      city: "Leipzig",
    });
    expect(await toldBy(company)).toMatchObject([
      {
        activity: "Handel mit Fahrradzubehör über das Internet",
        tradesFrom: "2027-02-01",
        employees: 0,
        directors: [{ salutation: "ms", lastName: "Kaminski", birthDate: "1991-03-14", postcode: "04177" }],
      },
    ]);
  });

  it("a branch is not taken for the company", async () => {
    const company = await filled(bakeryBranchTrade);
    expect(await company.row()).toMatchObject({
      name: "Kornblume Backwaren GmbH",
      street: "Bischofsweg 30",
      register_number: "HRB 999123",
    });
    expect(Object.keys((await toldBy(company))[0])).toEqual(["directors"]);
  });
});

it("words the saved activity, and saves nothing", async () => {
  const company = await filled(soleTraderTrade);
  await company.run("trade.update_business", { business: { activity: "I sell candles online" } });
  const before = await company.record();
  expect((await company.run("trade.suggest_activity")).data.wordings).toEqual([
    { activity: "Handel mit Dekorationsartikeln über das Internet" },
  ]);
  expect(await company.record()).toEqual(before);
});

it("makes the sheet once all but the office is answered, and says when it is out of date", async () => {
  const company = await filled(soleTraderTrade);
  await company.run("trade.update_basics", { basics: { reason: null }, office: { tradeOffice: null } });
  expect(verdict(await company.run("trade.generate_document"))).toBe("incomplete");
  await company.run("trade.update_basics", { basics: { reason: "new" } });
  expect((await company.run("trade.generate_document")).data.drafts).toMatchObject([{ stale: false }]);
  await company.run("trade.update_business", { business: { sideline: false } });
  expect((await company.run("trade.get_registration")).data.documents).toMatchObject([
    { kind: "gewa1", stale: true },
  ]);
});

it("is frozen by Submit, with its sheet and what has to go with it, and is not yet handed in", async () => {
  const company = await filled(bakeryBranchTrade);
  expect(await (await openPage(app.platform, company, "trade.get_submission_link")).press()).toBe(
    "submitted",
  );
  const [{ snapshot, files }] = await company.rows("submissions");
  expect(files.map(({ kind }) => kind)).toEqual(["gewa1"]);
  expect(snapshot.handover.sheet.at(-1).heading).toMatch(/^Beiblatt 1.*Yıldız/);
  expect(snapshot.handover.enclosures.map(({ de }) => de)).toEqual([
    "Ausweis oder Reisepass von Runa Seidel und Çağrı Yıldız",
    "Auszug aus dem Handelsregister",
    "Die Handwerkskarte",
    "Aufenthaltstitel von Çağrı Yıldız, mit Zusatzblatt",
  ]);
  expect(await company.rows("filings")).toMatchObject([{ state: "ready" }]);
  expect(await company.record()).toMatchObject({ stage: "submitted" });
});
