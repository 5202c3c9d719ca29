import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { takeBusinessShare } from "./business-share";
import { takeDay, takePeriod } from "./grammar/days";
import { currencyIn, takeAmount } from "./grammar/figures";
import { phrase, Scan, trimmed } from "./grammar/scan";
import { takeCashDiscount, takePaymentDays } from "./grammar/terms";
import { invoiceViews } from "./lists";
import { takePayment } from "./one-document";
import { takePayer } from "./payer";
import { namedVendor, takeIban } from "./vendors";

type Input = Reading["input"];

const patterns = {
  ours: phrase(String.raw`(ER[ -]?\d{1,9})`),
  theirs: phrase(
    String.raw`(?:~nummer|nr\.?|number|no\.|~rechnung|bill|invoice):? #?([\w/-]*\d[\w/-]*)(?![.,]\d|\.? ?(?:€|eur|\$|%))`,
  ),
  from: phrase(
    String.raw`(?:von|vom|from) ([^\d,;:€$]+?)(?= (?:über|ist|für|ein|erfassen|eintragen|bekommen|erhalten|for|of|over|is|due|fällig|mit|with)(?: |$|,)| ?[\d,;:€$]|\.?$)`,
  ),
  due: phrase("fällig~|due|zahlbar|payable|zahlungsziel|aufschub"),
  toPay: phrase("(?:be)?zahlen|to (?:be )?pa(?:y|id)|fällig~|due"),
  credit: phrase("gutschrift|credit note"),
  net: phrase("netto|net|zzgl|plus (?:vat|mwst|ust)"),
  confirm: phrase("bestätig~|confirm"),
  all: phrase("alle[ns]?|all|every~|offenen|fälligen|zahllauf|open bills"),
};

/** Its number here, the vendor's for it, or the vendor. Nothing is the open one. */
async function takeBill(context: Context, scan: Scan): Promise<string | undefined> {
  return scan.take(patterns.ours) ?? scan.take(patterns.theirs) ?? namedVendor(context, scan);
}

function takeTerms(scan: Scan): Input {
  const today = dayOf(new Date());
  const terms = {
    businessShare: takeBusinessShare(scan),
    iban: takeIban(scan),
    ...takeCashDiscount(scan),
    paymentDays: takePaymentDays(scan),
  };
  const dueAt = patterns.due.exec(scan.rest)?.index;
  if (dueAt === undefined) return terms;
  const tail = new Scan(scan.rest.slice(dueAt));
  const dueOn = takeDay(tail, today, true);
  scan.rest = `${scan.rest.slice(0, dueAt)} ${tail.rest}`;
  return { ...terms, dueOn };
}

export async function readOneBill(context: Context, { text }: Sentence): Promise<Reading> {
  return { input: { bill: await takeBill(context, new Scan(text)) } };
}

export async function readBillList(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const { overdue, open, draft, paid } = invoiceViews;
  const views = [
    ["overdue", overdue],
    ["open", open],
    ["open", patterns.toPay],
    ["draft", draft],
    ["paid", paid],
  ] as const;
  const [status] = views.find(([, said]) => scan.take(said)) ?? [];
  // "Due this month" is not about the date of the bill.
  const period = takePeriod(scan, dayOf(new Date()));
  return { input: { status, ...(status !== "open" && period), vendor: await namedVendor(context, scan) } };
}

/** The person sees the form before anything is stored. */
export async function readNewBill(context: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const terms = {
    ...takeTerms(scan),
    reference: scan.take(patterns.theirs),
    issuedOn: takeDay(scan, dayOf(new Date())),
  };
  const said = trimmed(new Scan(scan.rest).take(patterns.from) ?? "");
  const input = {
    ...terms,
    vendor: said || ((await namedVendor(context, scan)) ?? open.vendor),
    creditNote: scan.has(patterns.credit) ? "true" : undefined,
    currency: currencyIn(scan.rest),
    amount: scan.has(patterns.net) ? undefined : takeAmount(scan),
  };
  return { input, needsForm: true };
}

export async function readBillChange(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const changes = { ...takeTerms(scan), confirm: scan.has(patterns.confirm) || undefined };
  const input = { bill: await takeBill(context, scan), ...changes };
  return { input, needsForm: !Object.values(changes).some(Boolean) };
}

export async function readBillPayment(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const bill = await takeBill(context, scan);
  const payer = takePayer(scan);
  // The form shows whose name was understood.
  return {
    input: { bill, ...payer, ...takePayment(scan) },
    needsForm: payer.paidBy !== undefined || undefined,
  };
}

export async function readBillsToPay(context: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const bills: string[] = [];
  for (let ref = scan.take(patterns.ours); ref; ref = scan.take(patterns.ours)) bills.push(ref);
  if (bills.length > 0) return { input: { bills } };
  const meansAll = scan.has(patterns.all);
  const named = await takeBill(context, scan);
  if (meansAll) return { input: { vendor: named } };
  const bill = named ?? open.bill;
  return bill ? { input: { bills: [bill] } } : { input: {}, needsForm: true };
}
