import childProcess from "node:child_process";
import { readXml } from "@prokura/services/xml";
import { getDocumentProxy } from "unpdf";
import { expect, test, vi } from "vitest";
import { cancellationOf } from "../invoices/issuing/correction-paper";
import { renderEInvoice } from "./e-invoice";
import { fileNameOf } from "./file-name";
import { samplePaper, sampleSources } from "./sample-papers";

const ublOf = async (paper) => new TextDecoder().decode(await renderEInvoice(paper, "xrechnung"));
async function ciiOf(paper) {
  const attachments = await (await getDocumentProxy(await renderEInvoice(paper, "zugferd"))).getAttachments();
  return new TextDecoder().decode(attachments["factur-x.xml"].content);
}

test("a name stays the text that it was, in both syntaxes", async () => {
  const name = 'R&D; &amp; <b>"Müller"</b> ]]> 李';
  const paper = samplePaper({}, { client: { ...sampleSources.client, name } });
  const escaped = 'R&amp;D; &amp;amp; &lt;b&gt;"Müller"&lt;/b&gt; ]]&gt; 李';
  expect(await ublOf(paper)).toContain(`<cbc:RegistrationName>${escaped}<`);
  expect(await ciiOf(paper)).toContain(`<ram:Name>${escaped}<`);
});

test("an XRechnung gives the account, the reference, the due date, coded Skonto and VAT in euros", async () => {
  const terms = { cashDiscountDays: 7, cashDiscountPercent: 2, currency: "USD", exchangeRate: 1.25 };
  const xml = await ublOf(samplePaper(terms));
  expect(xml).toContain("\n#SKONTO#TAGE=7#PROZENT=2.00#\n<");
  expect(xml).toContain('<cbc:TaxAmount currencyID="EUR">364.80<');
  expect(readXml(xml).Invoice).toMatchObject({
    DueDate: "2027-01-16",
    Delivery: { ActualDeliveryDate: "2026-12-18" },
    PaymentMeans: { PaymentID: "RE-2027-0042", PayeeFinancialAccount: { ID: "DE02120300000000202051" } },
  });
});

test.each([
  ["cancellation", "Invoice", "384", "-2856.00"],
  ["credit", "CreditNote", "381", "2856.00"],
])("a %s is an %s of type %s that names the original", async (kind, root, code, PayableAmount) => {
  const paper = { ...cancellationOf(samplePaper(), "2027-01-05"), kind, number: "43" };
  expect(readXml(await ublOf(paper))[root]).toMatchObject({
    [`${root}TypeCode`]: code,
    BillingReference: { InvoiceDocumentReference: { ID: "RE-2027-0042", IssueDate: "2027-01-02" } },
    LegalMonetaryTotal: { PayableAmount },
  });
});

test("no program is started, though the library knows how to start LibreOffice", async () => {
  const spawn = vi.spyOn(childProcess, "spawn");
  await Promise.all([ciiOf(samplePaper()), ublOf(samplePaper())]);
  expect(spawn).not.toHaveBeenCalled();
});

test.each([
  ["RE-2027-0042", "Rechnung-RE-2027-0042.pdf"],
  ['../2027/Ü 7"\r\n', "Rechnung-2027-U-7.pdf"],
  [undefined, "Rechnung-Entwurf.pdf"],
])("the number %j gives the file name %s", (number, name) => {
  expect(fileNameOf({ kind: "invoice", language: "de", number })).toBe(name);
});
