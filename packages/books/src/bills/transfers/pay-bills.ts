import { type Context, defineSubmission, fingerprint, type Text, type Transfer } from "@prokura/core";
import { billTransfers } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { formatMoney } from "../../paper";
import { giroCodeText } from "../../paper/layout/giro-code";
import { readBillsToPay } from "../../sentences/bills";
import { confirmBill } from "../confirm";
import { loadBill } from "../find";
import { rebalanceBill } from "../payments/balance";
import { missingFor, warningsFor } from "./cautions";
import { planTransfer } from "./plan";
import { draftsFor, type Request, requestForm, requestInput } from "./request";
import { bareIban, sepaFile } from "./sepa-file";

function titleOf({ payments: [first, ...others], total }: Transfer): Text {
  const sum = formatMoney(total);
  if (!first) return { de: "Überweisung", en: "Transfer" };
  if (others.length === 0) return { de: `${sum} an ${first.payee}`, en: `${sum} to ${first.payee}` };
  return {
    de: `${others.length + 1} Überweisungen über ${sum}`,
    en: `${others.length + 1} transfers of ${sum} in all`,
  };
}

/** From here on no other transfer takes these bills. None of them is paid by it. */
async function reserveBills(
  context: Context,
  submissionId: string,
  { payments, executeOn }: Transfer,
): Promise<void> {
  const shares = payments.flatMap(({ endToEndId, account: { vendorId, iban }, bills }) =>
    bills.map(({ id: billId, open, cashDiscount }) => ({
      companyId: context.actor.companyId,
      submissionId,
      billId,
      vendorId,
      endToEndId,
      iban: bareIban(iban),
      amount: open - cashDiscount,
      cashDiscount,
      executeOn,
    })),
  );
  await context.tx.insert(billTransfers).values(shares);
  for (const { billId } of shares) {
    const bill = await loadBill(context, billId);
    if (bill.status !== "draft") continue;
    await confirmBill(context, bill);
    await rebalanceBill(context, billId);
  }
}

export const payBills = defineSubmission<Transfer["request"], Transfer, Request>({
  kind: "transfer",
  title: { de: "Überweisung", en: "Transfer" },
  link: {
    id: "bill.prepare_payment",
    label: { de: "Überweisung vorbereiten", en: "Prepare a transfer" },
    summary: {
      de: "Die Überweisung für offene Eingangsrechnungen als SEPA-Datei oder GiroCode zur Freigabe vorbereiten",
      en: "Prepare the transfer for open bills as a SEPA file or GiroCode for a person to release",
    },
    instructions:
      "With no input it takes all that are due. Cash discount and credit notes are deducted for you. It pays nothing: on the page the user checks each IBAN, which only they can, and gets a file for their bank. Pass on `notes`.",
    roles: bookkeepers,
    fromSentence: readBillsToPay,
    form: requestForm,
  },
  input: z.strictObject({
    bills: z.array(z.guid()),
    without: z.array(z.guid()),
    account: z.string().optional(),
    executeOn: z.iso.date().optional(),
  }),
  request: { input: requestInput, drafts: draftsFor },
  asksPassword: true,
  retention: { years: 8, basis: "§ 147 AO" },
  documents: [sepaFile],
  bank: {
    codeOf: ({ payee, account, memo, amount }) =>
      giroCodeText({ name: payee, iban: bareIban(account.iban) }, amount, memo),
  },
  words: {
    declaration: {
      de: "Ich habe Empfänger, IBANs und Beträge geprüft und will diese Zahlungen leisten.",
      en: "I have checked the payees, IBANs and sums, and want to make these payments.",
    },
    button: { de: "Überweisung für die Bank erstellen", en: "Create the transfer for the bank" },
    nextSteps: [
      {
        de: "Laden Sie die SEPA-Datei in Ihrem Online-Banking hoch, oder scannen Sie jeden GiroCode mit Ihrer Banking-App. Tun Sie nur eines von beiden.",
        en: "Upload the SEPA file in your online banking, or scan each GiroCode with your banking app. Do only one of the two.",
      },
      {
        de: "Geben Sie die Zahlungen bei Ihrer Bank frei. Meldet sie, dass Name und IBAN nicht zusammenpassen, fragen Sie erst beim Lieferanten nach.",
        en: "Approve the payments at your bank. If it says that a name and its IBAN do not match, ask the vendor first.",
      },
      {
        de: "Als bezahlt gilt eine Rechnung, sobald Sie den Kontoauszug importieren oder die Zahlung selbst erfassen.",
        en: "A bill counts as paid once you import the statement or record the payment yourself.",
      },
    ],
  },

  async snapshot(context, request) {
    const { transfer, paid } = await planTransfer(context, request);
    return {
      subject: fingerprint(request.bills),
      closed: false,
      title: titleOf(transfer),
      transfer,
      sections: [],
      reports: [],
      warnings: await warningsFor(context, transfer, paid),
      missing: await missingFor(context, transfer, paid),
      data: transfer,
    };
  },
  onSubmit: (context, { id, data }) => reserveBills(context, id, data),
});
