import { type Context, dayOf, eachLocale, type Text } from "@prokura/core";
import { type InvoiceFormat, payments } from "@prokura/db";
import { and, eq, inArray, ne, sum } from "drizzle-orm";
import { noOriginal } from "../documents";
import { fontWarnings } from "../documents/font-warnings";
import { findInvoice } from "../invoices/find";
import { clientOf } from "../invoices/paper-of";
import { isIssued } from "../invoices/payments/claim";
import { invoiceTitle } from "../invoices/words";
import { buyerOf, letterheadOf, sellerOf } from "../paper";
import { notIssued } from "../sending/choose-invoices";
import type { Composed } from "../sending/client-mail";
import { enclosedInvoice } from "../sending/enclosed-invoice";
import { sendingsOf } from "../sending/sendings";
import { loadSeller } from "../settings/load";
import { cautionsOn, notOverdue, obstaclesTo } from "./cautions";
import { type Choices, demandOf, type History } from "./demand";
import { publishedBaseRates } from "./law/base-rates";
import { stageWords } from "./stages";
import { claimReports, type Reminder, reminderWords } from "./words";

export type ReminderData = { invoiceId: string; format: InvoiceFormat } & (Reminder | { demand?: undefined });

/** Money only, by day. A credit is left out: what it took off was never owed, and so bears no interest. */
function paymentsOn({ tx }: Context, invoiceId: string): Promise<History["payments"]> {
  const amount = sum(payments.amount).mapWith(Number);
  return tx
    .select({ paidOn: payments.paidOn, amount })
    .from(payments)
    .where(and(eq(payments.invoiceId, invoiceId), inArray(payments.kind, ["payment", "refund"])))
    .groupBy(payments.paidOn)
    .having(ne(amount, 0));
}

export async function composeReminder(
  context: Context,
  id: string,
  choices: Choices & { format?: InvoiceFormat },
): Promise<Composed<ReminderData>> {
  const invoice = await findInvoice(context, id);
  const client = await clientOf(context, invoice);
  const { language } = client;
  const [today, format] = [dayOf(new Date()), choices.format ?? client.format];
  const about = { client, number: invoice.number ?? "", page: `invoices/${id}` };
  const titled = (label: Text): Text =>
    eachLocale((locale) => `${label[locale]}: ${invoiceTitle(invoice, client.name)[locale]}`);
  const { dueOn } = invoice;
  if (!isIssued(invoice) || invoice.status !== "open" || !dueOn || dueOn >= today) {
    return {
      ...about,
      title: titled(stageWords[1]),
      subject: stageWords[1][language],
      paragraphs: [],
      missing: [isIssued(invoice) ? notOverdue(invoice) : notIssued(invoice)],
      warnings: [],
      data: { invoiceId: id, format },
    };
  }

  const { company, settings } = await loadSeller(context);
  const sendings = (await sendingsOf(context, [id])).get(id) ?? [];
  const history = { invoice: { ...invoice, dueOn }, sendings, payments: await paymentsOn(context, id) };
  const demand = demandOf(history, choices, { ...publishedBaseRates, ...settings.baseRates }, today);
  const { number, issuedOn, currency, gross } = invoice;
  const parties = { seller: sellerOf(company, settings), buyer: buyerOf(client), language };
  const reminder = { ...parties, number, issuedOn, dueOn, currency, gross, demand };
  const unprintable = await fontWarnings(letterheadOf(parties));
  const { enclosures, missing } = await enclosedInvoice(context, invoice, format);
  return {
    ...about,
    ...reminderWords(reminder),
    title: titled(stageWords[demand.stage]),
    enclosures,
    reports: claimReports(reminder),
    missing: [...obstaclesTo(demand, history), ...missing.filter(({ code }) => code !== noOriginal.code)],
    warnings: [...cautionsOn(demand, history), ...unprintable.map(({ message }) => message)],
    data: { invoiceId: id, format, ...reminder },
  };
}
