import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  changeSources,
  downloadInvoice,
  matchSurely,
  nextNumberOf,
  previewInvoiceImport,
} from "@prokura/books";
import { localize } from "@prokura/core";
import { taxSettings } from "@prokura/db";
import { sharedFile } from "@prokura/testing";
import { afterAll, describe, expect, it } from "vitest";
import { statedInDocument } from "../../packages/books/src/invoices/import/from-document";
import { planImport } from "../../packages/books/src/invoices/import/plan";
import { readEInvoice } from "../../packages/books/src/reading/e-invoices";
import { openExport } from "../datev/support";
import { ago, numbered } from "../invoices/ledger-support";
import { eInvoice, pdf, zip } from "../receipts/files";
import { newDesk } from "../receipts/support";
import { startApp } from "../support/app";

const app = await startApp();
afterAll(() => app.stop());

const csv = (...rows: string[]) => Buffer.from(rows.join("\r\n"));
const ownEInvoice = (values = {}) => eInvoice({ seller: "Elbwabe GmbH", buyer: "Kranich AG", ...values });
const single = { number: "A-7", client: "Acme", issuedOn: "2026-03-03", gross: 119, rate: 19 };

async function newImporter(method = "soll") {
  const desk = await newDesk(app);
  const vatTerms = { 2026: { method, frequency: "monthly" } };
  await app.platform.db.unsafeOwner
    .insert(taxSettings)
    .values({ companyId: desk.id, startsOn: "2026-01-01", vatTerms });
  const preview = async () => localize(await desk.read(previewInvoiceImport), "en");
  return {
    ...desk,
    preview,
    add: (name, bytes) => desk.drop(name, bytes, { place: "invoices" }),
    change: (change) => changeSources(app.platform, desk.owner, change),
    confirm: async () => desk.write("invoice.import", { preview: (await preview()).preview }),
    verdicts: async () =>
      Object.entries((await preview()).rows).flatMap(([kind, { first }]) =>
        first.map(({ number, line, notes }) =>
          `${kind} ${number ?? line} ${notes.join(" ")}`.trim().replace(/\s/g, " "),
        ),
      ),
    invoices: async () =>
      (await desk.rows("invoices", "number")).map(
        ({ number, status, gross, open }) => `${number} ${status} ${gross} ${open}`,
      ),
    async fields(period: string) {
      const { kennzahlen, payable } = await desk.done("vat.get_report", { period });
      return { ...Object.fromEntries(kennzahlen.map(({ kz, amount }) => [kz, amount])), 83: payable };
    },
  };
}

const list = csv(
  "Ausgangsrechnungen 2026",
  "",
  "Rechnungs-Nr.;Datum;Kunde;Netto;MwSt;Brutto;Bezahlt am;Bezahlter Betrag;Status;USt-IdNr.;Bezug",
  "2026-001;03.03.2026;ACME GmbH;1.000,00;190,01;1.190,01;10.04.2026;;bezahlt;;",
  "2026-002;04.03.2026;Verlag Wendt KG;200,00;14,00;214,00;20.03.2026;107,00;teilbezahlt;;",
  "2026-003;05.03.2026;Lumière SARL;500,00;0,00;500,00;;;offen;FR40303265045;",
  "2026-004;06.03.2026;Acme GmbH;100,00;19,00;119,00;09.03.2026;116,62;bezahlt;;",
  "2026-005;07.03.2026;Acme GmbH;300,00;57,00;357,00;;;storniert;;",
  "2026-006;08.04.2026;Acme GmbH;-300,00;-57,00;-357,00;;;;;",
  "2026-007;31.02.2026;Acme GmbH;10,00;1,90;11,90;;;offen;;",
  "Summe;;;1.810,00;224,91;2.034,91;;;;;",
);

