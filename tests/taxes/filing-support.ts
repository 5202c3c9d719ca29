import { viewReturnFiling } from "@prokura/books";
import { monthOf } from "@prokura/books/period";
import { taxSettings } from "@prokura/db";
import { submissionDocument, takeFilingStep } from "@prokura/signoff";
import { expect } from "vitest";
import { newBank } from "../bank/support";
import { today, year } from "../invoices/ledger-support";
import { verdict } from "../runner/support";
import { openPage } from "../signoff/support";
import type { TestApp } from "../support/app";

export const lastYear = year - 1;
export const [march, april] = [`${lastYear}-03`, `${lastYear}-04`];
export const ticket = { handedInOn: today, proof: "ep0023k7x1example" };

/** A business that files monthly, with short ways from its books to a return's receipt. */
export async function newFiler(app: TestApp, platform = app.platform) {
  const books = await newBank(app);
  await app.platform.db.unsafeOwner.insert(taxSettings).values({
    companyId: books.id,
    startsOn: `${lastYear}-01-01`,
    vatTerms: { [lastYear]: { method: "soll", frequency: "monthly" } },
  });

  async function book(category: string, vat: string | undefined, row: object) {
    const { id } = await books.put(row);
    return { id, revision: await books.write("transaction.categorize", { transaction: id, category, vat }) };
  }

  async function open(period = march) {
    const page = await openPage(platform, books, "vat.get_submission_link", { period });
    const file = (kind: string) => submissionDocument(platform, books.owner, page.id, kind);
    return {
      ...page,
      file,
      xml: async () => new TextDecoder("iso-8859-15").decode((await file("vat-return-xml")).bytes),
      state: async () => (await books.rows("filings")).find((row) => row.submission_id === page.id)?.state,
      offered: async () => (await page.view()).filing.steps.map(({ id }) => id.replace("filing.", "")),
      step: async (name: string, values = {}) =>
        verdict(
          await takeFilingStep(platform, books.owner, {
            submissionId: page.id,
            step: `filing.${name}`,
            values,
          }),
        ),
    };
  }

  return {
    ...books,
    open,
    /** Net euros at 19%. */
    sell: (net: number, month = march) =>
      book("sales", "vat19", { amount: net * 119, bookedOn: `${month}-15`, party: "Kunde" }),
    /** Euros to the tax office. */
    pay: (euros: number, memo = "") =>
      book("vatPayments", undefined, {
        amount: -euros * 100,
        bookedOn: `${lastYear}-05-10`,
        party: "Finanzamt",
        memo,
      }),
    async submitted(period = march) {
      const page = await open(period);
      expect([page.preview.missing, await page.press()]).toEqual([[], "submitted"]);
      return page;
    },
    filing: (month = march) => books.read((context) => viewReturnFiling(context, monthOf(`${month}-01`))),
  };
}

/** A report's rows by their English labels. */
export const rowsOf = ({ rows }) =>
  Object.fromEntries(rows.map(({ label, value }) => [label.en, value.en.replace(/\s/g, " ")]));
