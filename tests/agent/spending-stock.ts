import { openBank } from "../bank/support";
import { openBusiness } from "../invoices/support";

const [transaction, receipt, bill, vendor] = ["U-1", "B-1", "ER-1", "Kranich"];

/** What a person would enter into each form, by its paths. */
export const enteredForSpending = {
  "transaction.get": { transaction },
  "transaction.update": { transaction, note: "Für die Messe" },
  "transaction.categorize": { transaction, category: "software" },
  "transaction.split": { transaction, parts: "60 Bürobedarf; Rest Software" },
  "transaction.verify": { transaction },
  "transaction.link_invoice": { transaction, documents: bill },
  "transaction.delete": { transaction },
  "rule.delete": { rule: "1" },
  "receipt.get": { receipt },
  "receipt.update": { receipt, note: "Für die Messe" },
  "receipt.link_transaction": { receipt, transaction },
  "receipt.delete": { receipt },
  "bill.get": { bill },
  "bill.create": { vendor, amount: "59,50" },
  "bill.update": { bill, note: "Für die Messe" },
  "bill.mark_paid": { bill },
  "bill.delete": { bill },
  "bill.prepare_payment": {},
  "vendor.get": { vendor },
  "vendor.update": { vendor, city: "Kiel" },
  "vendor.delete": { vendor },
};

/** A business with one record of each kind, none of which fits another well enough to be matched unasked. */
export async function stockSpending(app, company) {
  const business = await openBusiness(app, company);
  const { put, putReceipt } = await openBank(app, business);
  await business.done("vendor.create", { name: "Kranich Papier KG" });
  await business.done("bill.create", { vendor: "Elbtal AG", amount: 238, iban: "DE75512108001245126199" });
  await business.done("rule.create", { party: "Zwirbel", category: "software" });
  await put({
    party: "Kartenzahlung",
    status: "checked",
    parts: [{ amount: -11900, category: "office", vat: "vat19" }],
  });
  await putReceipt({ gross: 5950, rates: [] });
}
