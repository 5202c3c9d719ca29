import { profitOver } from "@prokura/books";
import { calendarYearOf, monthOf } from "@prokura/books/period";
import { closedMonths } from "@prokura/db";
import { newBank } from "../bank/support";

export const freelancer = { details: { legalForm: "freelancer" } };

/** A business, with short ways to book and to read its profit. */
export async function newJournal(app, changes?) {
  const bank = await newBank(app, changes);
  const profitIn = async (period) =>
    (await bank.read((context) => profitOver(context, period))).beforeTaxes / 100;
  return {
    ...bank,
    /** In euros, of a month such as 2025-03, or of a year. */
    profit: (key: string) => profitIn(key.length > 4 ? monthOf(`${key}-01`) : calendarYearOf(key)),
    post: (input) => bank.write("ledger.create_entry", { bookedOn: "2025-03-10", text: "Notiz", ...input }),
    pay: (bookedOn: string, euros: number, category: string, memo?: string) =>
      bank.write("transaction.create", {
        bookedOn,
        amount: -euros,
        account: bank.account.id,
        party: "Empfänger",
        category,
        memo,
      }),
    undo: (revision: number) => bank.write("history.undo", { revision }),
    close: (month: string) =>
      app.platform.db.unsafeOwner
        .insert(closedMonths)
        .values({ companyId: bank.id, month, vatMethod: "soll", revision: 0 }),
  };
}
