import {
  addDays,
  type ChangeLine,
  type Context,
  type Day,
  defineAction,
  field,
  sum,
  type Text,
} from "@prokura/core";
import { invoices } from "@prokura/db";
import { eq, lt, or } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { matchInvoice } from "../../bank/matching/match-document";
import { restoreBooks } from "../../bank/transactions/revert";
import { readPayment } from "../../sentences/one-document";
import { findInvoice } from "../find";
import { askedOn, requireAsShown } from "../issuing/as-shown";
import { rebalance } from "./balance";
import { type Claim, claimOf, loadIssued } from "./claim";
import { type Given, invoiceForm, openAmount } from "./invoice-form";
import { planPayment } from "./plan-payment";
import type { NewPayment } from "./record";
import { asPayable, recordPlanned } from "./recovery";
import { aboutRows, balanceRows, day, inUnits, money, outcomeOf, reportOn } from "./shown";
import { entryWords } from "./words";

const optional = true;
const [paidOnWord, inEurosWord] = [
  { de: "Bezahlt am", en: "Paid on" },
  { de: "In Euro", en: "In euros" },
];

const form = invoiceForm(or(eq(invoices.status, "open"), lt(invoices.open, 0)), {
  amount: openAmount,
  paidOn: field.pastDate({
    label: paidOnWord,
    help: { de: "Leer für heute.", en: "Leave empty for today." },
    optional,
  }),
  cashDiscount: field.yesNo({
    label: { de: "Skonto abgezogen", en: "Cash discount taken" },
    forModel: "Skonto: the shortfall is waived",
    optional,
  }),
  euros: field.money({
    label: inEurosWord,
    help: { de: "Nur bei fremder Währung, vor Gebühren.", en: "Only for a foreign currency, before fees." },
    forModel: "Needed for a foreign currency: what arrived, before fees",
    optional,
  }),
  method: field.choice({
    label: { de: "Zahlungsart", en: "Method" },
    optional,
    options: {
      transfer: { label: { de: "Überweisung oder Karte", en: "Transfer or card" } },
      cash: { label: { de: "Bar", en: "Cash" } },
    },
  }),
  note: field.text({ label: { de: "Notiz", en: "Note" }, optional }),
});

interface Plan {
  claim: Claim;
  planned: NewPayment[];
  paidOn: Day;
}

async function plan(context: Context, given: Given): Promise<Plan> {
  const claim = await claimOf(context, await findInvoice(context, given.invoice));
  const told = form.inCurrency(claim.invoice.currency).read(given);
  const paidOn = told.paidOn ?? (await askedOn(context));
  return { claim, paidOn, planned: planPayment(asPayable(claim), { ...told, paidOn }) };
}

function paymentRows({ paper }: Claim, { kind, amount, euros, paidOn }: NewPayment): ChangeLine[] {
  const row = { label: entryWords({ kind }), after: money(Math.abs(amount), paper.currency) };
  if (kind !== "cashDiscount") {
    return paper.currency === "EUR"
      ? [row]
      : [row, { label: inEurosWord, after: money(Math.abs(euros), "EUR") }];
  }
  const until = paper.cashDiscountDays && addDays(paper.issuedOn, paper.cashDiscountDays);
  if (!until || paidOn <= until) return [row];
  return [
    row,
    { label: { de: "Skontofrist abgelaufen am", en: "Cash discount ran out on" }, after: day(until) },
  ];
}

function rowsFor({ claim, planned, paidOn }: Plan): ChangeLine[] {
  const { invoice } = claim;
  return [
    ...aboutRows(invoice),
    ...planned.toReversed().flatMap((payment) => paymentRows(claim, payment)),
    { label: paidOnWord, after: day(paidOn) },
    ...balanceRows(invoice, invoice.open && invoice.open - sum(planned.map(({ amount }) => amount))),
  ];
}

function consequenceOf({ invoice }: Claim): Text {
  if (invoice.open < 0) {
    return {
      de: "Das hält fest, dass Sie dem Kunden das Geld zurückgezahlt haben. Prokura überweist nichts.",
      en: "This records that you have paid the client back. Prokura transfers nothing.",
    };
  }
  if (invoice.status === "writtenOff") {
    return {
      de: "Die Forderung war ausgebucht. Was jetzt eingeht, zählt wieder als Umsatz; ein Rest bleibt ausgebucht.",
      en: "This debt was written off. What comes in now counts as sales again, and any rest stays written off.",
    };
  }
  return {
    de: "Die Zahlung wird gebucht. Der Kunde erfährt davon nichts.",
    en: "The payment is booked. The client is not told.",
  };
}

export const markPaid = defineAction({
  id: "invoice.mark_paid",
  label: { de: "Zahlung erfassen", en: "Record a payment" },
  summary: {
    de: "Festhalten, dass ein Kunde eine Rechnung ganz oder teilweise bezahlt hat",
    en: "Record that a client has paid an invoice in full or in part",
  },
  instructions:
    "Where `open` is negative, this records the refund to the client. Amounts are never negative.",
  roles: bookkeepers,
  input: form.input,
  fromSentence: readPayment,
  form: form.ask,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: {
    kind: "compensate",
    run: restoreBooks.run,
    outcome: {
      de: "Eine Gegenbuchung hebt die Zahlung auf; beide bleiben in den Büchern. War sie schon aufgehoben, gilt sie wieder.",
      en: "A counter-entry takes the payment back, and both stay in the books. If it had been taken back, it applies again.",
    },
  },

  async preview(context, given) {
    const { claim, planned, paidOn } = await plan(context, given);
    const { invoice } = claim;
    const { read, view } = form.inCurrency(invoice.currency);
    return {
      title:
        invoice.open < 0
          ? { de: "Erstattung erfassen", en: "Record the refund" }
          : { de: "Zahlung erfassen", en: "Record the payment" },
      rows: rowsFor({ claim, planned, paidOn }),
      consequence: consequenceOf(claim),
      fields: view({ ...read(given), paidOn }).filter(
        ({ path }) => path !== "euros" || invoice.currency !== "EUR",
      ),
    };
  },

  async run(context, given) {
    const { claim, planned, paidOn } = await plan(context, given);
    await requireAsShown(context, claim.invoice.id, rowsFor({ claim, planned, paidOn }));
    await recordPlanned(context, claim, planned, paidOn);
    const recorded = planned.map(({ kind, amount }) => ({ kind, amount: Math.abs(amount) / 100 }));
    await rebalance(context, claim.invoice);
    await matchInvoice(context, claim.invoice);
    return { ...outcomeOf(context, await loadIssued(context, claim.invoice.id)), paidOn, recorded };
  },

  report: ({ recorded, paidOn, ...outcome }) =>
    reportOn(
      recorded.some(({ kind }) => kind === "refund")
        ? { de: "Erstattung erfasst", en: "Refund recorded" }
        : { de: "Zahlung erfasst", en: "Payment recorded" },
      outcome,
      recorded.map(({ kind, amount }) => ({
        label: entryWords({ kind }),
        detail: day(paidOn),
        value: inUnits(amount, outcome),
      })),
    ),
});
