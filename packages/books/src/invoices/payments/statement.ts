import { type Cents, type Context, type Day, sum, type Text } from "@prokura/core";
import { type Invoice, type InvoiceEntryKind, type Payment, payments } from "@prokura/db";
import { eq } from "drizzle-orm";
import { type Entry, owedBy } from "../../ledger/journal";
import { claimOf, isIssued } from "./claim";
import { entryWords } from "./words";

/** Amounts are in the invoice's currency. */
export interface StatementLine {
  day: Day;
  kind: Exclude<InvoiceEntryKind, "clearing">;
  label: Text;
  /** By how much it raised what is open: a payment is negative. */
  amount: Cents;
  /** After this line. */
  open: Cents;
  /** The invoice, credit or cancellation that this line is. */
  document?: { id: string; number: string };
  payment?: Pick<Payment, "euros" | "method" | "note">;
  /** The change in the history that made it, for Undo. */
  revision: number;
}

/** By day. It leaves out what was recorded by mistake and undone, which the history shows. */
export type Statement = StatementLine[];

/** Empty for a draft. A credit or a cancellation has that of the invoice which it corrects. */
export async function statementOf(context: Context, invoice: Invoice): Promise<Statement> {
  if (!isIssued(invoice)) return [];
  const claim = await claimOf(context, invoice);
  const recorded = await context.tx.select().from(payments).where(eq(payments.invoiceId, claim.invoice.id));
  const entries = withoutMistakes(claim.entries).sort((one, other) =>
    one.bookedOn.localeCompare(other.bookedOn),
  );
  let open = 0;
  return entries.flatMap(({ kind, bookedOn: day, revision, voucher, postings, ...entry }) => {
    if (kind === "clearing") return [];
    const amount = owedBy(postings).original;
    open += amount;
    const paid = recorded.find(({ id }) => id === entry.paymentId);
    const about = paid
      ? { payment: { euros: paid.euros, method: paid.method, note: paid.note } }
      : { document: { id: entry.correctionId ?? claim.invoice.id, number: voucher } };
    return { day, kind, label: entryWords({ ...paid, kind }), amount, open, revision, ...about };
  });
}

/** At the end of that day. */
export function openOn(statement: Statement, day: Day): Cents {
  return sum(statement.filter((line) => line.day <= day).map(({ amount }) => amount));
}

function withoutMistakes(entries: Entry[]): Entry[] {
  const days = new Map(entries.map(({ id, bookedOn }) => [id, bookedOn]));
  const mistakes = entries.flatMap(({ id, paymentId, reversesId, bookedOn }) =>
    paymentId && reversesId && days.get(reversesId) === bookedOn ? [id, reversesId] : [],
  );
  return entries.filter(({ id }) => !mistakes.includes(id));
}