describe("a list", () => {
  it("comes in with its own numbers, totals and payments, once, and can be taken back", async () => {
    const books = await newImporter();
    await books.add("liste.csv", list);
    expect(await books.verdicts()).toEqual([
      "unsure 2026-003 Why is there no VAT for clients in other EU countries?",
      "faulty 2026-007 “31.02.2026” under “Datum” in line 10 is not a date.",
      ...["001", "002", "004", "005", "006"].map((end) => `new 2026-${end}`),
      "skipped 11 A row of totals.",
    ]);
    const { sources, preview: stale } = await books.preview();
    await books.change({ sourceId: sources[0].id, answers: { "untaxed.eu": "euService" } });
    expect(await books.tryTo("invoice.import", { preview: stale })).toBe("conflict");
    const revision = await books.confirm();

    expect(await books.invoices()).toEqual([
      "2026-001 paid 119001 0",
      "2026-002 open 21400 10700",
      "2026-003 open 50000 50000",
      "2026-004 paid 11900 0",
      "2026-005 settled 35700 0",
      "2026-006 settled -35700 0",
    ]);
    expect((await books.rows("clients", "number")).map(({ name, country }) => `${name} ${country}`)).toEqual([
      "Acme GmbH DE",
      "Verlag Wendt KG DE",
      "Lumière SARL FR",
    ]);
    expect(await books.balances()).toEqual({
      receivables: 607_00,
      moneyInTransit: 1413_63,
      sales: -1800_00,
      cashDiscounts: 2_00,
      outputVat: -222_63,
    });
    expect(await books.fields("2026-03")).toEqual({ 81: 1398, 86: 200, 21: 500, 83: 279.62 });
    expect(await books.fields("2026-04")).toEqual({ 81: -300, 83: -57 });
    expect(await books.vat("ist_on")).toEqual({ "2026-03": 7_00 + 18_62, "2026-04": 190_01 });
    expect((await books.done("invoice.list", { search: "2026-2" })).invoices).toMatchObject([
      { number: "2026-002" },
    ]);
    expect((await openExport(app, books.owner, { period: "2026" })).documents).toEqual({});

    // The faulty row keeps the file in the preview.
    expect((await books.preview()).rows).toMatchObject({
      known: { count: 6 },
      new: { count: 0 },
      faulty: { count: 1 },
    });

    const undo = await books.write("history.undo", { revision });
    expect(await books.invoices()).toEqual([]);
    expect([await books.balances(), await books.vat("soll_on"), await books.vat("ist_on")]).toEqual([
      {},
      {},
      {},
    ]);
    expect((await books.done("invoice.list")).invoices).toEqual([]);
    expect((await openExport(app, books.owner, { period: "2026" })).batches).not.toEqual([]);
    expect(await books.tryTo("history.undo", { revision: undo })).toBe("alreadyUndone");
    expect(await books.tryTo("client.delete", { client: "Lumière" })).toBe("clientInUse");

    await books.change({ sourceId: sources[0].id, line: 10, values: { issuedOn: "28.02.2026" } });
    await books.confirm();
    expect(await books.invoices()).toHaveLength(7);
    expect((await books.preview()).sources).toEqual([]);
  });

  it("counts a payment once that a statement has, whichever came first", async () => {
    const books = await newImporter();
    await books.done("transaction.create", {
      amount: 119,
      direction: "in",
      account: books.account.id,
      bookedOn: "2026-03-11",
      party: "Acme GmbH",
      memo: "Danke",
      category: "sales",
    });
    const asSale = await books.balances();
    const revision = await books.write("invoice.import", { ...single, paidOn: "2026-03-10" });
    expect(await books.rows("matches")).toMatchObject([{ amount: 119_00, owns_payment: false }]);
    expect(await books.balances()).toEqual({ bank: 119_00, sales: -100_00, outputVat: -19_00 });
    await books.write("history.undo", { revision });
    expect([await books.rows("matches"), await books.balances()]).toEqual([[], asSale]);

    const second = await books.write("invoice.import", {
      ...single,
      number: "2026-0815",
      gross: 238,
      paidOn: "2026-05-10",
    });
    const later = await books.put({
      amount: 238_00,
      bookedOn: "2026-05-11",
      party: "Acme",
      memo: "2026-0815",
    });
    await books.inWrite((context) => matchSurely(context, [later]));
    expect(await books.rows("matches")).toMatchObject([{ transaction_id: later.id }]);
    expect(await books.balances()).toEqual({ bank: 357_00, sales: -300_00, outputVat: -57_00 });
    expect(await books.tryTo("history.undo", { revision: second })).toBe("builtOn");
  });
});

