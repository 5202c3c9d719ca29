import { type Card, type Context, dayOf, defineAction } from "@prokura/core";
import { invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { lookForPayment } from "../../bank/matching/paid-ahead";
import { book } from "../../ledger/journal";
import { postInvoice } from "../../ledger/rules";
import { noteRow } from "../../note-row";
import { loadLock } from "../../periods/closed";
import { readIssue } from "../../sentences/one-document";
import { findInvoice } from "../find";
import { rebalance } from "../payments/balance";
import { entryOn, type Issued } from "../payments/claim";
import { invoiceForm } from "../payments/invoice-form";
import { day, money, outcomeOf, reportOn, sendButton } from "../payments/shown";
import { requireAsShown } from "./as-shown";
import { frozen, queueFiles } from "./freeze";
import { nextNumberOf } from "./numbers";
import { paperRows } from "./paper-rows";
import { type IssuePlan, planIssue } from "./plan-issue";
import { carryOver, paidAlready } from "./replacement";
import { byCancellation } from "./reverts";
import { taxedOnOf } from "./taxed-on";

const form = invoiceForm(eq(invoices.status, "draft"), {});

function rowsFor({ draft, paper, replaced, warnings }: IssuePlan): Card["rows"] {
  const paid = replaced && paidAlready(replaced, draft, paper);
  const number = replaced?.invoice.number;
  const label = { de: `Schon auf ${number} bezahlt`, en: `Already paid on ${number}` };
  return [
    ...paperRows(paper),
    ...(paid ? [{ label, after: money(paid, paper.currency) }] : []),
    ...warnings.map(({ message }) => noteRow(message)),
  ];
}

async function issue(context: Context, { draft, paper, deposits, replaced }: IssuePlan): Promise<Issued> {
  const postings = postInvoice(paper, deposits, taxedOnOf(await loadLock(context), paper, replaced));
  const columns = await frozen(context, paper, postings);
  await context.tx
    .update(invoices)
    .set({ ...columns, status: "open" })
    .where(eq(invoices.id, draft.id));
  const invoice = { ...draft, ...columns };
  await book(context, { ...entryOn(invoice), kind: draft.kind, bookedOn: paper.issuedOn }, postings);
  if (replaced) await carryOver(context, replaced, invoice, dayOf(new Date()));
  await queueFiles(context, invoice);
  return rebalance(context, invoice);
}

export const issueInvoice = defineAction({
  id: "invoice.issue",
  label: { de: "Rechnung ausstellen", en: "Issue an invoice" },
  summary: {
    de: "Einen Rechnungsentwurf verbindlich ausstellen, sodass er seine Nummer erhält",
    en: "Finalize a draft invoice so that it gets its number and is locked",
  },
  instructions: "Sends nothing. Problems with the code `missing` name what to add first, and where.",
  roles: bookkeepers,
  collidesWith: {
    "invoice.prepare_send": {
      de: "Die Rechnung nur ausstellen oder auch die E-Mail an den Kunden vorbereiten?",
      en: "Just issue the invoice, or also prepare the email to the client?",
    },
  },
  input: form.input,
  fromSentence: readIssue,
  form: form.ask,
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: byCancellation({
    de: "Eine ausgestellte Rechnung lässt sich nicht löschen. Sie wird mit einer Stornorechnung aufgehoben, die eine eigene Nummer erhält. Was schon bezahlt ist, ist dann zu erstatten.",
    en: "An issued invoice cannot be deleted. It is cancelled by a cancellation invoice with a number of its own. Whatever has been paid is then to be refunded.",
  }),

  async preview(context, given) {
    const plan = await planIssue(context, await findInvoice(context, given.invoice));
    const { number } = await nextNumberOf(context, plan.paper.issuedOn);
    return {
      title: { de: "Rechnung ausstellen", en: "Issue the invoice" },
      rows: rowsFor(plan),
      consequence: {
        de: `Die Rechnung erhält die nächste Nummer, derzeit ${number}, und wird gebucht. Danach lässt sie sich nur noch stornieren oder mindern. Verschickt wird sie damit noch nicht.`,
        en: `The invoice gets the next number, at present ${number}, and is booked. After that it can only be cancelled or credited. This does not send it.`,
      },
    };
  },

  async run(context, given) {
    const plan = await planIssue(context, await findInvoice(context, given.invoice));
    await requireAsShown(context, plan.draft.id, rowsFor(plan));
    const issued = await issue(context, plan);
    await lookForPayment(context, issued);
    return outcomeOf(context, issued);
  },

  report: (outcome) => ({
    ...reportOn(
      { de: "Rechnung ausgestellt", en: "Invoice issued" },
      outcome,
      outcome.dueOn ? [{ label: { de: "Fällig am", en: "Due on" }, value: day(outcome.dueOn) }] : [],
    ),
    buttons: [sendButton(outcome.number)],
  }),
});
