import { isDeepStrictEqual } from "node:util";
import {
  type ChangeLine,
  type Context,
  defineAction,
  field,
  plainForm,
  refuse,
  verbatim,
} from "@prokura/core";
import { bills, type Receipt, type Vendor } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { matchBill } from "../../bank/matching";
import { restoreBooks } from "../../bank/transactions/revert";
import { purposeIn } from "../../categories";
import { ownPurposesOf } from "../../chart/own";
import { requireAsShown } from "../../invoices/issuing/as-shown";
import { noteRow } from "../../note-row";
import { lateBillNotes } from "../../periods/notes";
import { receiptLine, receiptRef } from "../../receipts/find";
import { readBillChange } from "../../sentences/bills";
import { lookUpVendor, vendorRef } from "../../vendors/find";
import { oneLine } from "../../vendors/from-document";
import { addVendor } from "../../vendors/store";
import { asBooked } from "../confirm";
import { requireNoDuplicate } from "../duplicates";
import { billField, billNumber, billRef, findBill } from "../find";
import { billForm, type Given, termsForm } from "../form";
import { findOriginal } from "../original";
import { rebalanceBill } from "../payments/balance";
import { requireFitsPayments } from "../payments/limits";
import { requireNoProviderFees } from "../provider-fees";
import { billLine, billReport, shownBill } from "../shown";
import { type BillValues, setPrepaid } from "../store";
import { requireNoTransfer } from "../transfers/standing";
import { enteredOf, readValues } from "../values";
import { type ViewedBill, viewBill } from "../view";
import { billLabels, billStatusWords } from "../words";

type Input = Given & { bill: string; vendor?: string; receipt?: string };

interface Plan {
  bill: ViewedBill;
  values: BillValues;
  /** A name alone is that of a new one. */
  vendor: Vendor | { id?: undefined; name: string };
  confirms: boolean;
  rows: ChangeLine[];
}

const confirmForm = plainForm({
  confirm: field.yesNo({ label: { de: "Entwurf bestätigen", en: "Confirm the draft" }, optional: true }),
});

/** A transfer that has been prepared rests on these. */
const transferred = ["gross", "currency", "prepaid", "iban"] as const;

async function plan(context: Context, given: Input): Promise<Plan> {
  const bill = await viewBill(context, await findBill(context, given.bill));
  const name = oneLine(given.vendor);
  const vendor = name ? ((await lookUpVendor(context, name)) ?? { name }) : bill.vendor;
  const receipt = given.receipt ? await findOriginal(context, given.receipt, bill.id) : undefined;
  const usual = { seller: bill.vendor, purpose: purposeIn(bill.parts[0] ?? { category: "otherExpenses" }) };
  const read = await readValues(context, given, bill, usual);
  const confirms = bill.status === "draft" && confirmForm.read(given).confirm === true;
  const isBookedAnew = confirms || (bill.status !== "draft" && !isDeepStrictEqual(read.parts, bill.parts));
  const parts = isBookedAnew ? await asBooked(context, read.parts) : read.parts;
  const values = { ...read, parts, receiptId: receipt?.id ?? bill.receiptId };
  const planned = { bill, values, vendor, confirms };
  const vendorId = "number" in vendor ? vendor.id : undefined;
  const isOtherDebt = vendorId !== bill.vendorId || transferred.some((key) => values[key] !== bill[key]);
  if (isOtherDebt && bill.open !== 0) await requireNoTransfer(context, [bill.id]);
  if (isBookedAnew || vendorId !== bill.vendorId) requireNoProviderFees(vendor, parts);
  requireFitsPayments(context, bill, values);
  if (vendorId) await requireNoDuplicate(context, { ...values, id: bill.id, vendorId });
  const late = confirms ? await lateBillNotes(context, values.issuedOn) : [];
  const notes = late.map(noteRow);
  return { ...planned, rows: [billLine(bill, bill.vendor.name), ...changesIn(planned, receipt), ...notes] };
}

