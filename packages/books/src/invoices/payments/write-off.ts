import { type ChangeLine, type Context, defineAction, field, formatDay, refuse } from "@prokura/core";
import { invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { totalOf } from "../../ledger/shares";
import { readWriteOff } from "../../sentences/one-document";
import { findInvoice } from "../find";
import { askedOn, requireAsShown } from "../issuing/as-shown";
import { rebalance } from "./balance";
import { type Claim, claimOf } from "./claim";
import { type Given, invoiceForm, openAmount } from "./invoice-form";
import { refuseAsNothing, refuseAsNothingOpen } from "./plan-payment";
import { type NewPayment, postingsFor, recordPayment, requireWithin } from "./record";
import { revertPayments } from "./revert";
import { aboutRows, balanceRows, day, inUnits, money, outcomeOf, reportOn } from "./shown";
import { entryWords } from "./words";

const lostOnWord = { de: "Uneinbringlich seit", en: "Lost since" };

const form = invoiceForm(eq(invoices.status, "open"), {
  amount: openAmount,
  lostOn: field.pastDate({
    label: lostOnWord,
    help: { de: "Leer für heute.", en: "Leave empty for today." },
    optional: true,
  }),
  reason: field.text({
    label: { de: "Grund", en: "Reason" },
    help: {
      de: "Für Ihre Bücher, etwa „Insolvenz eröffnet“.",
      en: "For your books, such as “insolvency opened”.",
    },
    optional: true,
  }),
});

async function plan(context: Context, given: Given): Promise<[Claim, NewPayment]> {
  const claim = await claimOf(context, await findInvoice(context, given.invoice));
  const { open, kind, number, issuedOn, currency } = claim.invoice;
  if (open <= 0) refuseAsNothingOpen(number);
  if (kind === "deposit") {
    refuse("depositNotLost", {
      de: "Ein unbezahlter Abschlag ist weder Umsatz noch versteuert. Stornieren Sie die Rechnung, oder schreiben Sie den offenen Teil gut.",
      en: "An unpaid deposit is neither income nor taxed. Cancel the invoice, or credit the part that is open.",
    });
  }
  const { amount = open, lostOn = await askedOn(context), reason } = form.inCurrency(currency).read(given);
  if (amount === 0) refuseAsNothing();
  requireWithin(amount, open, currency);
  if (lostOn < issuedOn) {
    const message = {
      de: `Wählen Sie einen Tag ab dem Rechnungsdatum ${formatDay(issuedOn)}.`,
      en: `Choose a day from the invoice's date, ${formatDay(issuedOn)}.`,
    };
    refuse("lostBeforeIssue", message, { field: "lostOn" });
  }
  return [claim, { kind: "writeOff", paidOn: lostOn, amount, euros: 0, note: reason }];
}

function rowsFor(claim: Claim, lost: NewPayment): ChangeLine[] {
  const { invoice } = claim;
  const tax = totalOf(postingsFor(claim, lost).filter(({ account }) => account === "outputVat")).amount;
  return [
    ...aboutRows(invoice),
    { label: entryWords(lost), after: money(lost.amount, invoice.currency) },
    ...(tax ? [{ label: { de: "Darin Umsatzsteuer", en: "VAT included" }, after: money(tax, "EUR") }] : []),
    { label: lostOnWord, after: day(lost.paidOn) },
    ...balanceRows(invoice, invoice.open - lost.amount),
  ];
}

export const writeOff = defineAction({
  id: "invoice.write_off",
  label: { de: "Forderung ausbuchen", en: "Write off an invoice" },
  summary: {
    de: "Eine Rechnung, die der Kunde nicht mehr zahlen wird, ganz oder teilweise als Forderungsausfall ausbuchen",
    en: "Write off all or part of an invoice that the client will not pay, as a bad debt",
  },
  instructions: "Not for a wrong invoice (invoice.cancel) or an agreed reduction (invoice.credit).",
  roles: bookkeepers,
  collidesWith: {
    "invoice.cancel": {
      de: "War die Rechnung falsch, oder ist sie richtig und wird nur nicht mehr bezahlt?",
      en: "Was the invoice wrong, or is it right and just never going to be paid?",
    },
  },
  input: form.input,
  fromSentence: readWriteOff,
  form: form.ask,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: revertPayments({
    de: "Eine Gegenbuchung hebt die Ausbuchung auf; beide bleiben in den Büchern. War sie schon aufgehoben, gilt sie wieder.",
    en: "A counter-entry takes the write-off back, and both stay in the books. If it had been taken back, it applies again.",
  }),

  async preview(context, given) {
    const [claim, lost] = await plan(context, given);
    return {
      title: { de: "Forderung ausbuchen", en: "Write it off" },
      rows: rowsFor(claim, lost),
      consequence: {
        de: "Der Betrag gilt als verloren, und Umsatzsteuer darauf schulden Sie nicht mehr (§ 17 UStG). Ihr Anspruch bleibt bestehen, und der Kunde erfährt davon nichts.",
        en: "The amount counts as lost, and you no longer owe VAT on it (§ 17 UStG). Your claim remains, and the client is not told.",
      },
      fields: form
        .inCurrency(claim.invoice.currency)
        .view({ amount: lost.amount, lostOn: lost.paidOn, reason: lost.note }),
    };
  },

  async run(context, given) {
    const [claim, lost] = await plan(context, given);
    const { invoice } = claim;
    await requireAsShown(context, invoice.id, rowsFor(claim, lost));
    await recordPayment(context, invoice, lost);
    return { ...outcomeOf(context, await rebalance(context, invoice)), writtenOff: lost.amount / 100 };
  },

  report: ({ writtenOff, ...outcome }) =>
    reportOn({ de: "Forderung ausgebucht", en: "Written off" }, outcome, [
      { label: entryWords({ kind: "writeOff" }), value: inUnits(writtenOff, outcome) },
    ]),
});