describe("documents", () => {
  it("stay the invoices' files, and a plain PDF waits for a person", async () => {
    const books = await newImporter();
    const [xml, plain] = [
      ownEInvoice({ number: "X-1" }),
      await pdf(
        [
          ...[
            "Elbwabe GmbH - Bischofsweg 32 - 01099 Dresden",
            " ",
            "Reiher Bau GmbH",
            "Uferweg 9",
            "24103 Kiel",
            " ",
          ],
          ...[
            "Rechnung Nr. P-17",
            "Rechnungsdatum: 05.11.2026",
            "Netto 200,00",
            "USt 19% 38,00",
            "Gesamtbetrag 238,00 EUR",
          ],
        ],
        { size: "A4" },
      ),
    ];
    const paid = csv(
      "Nummer;Datum;Kunde;Brutto;Steuersatz;Bezahlt am",
      "X-1;02.11.2026;Kranich;119,00;19;09.11.2026",
    );
    await books.add("alle.zip", zip({ "a.xml": xml, "b.pdf": plain, "c.xml": eInvoice(), "d.csv": paid }));
    expect(await books.verdicts()).toEqual([
      expect.stringMatching(/^unsure P-17 Read from/),
      expect.stringMatching(/^faulty NL-4711 This invoice is addressed to you/),
      "new X-1",
    ]);
    const [unsure] = (await books.preview()).rows.unsure.first;
    expect(unsure).toMatchObject({ client: "Reiher Bau GmbH", issuedOn: "2026-11-05" });
    await books.change({ sourceId: unsure.sourceId, line: 0, values: {} });
    await books.confirm();

    expect(await books.invoices()).toEqual(["P-17 open 23800 23800", "X-1 paid 11900 0"]);
    const [first, second] = await books.rows("invoices", "number");
    expect(second.paper.lines).toMatchObject([{ description: "Server im November", unit: "month" }]);
    const file = await downloadInvoice(app.platform, books.owner, second.id, "zugferd");
    expect([file.fileName, Buffer.from(file.bytes)]).toEqual(["Rechnung-X-1.xml", xml]);
    const { documents } = await openExport(app, books.owner, { period: "2026-11" });
    expect([documents["Rechnung_P-17.pdf"], documents["Rechnung_X-1.xml"]].map(Buffer.from)).toEqual([
      plain,
      xml,
    ]);
    expect((await books.preview()).sources).toMatchObject([{ name: "c.xml" }]);

    await books.done("invoice.credit", { invoice: first.id, percent: 50 });
    expect(await books.balances()).toMatchObject({ receivables: 119_00, outputVat: -38_00 });
    const credit = (await books.rows("invoices")).find(({ kind }) => kind === "credit");
    expect((await downloadInvoice(app.platform, books.owner, credit.id, "zugferd")).contentType).toBe(
      "application/pdf",
    );
  });

  it("of the company's own lead from the chat to the preview, and become no receipt or bill", async () => {
    const books = await newImporter();
    const shown = await books.drop("eigene.xml", ownEInvoice(), { place: "bills" });
    expect(shown.links).toMatchObject([{ url: expect.stringMatching(/\/invoices\/import$/) }]);
    expect([await books.rows("receipts"), await books.rows("bills")]).toEqual([[], []]);
    expect(await books.verdicts()).toEqual(["new NL-4711"]);
  });
});

const samples = sharedFile("books/einvoice");