/** Whoever confirms a draft sees all of it. */
function changesIn({ bill, values, vendor, confirms }: Omit<Plan, "rows">, receipt?: Receipt): ChangeLine[] {
  const changed = billForm(values.currency).compare(confirms ? {} : enteredOf(bill), enteredOf(values));
  const beyondForm = [
    vendor.id !== bill.vendorId && {
      label: billLabels.vendor,
      before: verbatim(bill.vendor.name),
      after: verbatim(vendor.name),
    },
    receipt &&
      receipt.id !== bill.receiptId && { label: billLabels.receipt, after: verbatim(receiptLine(receipt)) },
    confirms && {
      label: billLabels.status,
      before: billStatusWords.draft,
      after: { de: "Gebucht", en: "Booked" },
    },
  ];
  return [...changed, ...beyondForm.filter((line) => line !== false && line !== undefined)];
}

const consequences = {
  confirms: {
    de: "Die Rechnung wird gebucht. Bezahlt wird nichts.",
    en: "The bill is booked. Nothing is paid.",
  },
  draft: { de: "Die Rechnung bleibt ein Entwurf.", en: "The bill stays a draft." },
  booked: {
    de: "Ändert sich die Buchung, wird sie storniert und neu gebucht.",
    en: "If its entry in the books changes, that is reversed and booked anew.",
  },
};

export const updateBill = defineAction({
  id: "bill.update",
  label: { de: "Eingangsrechnung ändern", en: "Change a bill" },
  summary: {
    de: "Angaben einer erfassten Eingangsrechnung ändern, etwa Betrag, Fälligkeit oder Skonto",
    en: "Change a recorded bill, such as its amount, due date or discount",
  },
  instructions:
    "Send only what changes; null clears a value. `confirm` books a draft; `receipt` attaches its original.",
  roles: bookkeepers,
  input: z.strictObject({
    bill: billRef,
    ...(confirmForm.input as z.ZodObject).shape,
    vendor: vendorRef.optional(),
    receipt: receiptRef.optional(),
    ...(termsForm.input as z.ZodObject).shape,
    ...(billForm().input as z.ZodObject).shape,
  }) as z.ZodType<Input>,
  fromSentence: readBillChange,
  form: async (context) => [
    await billField(context),
    ...billForm("EUR", await ownPurposesOf(context))
      .view({})
      .map((one) => ({ ...one, optional: true, value: null })),
  ],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const { bill, values, confirms, rows } = await plan(context, given);
    const number = billNumber(bill);
    if (rows.length === 1)
      refuse("nothingToChange", {
        de: `Das steht bei ${number} schon so.`,
        en: `${number} already says this.`,
      });
    return {
      title: confirms
        ? { de: `${number} bestätigen`, en: `Confirm ${number}` }
        : { de: `${number} ändern`, en: `Change ${number}` },
      rows,
      consequence: consequences[confirms ? "confirms" : bill.status === "draft" ? "draft" : "booked"],
      fields: billForm(values.currency, await ownPurposesOf(context))
        .view(enteredOf(values))
        .filter(({ path }) => given[path] !== undefined || (confirms && ["category", "vat"].includes(path))),
    };
  },

  async run(context, given) {
    const { bill, values, vendor, confirms, rows } = await plan(context, given);
    await requireAsShown(context, bill.id, rows);
    const { prepaid, ...columns } = values;
    const vendorId = vendor.id ?? (await addVendor(context, vendor)).id;
    await context.tx
      .update(bills)
      .set({ ...columns, vendorId, status: confirms ? "open" : bill.status })
      .where(eq(bills.id, bill.id));
    if (prepaid !== bill.prepaid) await setPrepaid(context, bill.id, values);
    const { status } = await rebalanceBill(context, bill.id);
    if (status !== "draft") await matchBill(context, bill, { isNew: confirms });
    return shownBill(context, bill.id);
  },
  report: billReport,
});
