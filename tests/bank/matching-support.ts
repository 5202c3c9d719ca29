import { matchSurely } from "@prokura/books";
import { expect } from "vitest";
import { work } from "../invoices/ledger-support";
import { ago, newBank } from "./support";

/** A business with a bank account, and short ways to make what is matched and to see where it stands. */
export async function newMatcher(app, changes?) {
  const bank = await newBank(app, changes);
  const summary = async (table, of) => (await bank.rows(table, "number")).map(of);
  return {
    ...bank,
    /** The number of a new invoice to Acme of ten days ago: 1,190 € unless said. */
    async bill(net = 1000, input = {}): Promise<string> {
      const id = await bank.issue({ lines: [work(net)], issuedOn: ago(10), suppliedFrom: ago(10), ...input });
      return (await bank.invoice(id)).number;
    },
    /** 119 € of office supplies from Quendel, of five days ago, unless said. */
    owe: (input = {}) =>
      bank.write("bill.create", {
        vendor: "Quendel Bedarf GmbH",
        amount: 119,
        category: "office",
        issuedOn: ago(5),
        ...input,
      }),
    /** Money from Acme. */
    income: (amount, row = {}) => bank.put({ party: "ACME GMBH", amount, ...row }),
    link: ({ id }, documents, input = {}) =>
      bank.write("transaction.link_invoice", { transaction: id, documents, ...input }),
    match: (...rows) => bank.inWrite((context) => matchSurely(context, rows)),
    undo: (revision) => bank.write("history.undo", { revision }),
    invoices: () => summary("invoices", ({ status, open }) => `${status} ${open}`),
    bills: () => summary("bills", ({ status, open }) => `${status} ${open}`),
    statuses: () => summary("transactions", ({ status }) => status),
    partsOf: async (row) =>
      (await bank.transaction(row)).parts.map(({ amount, category, vat }) => `${amount} ${category} ${vat}`),
    /** Runs a write, and sees that its undo brings the ledger back, and the undo of that forward again. */
    async undoably(action, input) {
      const before = await bank.balances();
      const revision = await bank.write(action, input);
      const after = await bank.balances();
      const undone = await bank.write("history.undo", { revision });
      expect(await bank.balances()).toEqual(before);
      await bank.write("history.undo", { revision: undone });
      expect(await bank.balances()).toEqual(after);
      return after;
    },
  };
}
