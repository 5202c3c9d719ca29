import {
  addDays,
  type Context,
  type Day,
  dayOf,
  type FieldView,
  field,
  formatDay,
  pickField,
  plainForm,
  Refusal,
  refuse,
  type Transfer,
} from "@prokura/core";
import { bills } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { findAccount } from "../../bank/accounts/find";
import { findVendor, vendorRef } from "../../vendors/find";
import { billChoices, billRef, findBill } from "../find";
import type { Given } from "../form";
import { awaitsTransfer } from "../list";
import { leftOutWords } from "./cautions";
import { payerOf } from "./payer";
import { planTransfer } from "./plan";
import { bareIban } from "./sepa-file";

/** As many as a person can check on one page. */
const mostBills = 100;
/** People pay about once a week. */
const daysAhead = 7;
const optional = true;

const options = plainForm({
  executeOn: field.date({
    label: { de: "Ausführen am", en: "Execute on" },
    forModel: "Default: today",
    optional,
  }),
  dueBy: field.date({
    label: { de: "Fällig bis", en: "Due by" },
    forModel: "Without bills or vendor. Default: a week from today",
    optional,
  }),
  account: field.text({ label: { de: "Vom Konto", en: "Own account's name or IBAN" }, optional }),
});

const billRefs = z.array(billRef).max(mostBills).nullish();

export type Request = Given & { bills?: string[] | null; without?: string[] | null; vendor?: string };

export const requestInput = z.strictObject({
  bills: billRefs,
  vendor: vendorRef.optional().describe("In place of bills: all that are open from this vendor"),
  without: billRefs.describe("Bills to leave out, or credit notes not to set off"),
  ...(options.input as z.ZodObject).shape,
}) as z.ZodType<Request>;

export async function requestForm(context: Context): Promise<FieldView[]> {
  const label = { de: "Eingangsrechnungen", en: "Bills" };
  const help = {
    de: "Keine: alle, die binnen einer Woche fällig sind.",
    en: "None: all that are due within a week.",
  };
  const picked = pickField("bills", label, await billChoices(context, awaitsTransfer), null);
  return [{ ...picked, control: "choices", optional, help }, ...options.view({}).slice(0, 1)];
}

async function idsOf(context: Context, refs: string[], key: string): Promise<string[]> {
  const ids = new Set<string>();
  for (const ref of refs) ids.add((await findBill(context, ref, key)).id);
  return [...ids].sort();
}

/** A draft is paid only where it is named. A cash discount that would run out makes a bill due. */
async function dueIds(context: Context, { vendor }: Request, dueBy: Day, today: Day): Promise<string[]> {
  const dueOn = sql`coalesce(${bills.dueOn}, ${bills.issuedOn})`;
  const isMeant = vendor
    ? eq(bills.vendorId, (await findVendor(context, vendor)).id)
    : sql`(${dueOn} <= ${dueBy} or ${bills.cashDiscountUntil} between ${today} and ${dueBy})`;
  const rows = await context.tx
    .select({ id: bills.id })
    .from(bills)
    .where(
      and(eq(bills.companyId, context.actor.companyId), eq(bills.status, "open"), awaitsTransfer, isMeant),
    )
    .orderBy(dueOn, bills.number);
  if (rows.length > 0) return rows.map(({ id }) => id);
  const by = vendor
    ? { de: "dieses Lieferanten", en: "of this vendor" }
    : { de: `bis zum ${formatDay(dueBy)}`, en: `due by ${formatDay(dueBy)}` };
  const message = {
    de: `Keine bestätigte Rechnung ${by.de} wartet auf eine Überweisung.`,
    en: `No confirmed bill ${by.en} is waiting for a transfer.`,
  };
  const page = {
    title: { de: "Zu den Eingangsrechnungen", en: "Go to the bills" },
    url: context.url("/bills"),
  };
  refuse("nothingDue", message, { page });
}

async function ownIban(context: Context, ref: string): Promise<string> {
  const { accounts: choices } = await payerOf(context);
  const among = (iban: string | null): string | undefined =>
    choices.find(({ value }) => value === iban)?.value;
  const iban = among(bareIban(ref).toUpperCase()) ?? among((await findAccount(context, ref)).iban);
  if (iban) return iban;
  const message = {
    de: "Überweisen lässt sich nur von einem Bankkonto in Euro, das eine IBAN hat.",
    en: "Transfers can be made only from a bank account in euros that has an IBAN.",
  };
  refuse("accountUnsuited", message, { field: "account", choices });
}

export async function draftsFor(
  context: Context,
  request: Request,
): Promise<{ inputs: Transfer["request"][]; more: number }> {
  const today = dayOf(new Date());
  const { executeOn, account, dueBy = addDays(today, daysAhead) } = options.read(request);
  if (executeOn && executeOn < today) {
    const message = { de: "Wählen Sie heute oder einen späteren Tag.", en: "Choose today or a later day." };
    refuse("dayInPast", message, { field: "executeOn" });
  }
  const ids = request.bills?.length
    ? await idsOf(context, request.bills, "bills")
    : await dueIds(context, request, dueBy, today);
  const input = {
    bills: ids.slice(0, mostBills).sort(),
    without: await idsOf(context, request.without ?? [], "without"),
    account: account && (await ownIban(context, account)),
    executeOn,
  };
  const { payments, leftOut } = (await planTransfer(context, input)).transfer;
  if (payments.length > 0) return { inputs: [input], more: ids.length - input.bills.length };
  throw new Refusal(
    leftOut.map((bill) => ({
      code: "nothingToPay",
      message: leftOutWords(bill),
      page: {
        title: { de: "Zur Eingangsrechnung", en: "Go to the bill" },
        url: context.url(`/bills/${bill.id}`),
      },
    })),
  );
}
