import { anyRole, dayOf, inputSchemaOf, localize, readHistory, reading } from "@prokura/core";
import { decide } from "@prokura/signoff";
import { beforeAll, describe, expect, it } from "vitest";
import { newCompany, useApp, verdict } from "../runner/support";
import { acme, type Business, newBusiness, threeDays } from "./support";

const app = useApp();
const codes = (gaps) => gaps.map(({ code }) => code);
let business: Business;
beforeAll(async () => {
  business = await newBusiness(app);
});

const rowOf = async (id, of = business) => (await of.rows("invoices")).find((row) => row.id === id);
const issued = async (input = {}, of = business) => {
  const id = await of.draft(input);
  await of.done("invoice.issue", { invoice: id });
  return rowOf(id, of);
};
const latestInWords = async ({ owner }) => {
  const [entry] = await reading(app.platform, { actor: owner, roles: anyRole }, (context) =>
    readHistory(context, { limit: 1 }),
  );
  return localize(entry.records, "en");
};

describe("a draft", () => {
  it("is made by the agent without a card, and says that its date of supply is assumed", async () => {
    const { data, report } = await business.runAs(business.agent, "invoice.create", {
      client: "acme",
      lines: [threeDays],
    });
    expect(data).toMatchObject({
      client: "Acme GmbH",
      net: 2400,
      tax: 456,
      gross: 2856,
      readyToIssue: true,
      missing: [],
    });
    expect([codes(data.warnings), data.suppliedFrom]).toEqual([
      ["supplyAssumed"],
      `${dayOf(new Date()).slice(0, 7)}-01`,
    ]);
    expect(report.remarks).toEqual([data.warnings[0].message]);
    const row = await rowOf(data.id);
    expect([row.status, row.number, Number(row.gross)]).toEqual(["draft", null, 2856_00]);
    expect(row.terms).toEqual({ lines: [{ ...threeDays, price: 800_00, rate: 19 }] });

    await business.runAs(business.agent, "invoice.issue", { invoice: data.id });
    expect((await business.rows("proposals")).at(-1).card.rows.map(({ after }) => after)).toContainEqual(
      data.warnings[0].message,
    );
  });

  it("names what is missing and where, and is ready once that is mended", async () => {
    const { id: client } = await business.addClient({ name: "Nordlicht KG" });
    const draft = await business.done("invoice.create", { client, quantity: "3 Tage", price: "800" });
    expect(draft.missing).toMatchObject([
      {
        code: "buyerAddress",
        at: "client",
        field: "street",
        url: expect.stringContaining(`/clients/${client}`),
      },
      { code: "lineDescription", at: "terms", field: "lines.0.description", url: draft.url },
    ]);
    await business.done("client.update", { client, street: "Kai 1", postcode: "24103", city: "Kiel" });
    const mended = await business.done("invoice.update", {
      invoice: draft.id,
      changeLines: [{ position: 1, description: "Workshop" }],
    });
    expect(mended).toMatchObject({ readyToIssue: true, gross: 2856 });
  });

  it("follows its client's country, and keeps its amount in euros", async () => {
    const invoice = await business.draft();
    await business.addClient({ ...acme, name: "Harbor Inc.", country: "US" });
    const moved = await business.done("invoice.update", { invoice, client: "Harbor", currency: "USD" });
    expect([moved.treatment, moved.gross, codes(moved.missing)]).toEqual([
      "nonEuService",
      2400,
      ["exchangeRate"],
    ]);
    await business.done("invoice.update", { invoice, exchangeRate: "1,2" });
    const { currency, gross, gross_euros } = await rowOf(invoice);
    expect([currency, Number(gross), Number(gross_euros)]).toEqual(["USD", 2400_00, 2000_00]);
  });

  it("loses nothing to a malformed value, and is not made for an uncertain client", async () => {
    const invoice = await business.draft();
    const before = await business.rows("invoices");
    const { problems } = await business.run("invoice.update", {
      invoice,
      subject: "Neu",
      lines: [threeDays, { ...threeDays, price: "viel" }],
    });
    expect(problems).toMatchObject([{ field: "lines.1.price" }]);
    for (const city of ["Bonn", "Jena"]) await business.addClient({ name: "Zeller AG", city });
    expect((await business.run("invoice.create", { client: "Zeller" })).problems[0].choices).toHaveLength(2);
    expect(verdict(await business.run("invoice.create", { lines: [threeDays] }))).toBe("clientNeeded");
    expect(await business.rows("invoices")).toEqual(before);
  });

  it("has its changes in the history in words", async () => {
    const invoice = await business.draft();
    await business.done("invoice.update", { invoice, price: 850, paymentDays: 30 });
    const [{ title, lines }] = await latestInWords(business);
    expect(title).toBe("Invoice (draft) to Acme GmbH");
    expect(lines).toEqual(
      expect.arrayContaining([
        {
          label: "Line 1",
          before: "Beratung, 3 days × 800,00\u00a0€",
          after: "Beratung, 3 days × 850,00\u00a0€",
        },
        { label: "Days to pay", after: "30" },
      ]),
    );
  });

  it("gives its lines a page at a time", async () => {
    const invoice = await business.draft({
      lines: Array(200).fill({ ...threeDays, description: "x".repeat(1000) }),
    });
    const page = await business.done("invoice.get", { invoice, fromLine: 191 });
    expect([page.lineCount, page.lines.length, page.lines[0].position, page.net]).toEqual([
      200, 10, 191, 480_000,
    ]);
    expect(JSON.stringify(await business.done("invoice.get", { invoice })).length).toBeLessThan(8000);
  });

  it("is read by an advisor without controls, and by no other company", async () => {
    const [invoice, advisor] = [await business.draft(), await business.join("advisor")];
    expect((await business.runAs(advisor, "invoice.get", { invoice })).report.buttons).toEqual([]);
    expect(verdict(await business.runAs(advisor, "invoice.update", { invoice, subject: "x" }))).toBe(
      "forbidden",
    );
    const other = await newBusiness(app);
    expect(verdict(await other.run("invoice.get", { invoice }))).toBe("notFound");
    expect(verdict(await other.run("invoice.create", { copyOf: invoice }))).toBe("notFound");
  });

  it("is not deleted by a card that showed it before it changed", async () => {
    const invoice = await business.draft();
    const { proposalId } = await business.runAs(business.agent, "invoice.delete_draft", { invoice });
    await business.done("invoice.update", { invoice, price: 900 });
    await decide(app.platform, business.owner, { proposalId, decision: "approve" });
    expect(await rowOf(invoice)).toBeDefined();
  });
});

