import { anyRole, reading } from "@prokura/core";
import { corporateTaxAfterFounding, existingGmbh } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { entryPanel } from "../../packages/formation/src/corporate-tax/entry-panel";
import { corporateTaxFlow } from "../../packages/formation/src/corporate-tax/flow";
import { loadKnown } from "../../packages/formation/src/registrations/known";
import { submitWithEntities } from "../roadmap/owners-support";
import { deed, entry, onTheRoad } from "../roadmap/support";
import { newCompany, useApp, verdict } from "../runner/support";
import { openPage } from "../signoff/support";
import { fillCorporateTax, fillExistingGmbh } from "./corporate-support";

const app = useApp();

const read = (company, work) => reading(app.platform, { actor: company.owner, roles: anyRole }, work);
const stateOf = (company) => read(company, corporateTaxFlow.load);
const knownOf = (company) => read(company, (context) => loadKnown(context, "trade"));

async function notarised() {
  const road = await onTheRoad(app);
  await road.mark("notary", deed);
  return road;
}

describe("after an incorporation", () => {
  it("opens with the deed", async () => {
    const road = await onTheRoad(app);
    expect(verdict(await road.run("corporate_tax.create_registration"))).toBe("forbidden");
    await road.mark("notary", deed);
    expect(verdict(await road.run("corporate_tax.create_registration"))).toBe("done");
  });

  it("starts with every known fact, and asks a director who holds shares nothing again", async () => {
    const road = await notarised();
    await road.mark("register", entry);
    await road.run("corporate_tax.create_registration");
    const { answers, state, record } = await stateOf(road);

    expect(answers).toMatchObject({
      company: { legalForm: "ug", name: "Elbtal Rösterei UG (haftungsbeschränkt)", seat: "Dresden" },
      founding: { ...deed, ...entry, notary: "Notarin Dr. Helene Brandt" },
      capital: { amount: 1_000_00, paidIn: 1_000_00, inKind: false },
      shareholders: [
        { id: 1, firstName: "Łukasz", birthDate: "1990-01-01", nominal: 600_00 },
        { id: 2, lastName: "Öztürk-Böhm", city: "Leipzig", nominal: 400_00 },
      ],
      directors: [{ id: 3, shareholder: "1" }],
    });
    expect(record.carried).toEqual(record.answers);
    expect(state.sections).toMatchObject({
      company: { missing: ["managedElsewhere", "furtherEstablishments"] },
      founding: { missing: ["appliedOn", "startsOn"] },
      capital: { missing: ["hasLinks"] },
      shareholders: { missing: ["1.taxId", "2.taxId"] },
      directors: { missing: [] },
    });
  });

  it("asks what is paid in until the register entry proves it, and forgets an entry that is taken back", async () => {
    const road = await notarised();
    await road.mark("register", entry);
    await road.run("corporate_tax.create_registration");
    await road.run("roadmap.unmark_step", { step: "register" });
    const { answers, state } = await stateOf(road);
    expect(answers.founding.registerNumber).toBeUndefined();
    expect(state.sections).toMatchObject({
      founding: { missing: expect.arrayContaining(["register"]) },
      capital: { missing: ["paidIn", "hasLinks"] },
    });
  });

  it("carries entities over as entities", async () => {
    const company = await newCompany(app);
    await submitWithEntities(app, company);
    await company.run("roadmap.mark_step", { step: "notary", ...deed });
    await company.run("corporate_tax.create_registration");
    const { answers, state } = await stateOf(company);
    const entities = answers.shareholders.filter(({ kind }) => kind === "entity");
    expect(entities).not.toEqual([]);
    expect(entities.every(({ entityName, nominal }) => entityName && nominal)).toBe(true);
    expect(state.sections.shareholders.missing.filter((path) => !path.endsWith("axId"))).toEqual([]);
  });

  it("is ready with the open questions answered, and passes on what both flows know of a person", async () => {
    const road = await notarised();
    expect((await fillCorporateTax(road, corporateTaxAfterFounding)).state.status).toBe("ready_to_submit");
    expect(await knownOf(road)).toMatchObject({
      startsOn: "2027-01-01",
      directors: [{ lastName: "Wiśniewski", nationalities: ["PL"], taxId: "86095742719" }],
    });
  });

  it("offers an entry that arrives later, and overwrites no answer", async () => {
    const road = await notarised();
    await fillCorporateTax(road, corporateTaxAfterFounding);
    const offer = () =>
      read(road, async (context) => entryPanel.report(context, await corporateTaxFlow.load(context)));
    expect(await offer()).toBeUndefined();

    await road.mark("register", entry);
    expect((await stateOf(road)).answers.founding.register).toBe("notApplied");
    expect((await offer()).title.en).toContain("HRB 40917");
    await road.run("corporate_tax.update_details", { founding: { register: "entered" } });
    expect((await stateOf(road)).answers.founding).toMatchObject(entry);
    expect(await offer()).toBeUndefined();
  });

  it("leaves the company what the founding gave it, whatever happens to the draft", async () => {
    const road = await notarised();
    await road.mark("register", entry);
    const { revision, ...before } = await road.row();
    await fillCorporateTax(road, corporateTaxAfterFounding);
    expect((await stateOf(road)).answers.founding).not.toHaveProperty("registerNumber");
    expect(await road.row()).toMatchObject(before);

    await road.run("corporate_tax.update_company", { company: { name: null } });
    expect(await road.row()).toMatchObject(before);

    await road.run("corporate_tax.update_company", { company: { street: "Neue Straße 1" } });
    expect(await road.row()).toMatchObject({ street: "Neue Straße 1" });
    expect(verdict(await road.run("corporate_tax.abandon"))).toBe("done");
    expect(await road.row()).toMatchObject(before);
  });
});

