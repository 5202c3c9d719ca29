import { openBusiness } from "../invoices/support";
import { openBank } from "./support";

/** Gives the company a bank account with U-1, and lets `input` go on from there. */
const banking = (input: (books) => object | Promise<object>, row: object = {}) => ({
  async given(company, app) {
    const books = { ...(await openBusiness(app, company)), ...(await openBank(app, company)) };
    await books.put({ party: "", ...row });
    return input(books);
  },
});

const transaction = "U-1";
const guessed = { status: "suggested", parts: [{ amount: -11900, category: "office", vat: "vat19" }] };

export const transactionScenarios = {
  "transaction.create": banking(() => ({ amount: "12,50", direction: "out", category: "postage" })),
  "transaction.update": banking(() => ({ transaction, amount: 120, note: "Messe" })),
  "transaction.categorize": banking(() => ({ transaction, category: "software" })),
  "transaction.split": banking(() => ({ transaction, parts: "70 % Telefon; Rest privat" })),
  "transaction.verify": banking(() => ({ transaction }), guessed),
  "transaction.delete": banking(() => ({ transaction })),
  "transaction.link_invoice": banking(
    async ({ done }) => {
      await done("bill.create", { vendor: "Quendel", amount: 119 });
      return { transaction, documents: "ER-1" };
    },
    { amount: -10000 },
  ),
  "receipt.link_transaction": banking(
    async ({ putReceipt }) => ({ transaction, receipt: (await putReceipt()).id }),
    guessed,
  ),
};
