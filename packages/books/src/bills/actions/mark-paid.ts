import {
  type ChangeLine,
  type Context,
  defineAction,
  field,
  formatDay,
  plainForm,
  type Text,
  verbatim,
} from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { matchBill } from "../../bank/matching";
import { coverPrivately } from "../../bank/outlays/pay-bill";
import { type PlannedAccount, payerFields, privateAccountOf } from "../../bank/outlays/payer";
import { restoreBooks } from "../../bank/transactions/revert";
import { askedOn, requireAsShown } from "../../invoices/issuing/as-shown";
import { readBillPayment } from "../../sentences/bills";
import { asBooked } from "../confirm";
import { billField, billRef, findBill, isUnpaid } from "../find";
import { amountIn, type Given } from "../form";
import { type PlannedPayment, planPayments, type Told } from "../payments/plan";
import { recordBillPayment } from "../payments/record";
import { billLine, billReport, shownBill } from "../shown";
import { type ViewedBill, viewBill } from "../view";
import { billLabels, moneyWords } from "../words";

type Input = Given & { bill: string };

const optional = true;

const formIn = (currency: string) =>
  plainForm({
    amount: amountIn(currency, {
      label: billLabels.amount,
      help: { de: "Leer für alles, was offen ist.", en: "Leave empty for all that is open." },
      forModel: "In the bill's currency, never negative; all that is open if left out",
      optional,
    }),
    paidOn: field.pastDate({
      label: billLabels.paidOn,
      help: { de: "Leer für heute.", en: "Leave empty for today." },
      optional,
    }),
    euros: field.money({
      label: billLabels.euros,
      help: {
        de: "Nur bei fremder Währung, ohne Gebühren.",
        en: "Only for a foreign currency, without fees.",
      },
      forModel: "Needed for a foreign currency: what was debited",
      optional,
    }),
    cashDiscount: field.yesNo({ label: { de: "Skonto abgezogen", en: "Cash discount taken" }, optional }),
    method: field.choice({
      label: { de: "Zahlungsart", en: "Method" },
      optional,
      options: {
        transfer: { label: { de: "Über ein Konto", en: "Through an account" } },
        cash: { label: { de: "Bar", en: "Cash" } },
      },
    }),
    ...payerFields,
  });

interface Plan {
  bill: ViewedBill;
  told: Told;
  planned: PlannedPayment[];
  /** Of whoever paid privately. */
  payer?: PlannedAccount;
  rows: ChangeLine[];
}

async function plan(context: Context, given: Input): Promise<Plan> {
  const bill = await viewBill(context, await findBill(context, given.bill));
  const read = formIn(bill.currency).read(given);
  const told = { ...read, paidOn: read.paidOn ?? (await askedOn(context)) };
  const payer = told.paidPrivately || told.paidBy ? await privateAccountOf(context, told.paidBy) : undefined;
  const planned = await planPayments(
    context,
    bill,
    payer ? { ...told, method: "transfer", isPrivate: true } : told,
  );
  if (bill.status === "draft") await asBooked(context, bill.parts);
  const rows = [
    ...planned.flatMap((payment) => rowsOf(payment, bill.vendor.name)),
    { label: billLabels.paidOn, after: verbatim(formatDay(told.paidOn)) },
    ...(payer?.holder ? [{ label: payerFields.paidBy.label, after: verbatim(payer.holder) }] : []),
  ];
  return { bill, told, planned, payer, rows };
}

function rowsOf(
  { bill, amount, euros, paidOn, cashDiscount = 0 }: PlannedPayment,
  vendor: string,
): ChangeLine[] {
  const { currency, open, cashDiscountUntil: until } = bill;
  const money = (cents: number): Text => moneyWords(cents, currency);
  const ranOut = { de: "Skontofrist abgelaufen am", en: "Cash discount ran out on" };
  return [
    billLine(bill, vendor),
    { label: billLabels.amount, after: money(amount) },
    ...(currency === "EUR" ? [] : [{ label: billLabels.euros, after: moneyWords(euros) }]),
    ...(cashDiscount ? [{ label: billLabels.cashDiscount, after: money(cashDiscount) }] : []),
    ...(cashDiscount && until && until < paidOn
      ? [{ label: ranOut, after: verbatim(formatDay(until)) }]
      : []),
    { label: billLabels.open, before: money(open), after: money(open - amount - cashDiscount) },
  ];
}

export const markBillPaid = defineAction({
  id: "bill.mark_paid",
  label: { de: "Eingangsrechnung als bezahlt erfassen", en: "Record a bill as paid" },
  summary: {
    de: "Vermerken, dass eine Eingangsrechnung schon bezahlt wurde",
    en: "Record that a supplier's bill has already been paid",
  },
  instructions: "Only if the user says that it has been paid. For a credit note it records the refund.",
  collidesWith: {
    "invoice.mark_paid": {
      de: "Hat ein Kunde Ihre Rechnung bezahlt, oder haben Sie die eines Lieferanten bezahlt?",
      en: "Has a client paid your invoice, or have you paid a supplier's bill?",
    },
    "bill.prepare_payment": {
      de: "Ist die Rechnung schon bezahlt, oder soll ich die Überweisung vorbereiten?",
      en: "Has the bill been paid already, or shall I prepare the transfer?",
    },
  },
  roles: bookkeepers,
  input: z.strictObject({ bill: billRef, ...(formIn("EUR").input as z.ZodObject).shape }) as z.ZodType<Input>,
  fromSentence: readBillPayment,
  form: async (context) => [await billField(context, isUnpaid), ...formIn("EUR").view({})],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const { bill, told, payer, rows } = await plan(context, given);
    return {
      title:
        bill.open < 0
          ? { de: "Erstattung erfassen", en: "Record the refund" }
          : { de: "Zahlung erfassen", en: "Record the payment" },
      rows,
      consequence: payer
        ? {
            de: "Das wird als privat bezahlt gebucht; Prokura überweist nichts. Die Erstattung zählt nicht noch einmal als Ausgabe.",
            en: "This is booked as paid privately; Prokura transfers nothing. Paying it back does not count as an expense again.",
          }
        : {
            de: "Das wird gebucht; Prokura überweist nichts. Steht es später auf dem Kontoauszug, wird der Umsatz dieser Zahlung zugeordnet.",
            en: "This is booked; Prokura transfers nothing. Once it is on the statement, the transaction is matched to this payment.",
          },
      fields: formIn(bill.currency)
        .view({ ...told })
        .filter(({ path }) => path !== "euros" || bill.currency !== "EUR"),
    };
  },

  async run(context, given) {
    const { bill, planned, payer, rows } = await plan(context, given);
    await requireAsShown(context, bill.id, rows);
    for (const payment of planned) {
      const recorded = await recordBillPayment(context, payment.bill, payment);
      if (payer) await coverPrivately(context, payer, bill, recorded);
    }
    await matchBill(context, bill, { wasDraft: bill.status === "draft" });
    return shownBill(context, bill.id);
  },
  report: billReport,
});
