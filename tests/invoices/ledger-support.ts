import { statementOf } from "@prokura/books";
import { addDays, anyRole, dayOf, reading } from "@prokura/core";
import { invoices } from "@prokura/db";
import { decide } from "@prokura/signoff";
import { eq, sql } from "drizzle-orm";
import { expect } from "vitest";
import { verdict } from "../runner/support";
import { newBusiness } from "./support";

export const today = dayOf(new Date());
export const ago = (days: number) => addDays(today, -days);
export const year = Number(today.slice(0, 4));
export const numbered = (sequence: number) => `RE-${year}-${String(sequence).padStart(4, "0")}`;
export const work = (price: number, rate = 19) => ({
  description: `Arbeit zu ${rate} %`,
  quantity: 1,
  price,
  rate,
});

/** A business, with short ways to bill and to read its ledger. */
export async function newBooks(app, changes?) {
  const business = await newBusiness(app, changes);
  const read = (work) => reading(app.platform, { actor: business.owner, roles: anyRole }, work);
  const row = async (id) =>
    (await app.platform.db.unsafeOwner.select().from(invoices).where(eq(invoices.id, id)))[0];
  const sums = async (key, amount) => {
    const rows = await business.query(
      sql`select ${key} as key, sum(${amount})::int as sum from postings
          where company_id = ${business.id} and ${key} is not null group by 1 having sum(${amount}) <> 0`,
    );
    return Object.fromEntries(rows.map(({ key, sum }) => [key, sum]));
  };
  return {
    ...business,
    read,
    invoice: row,
    issue: async (input?): Promise<string> =>
      (await business.done("invoice.issue", { invoice: await business.draft(input) })).id,
    /** The revision of a write that must succeed. */
    async write(action, input): Promise<number> {
      const result = await business.run(action, input);
      expect(result.problems).toBeUndefined();
      return result.revision;
    },
    tryTo: async (action, input) => verdict(await business.run(action, input)),
    /** Asks as the agent, and returns the press of the card's button. */
    async card(action, input) {
      const { proposalId } = await business.runAs(business.agent, action, input);
      const { card } = (await business.rows("proposals")).find(({ id }) => id === proposalId);
      const approve = async () =>
        (await decide(app.platform, business.owner, { proposalId, decision: "approve" })).status;
      return {
        rows: Object.fromEntries(
          card.rows.map(({ label, after }) => [label.en, after.en.replace(/\s/g, " ")]),
        ),
        approve,
      };
    },
    statement: async (id) => {
      const invoice = await row(id);
      return read((context) => statementOf(context, invoice));
    },
    /** Debits are positive. */
    balances: () => sums(sql`account`, sql`amount`),
    /** VAT owed by month. */
    vat: (view: "soll_on" | "ist_on") =>
      sums(
        sql`to_char(${sql.identifier(view)}, 'YYYY-MM')`,
        sql`case when part = 'tax' then -amount else 0 end`,
      ),
  };
}