describe("for a company that exists already", () => {
  it("starts with nothing, and gives the company its facts", async () => {
    const company = await newCompany(app);
    await fillCorporateTax(company, existingGmbh.slice(0, 1));
    expect((await stateOf(company)).answers).toMatchObject({ company: {}, shareholders: [], directors: [] });

    expect((await fillExistingGmbh(company)).state.status).toBe("ready_to_submit");
    expect(await company.row()).toMatchObject({
      name: "Elbwabe Software GmbH",
      legal_form: "gmbh",
      street: "Schützengasse 12a",
      notarised_on: "2026-12-07",
      register_court: "Amtsgericht Dresden",
      register_number: "HRB 99999",
    });
    expect(await knownOf(company)).toMatchObject({
      seat: "Dresden",
      registeredOn: "2026-12-29",
      directors: [{ firstName: "Łukasz", city: "Dresden" }, { firstName: "Şebnem" }],
    });
  });

  it("takes back only its own facts when it is abandoned", async () => {
    const company = await newCompany(app);
    await company.run("company.update", { postcode: "01097" });
    await fillExistingGmbh(company);
    await company.run("company.update", { name: "Elbwabe Digital GmbH" });
    await company.run("corporate_tax.abandon");
    expect(await company.row()).toMatchObject({
      name: "Elbwabe Digital GmbH",
      postcode: "01097",
      legal_form: null,
      register_number: null,
    });
  });

  it("names a number of the wrong kind and keeps the answer", async () => {
    const company = await newCompany(app);
    await fillExistingGmbh(company);
    const shareholders = [{ id: 1, taxId: "DE136695976" }, { id: 2 }];
    const { problems } = await company.run("corporate_tax.update_people", { shareholders });
    expect(problems).toMatchObject([{ field: "shareholders.1.taxId" }]);
    expect(problems[0].message.de).toContain("USt-IdNr");
    expect((await stateOf(company)).answers.shareholders[0].taxId).toBe("86095742719");
  });

  it("freezes the answers with their sheet on Submit", async () => {
    const company = await newCompany(app);
    await fillExistingGmbh(company);
    const page = await openPage(app.platform, company, "corporate_tax.get_submission_link");
    await page.press();
    const [{ snapshot }] = await company.rows("submissions");
    expect(snapshot.handover.sheet.flatMap(({ rows }) => rows)).toContainEqual(
      expect.objectContaining({ value: "Wisniewski", original: "Wiśniewski" }),
    );
    expect(
      verdict(await company.run("corporate_tax.update_financials", { payroll: { employees: 1 } })),
    ).not.toBe("done");
    expect((await stateOf(company)).state.status).toBe("ready_to_hand_in");
  });
});