describe("an issued invoice", () => {
  it("is not changed or deleted, nor by undoing an earlier edit", async () => {
    const invoice = await business.draft();
    const { revision } = await business.run("invoice.update", { invoice, subject: "Relaunch" });
    await business.done("invoice.issue", { invoice });
    const before = await rowOf(invoice);
    for (const action of ["invoice.update", "invoice.delete_draft"]) {
      expect(verdict(await business.run(action, { invoice }))).toBe("alreadyIssued");
    }
    for (const earlier of [revision, revision - 1]) {
      expect((await business.run("history.undo", { revision: earlier })).outcome).toBe("refused");
    }
    expect(await rowOf(invoice)).toEqual(before);
  });

  it("is found by its number as people type it, with its payments and corrections", async () => {
    const { id, number, sequence } = await issued();
    await business.done("invoice.mark_paid", { invoice: id, amount: 1000 });
    await business.done("invoice.cancel", { invoice: id });
    for (const invoice of [number.toLowerCase(), `Nr. ${number}`, sequence]) {
      expect(await business.done("invoice.get", { invoice })).toMatchObject({
        id,
        status: "cancelled",
        open: -1000,
        sentOn: null,
        payments: [{ amount: 1000 }],
        related: [{ relation: "correctedBy", kind: "cancellation", gross: -2856 }],
      });
    }
    expect(verdict(await business.run("invoice.get", { invoice: "RE-1999-1" }))).toBe("unknownInvoice");
  });

  it("is copied without its dates, unless the copy replaces it", async () => {
    const { id, number, terms } = await issued({ suppliedFrom: "2026-11", subject: "Wartung" });
    const copy = async () => rowOf((await business.done("invoice.create", { copyOf: number })).id);
    expect(await copy()).toEqual(
      expect.objectContaining({ terms: { lines: terms.lines, subject: "Wartung" }, replaces_id: null }),
    );
    await business.done("invoice.cancel", { invoice: id });
    expect(await copy()).toMatchObject({ terms, replaces_id: id });
  });

  it("is deducted once if it is a deposit, and warned of until then", async () => {
    const own = await newBusiness(app);
    const deposit = await issued({ kind: "deposit", lines: [{ description: "Abschlag", price: 1000 }] }, own);
    await own.done("invoice.mark_paid", { invoice: deposit.id });
    const draft = await own.done("invoice.get", { invoice: await own.draft() });
    expect(codes(draft.warnings)).toContain("depositsNotDeducted");
    const final = await own.done("invoice.update", { invoice: draft.id, kind: "final" });
    expect(final).toMatchObject({ deposits: [deposit.number], net: 1400, tax: 266, missing: [] });
    await own.done("invoice.issue", { invoice: draft.id });
    const again = await own.run("invoice.create", { client: "Acme", deposits: [deposit.number] });
    expect(again.problems).toMatchObject([{ code: "notDeductible", field: "deposits.0" }]);
  });
});