it.skipIf(!samples)(
  "takes each public e-invoice at its stated total, or names what stands in the way",
  async () => {
    const books = await newImporter();
    const names = readdirSync(samples, { recursive: true }).filter((name) => name.endsWith(".xml"));
    const outcomes = await books.read(async (context) => {
      const all = [];
      for (const name of names) {
        const reading = readEInvoice(readFileSync(join(samples, name)));
        const stated = statedInDocument(reading, { name: reading.seller.name, vatId: null });
        const [{ verdict, document }] = (await planImport(context, [{ ...stated, line: 0 }])).planned;
        if (verdict.kind === "new") expect([name, document.gross]).toEqual([name, reading.gross]);
        all.push(verdict.problems[0]?.code ?? "new");
      }
      return all;
    });
    expect(outcomes.filter((code) => code === "new").length).toBeGreaterThan(names.length / 2);
  },
);

describe("a single invoice", () => {
  it("is refused with the cause", async () => {
    const books = await newImporter();
    await books.write("invoice.import", single);
    await books.done("period.close", { period: "2026-03" });
    const open = { ...single, number: "A-8", issuedOn: "2026-04-02" };
    const refusals = {
      fileNeeded: {},
      alreadyThere: single,
      numberTaken: { ...open, number: "A-7" },
      periodClosed: { ...open, paidOn: "2026-03-30" },
      unanswered: { ...open, rate: 0 },
      vatIdNeeded: { ...open, rate: 0, treatment: "euService" },
      taxDiffers: { ...open, net: 110 },
      moreThanOpen: { ...open, paidOn: "2026-04-03", paid: 120 },
      exchangeRateNeeded: { ...open, currency: "USD" },
      moreThanLeft: { ...open, gross: 238, corrects: "A-7" },
      unknownInvoice: { ...open, corrects: "A-1" },
    };
    for (const [code, input] of Object.entries(refusals))
      expect(await books.tryTo("invoice.import", input)).toBe(code);
    expect(await books.tryTo("invoice.get_document", { invoice: "A-7" })).toBe("noOriginal");

    const revision = await books.write("invoice.import", { ...open, gross: 59.5, corrects: "A-7" });
    expect(await books.invoices()).toEqual(["A-7 open 11900 5950", "A-8 settled -5950 0"]);
    await books.write("history.undo", { revision });
    expect(await books.invoices()).toEqual(["A-7 open 11900 11900"]);
  });

  it("is then paid, reminded of and cancelled like any other, which stands in the way of Undo", async () => {
    const books = await newImporter();
    const revision = await books.write("invoice.import", { ...single, issuedOn: ago(60), dueOn: ago(30) });
    expect(await books.done("invoice.prepare_reminder", { invoice: "A-7" })).toMatchObject({
      readyToSubmit: true,
    });
    expect(await books.done("invoice.prepare_send", { invoice: "A-7" })).toMatchObject({
      readyToSubmit: false,
    });
    const payment = await books.write("invoice.mark_paid", { invoice: "A-7", amount: 19 });
    expect(await books.tryTo("history.undo", { revision })).toBe("builtOn");
    await books.write("history.undo", { revision: payment });
    await books.write("invoice.cancel", { invoice: "A-7" });
    expect(await books.balances()).toEqual({});
    expect(await books.tryTo("history.undo", { revision })).toBe("builtOn");

    await books.write("invoice.import", {
      ...single,
      number: "A-9",
      gross: 1190,
      client: "Ohne Anschrift GmbH",
    });
    expect(await books.tryTo("invoice.cancel", { invoice: "A-9" })).toBe("missing");
  });

  it("lets a series that was begun elsewhere go on, and never moves one that runs here", async () => {
    const books = await newImporter();
    const next = async () => (await books.read(nextNumberOf)).number;
    await books.write("invoice.import", { ...single, number: numbered(5) });
    expect((await books.invoice(await books.issue())).number).toBe(numbered(6));
    await books.write("invoice.import", { ...single, number: numbered(500) });
    expect(await next()).toBe(numbered(7));
    await books.write("invoice.import", { ...single, number: numbered(7) });
    expect(await next()).toBe(numbered(8));
  });
});
