import { expect } from "vitest";
import { overdueBy } from "../invoices/mail-support";
import { openBusiness, threeDays } from "../invoices/support";
import { ledgerScenarios } from "./ledger-scenarios";

/** Makes the company a business with a client, and lets `input` go on from there. */
export const billing = (input: (business) => object | Promise<object>) => ({
  given: async (company, app) => input(await openBusiness(app, company)),
});

const offered = (input: object = {}) =>
  billing(async ({ done }) => ({
    offer: (await done("offer.create", { client: "Acme", lines: [threeDays] })).number,
    ...input,
  }));

export const billingScenarios = {
  ...ledgerScenarios,
  "invoice.create": billing(() => ({ client: "Acme", lines: [threeDays] })),
  "invoice.update": billing(async ({ draft }) => ({
    invoice: await draft({ subject: "Relaunch" }),
    changeLines: [{ position: 1, price: "850,50" }],
    subject: null,
    paymentDays: 30,
  })),
  "invoice.import": {
    ...billing(() => ({
      number: "A-7",
      client: "Acme",
      issuedOn: "2026-06-03",
      gross: 119,
      rate: 19,
      paidOn: "2026-06-15",
    })),
    async compensated(company) {
      expect(await company.rows("invoices")).toEqual([]);
      expect(
        (await company.rows("ledger_entries")).map(({ reverses_id }) => reverses_id !== null).sort(),
      ).toEqual([false, false, true, true]);
    },
  },
  "invoice.delete_draft": billing(async ({ draft }) => ({ invoice: await draft() })),
  "invoice.create_recurring": billing(async ({ draft }) => ({ invoice: await draft(), every: "quarter" })),
  "invoice.stop_recurring": billing(async ({ draft, done }) => {
    await done("invoice.create_recurring", { invoice: await draft() });
    return { client: "Acme" };
  }),
  "invoice.prepare_send": billing(async ({ draft, done }) => ({
    invoice: (await done("invoice.issue", { invoice: await draft() })).id,
  })),
  "invoice.prepare_reminder": billing(async ({ draft, done }) => {
    await done("invoice.issue", { invoice: await draft(overdueBy(10)) });
    return { allDue: true };
  }),
  "offer.prepare_send": billing(async ({ done }) => ({
    offer: (await done("offer.create", { client: "Acme", lines: [threeDays] })).id,
  })),
  "offer.create": billing(() => ({ client: "Acme", lines: [threeDays] })),
  "offer.update": offered({ status: "declined", discount: 5, validUntil: null }),
  "offer.convert": offered({ percent: 30 }),
  "offer.delete": offered(),
  "invoice.update_settings": billing(() => ({ paymentDays: 30, seat: null, baseRate: "1,27" })),
  "tax.update_settings": billing(() => ({
    smallBusiness: true,
    method: "ist",
    tradeTaxRate: 470,
    vatId: null,
  })),
};