describe("the settings", () => {
  it("continue a series, but never wind it back", async () => {
    const own = await newBusiness(app);
    await own.done("invoice.update_settings", { nextNumber: "R/0042", paymentDays: "30 Tage" });
    expect((await issued({}, own)).number).toBe("R/0042");
    expect((await own.done("invoice.get_settings")).settings).toMatchObject({
      nextNumber: "R/0043",
      paymentDays: 30,
    });
    expect(verdict(await own.run("invoice.update_settings", { nextNumber: "R/0042" }))).toBe("numberTaken");
    expect(verdict(await own.run("invoice.update_settings", { nextNumber: "=A1" }))).toBe(
      "notAnInvoiceNumber",
    );
  });

  it("take the VAT off the drafts in the list once the company says it is a Kleinunternehmer", async () => {
    const own = await newBusiness(app, { settings: { smallBusiness: null } });
    const invoice = await own.draft();
    await own.done("invoice.update_settings", { smallBusiness: "ja" });
    expect(Number((await rowOf(invoice, own)).gross)).toBe(2400_00);
  });

  it("keep a base rate for each half-year", async () => {
    const save = (baseRate, baseRateFrom) =>
      business.run("invoice.update_settings", { baseRate, baseRateFrom });
    await save("−0,88 %", "1.7.2022");
    await save(1.4, "2027-01-01");
    expect((await latestInWords(business))[0].lines).toEqual([
      { label: "Base rate from 01.01.2027", after: "1,4\u00a0%" },
    ]);
    expect(verdict(await save(1.4, "2027-01-15"))).toBe("notAHalfYear");
    await save(null, "2027-01-01");
    expect((await business.rows("billing_settings"))[0].base_rates).toEqual({ "2022-07-01": -0.88 });
  });

  it("offer what the tax registration was told, and take it only when asked", async () => {
    const company = await newCompany(app);
    await company.run("company.update", { name: "Studio Voigt", legalForm: "freelancer" });
    await company.run("freelancer_tax.create_registration");
    await company.run("freelancer_tax.update_person", { person: { firstName: "Ida", lastName: "Voigt" } });
    await company.run("freelancer_tax.update_vat", { vat: { scheme: "kleinunternehmer" } });
    await company.run("freelancer_tax.update_bank", {
      bank: { account: "own", iban: "DE89370400440532013000" },
    });
    const { data, report } = await company.run("invoice.get_settings");
    expect(data.suggestedSettings).toEqual({
      smallBusiness: true,
      representatives: "Ida Voigt",
      iban: "DE89370400440532013000",
    });
    expect(await company.rows("billing_settings")).toEqual([]);

    const { action, input } = report.buttons[0].command;
    await company.run(action, input);
    expect(await company.rows("billing_settings")).toMatchObject([
      { small_business: true, next_number: null },
    ]);
    expect((await company.run("invoice.get_settings")).data.suggestedSettings).toBeUndefined();
  });
});

it("tells the model the type of every key", () => {
  for (const id of ["invoice.create", "invoice.update"]) {
    const schema = inputSchemaOf(app.platform.catalog.actions.get(id).action);
    expect(Object.entries(schema.properties).filter(([, { type }]) => !type)).toEqual([]);
  }
});
