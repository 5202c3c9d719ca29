import { type Cents, type Context, type Day, dayOf, formatDay, refuse, type Text } from "@prokura/core";
import { type Asset, type Invoice, matches, type Part, payments } from "@prokura/db";
import { eq } from "drizzle-orm";
import { findLinked, requireRest } from "../bank/transactions/fields";
import { checkedVat, loadTaxStatus, partOf } from "../bank/transactions/parts";
import { transactionNumber } from "../bank/transactions/words";
import { vats } from "../categories";
import { findInvoice } from "../invoices/find";
import { isBooked } from "../ledger/transaction-rules";
import { formatMoney } from "../paper/money";
import { inEuros, percentOf } from "../paper/rounding";
import { refuseIfClosed } from "../periods/closed";
import { loadTaxSettings } from "../taxes/settings/load";
import { findAsset } from "./find";
import { type DisposalValues, disposalForm, type Given } from "./form";
import { loadAssets, stands } from "./load";
import { partsIn } from "./purchases";
import { scheduleOf } from "./schedule";
import type { ValuedAsset } from "./valuation";
import { assetNumber, disposals } from "./words";

type Proceeds = Partial<
  Pick<Asset, "disposalValue" | "disposalRate" | "saleInvoiceId" | "saleTransactionId">
>;

interface Sale {
  number: string;
  day: Day;
  /** What came in, or the net of an invoice. */
  amount: Cents;
  currency: string;
  columns: Proceeds;
  /** Where the transaction has to be booked anew. */
  parts?: Part[];
}

export interface DisposalPlan {
  asset: ValuedAsset;
  columns: Proceeds & { disposedOn: Day; disposal: NonNullable<Asset["disposal"]> };
  retired: Cents;
  sale?: Sale;
}

function fault(field: string, code: string, message: Text): never {
  refuse(code, message, { field });
}

function saleByInvoice(invoice: Invoice, value: Cents | undefined, all: readonly ValuedAsset[]): Sale {
  const { id, number, paper, kind, status } = invoice;
  if (!paper || !number || kind !== "invoice" || status === "cancelled") {
    fault("invoice", "notASale", {
      de: "Nennen Sie eine ausgestellte Rechnung, die nicht storniert ist, und keine Anzahlungsrechnung.",
      en: "Name an issued invoice that is not cancelled, and not one for a deposit.",
    });
  }
  const net = inEuros(paper.totals.net, paper.exchangeRate);
  const left = all.reduce(
    (rest, one) => rest - (one.saleInvoiceId === id ? (one.disposalValue ?? net) : 0),
    net,
  );
  const isClear = value === undefined ? paper.lines.length === 1 && left === net : value > 0 && value <= left;
  if (!isClear) {
    fault("value", "shareOfInvoiceNeeded", {
      de: `Geben Sie an, wie viel von ${number} netto auf dieses Anlagegut entfällt, höchstens ${formatMoney(left)}.`,
      en: `Say how much of ${number}, net, is for this asset: at most ${formatMoney(left)}.`,
    });
  }
  const columns = { saleInvoiceId: id, disposalValue: value ?? null };
  return { number, day: paper.issuedOn, amount: value ?? net, currency: "EUR", columns };
}

async function saleOf(
  context: Context,
  asset: ValuedAsset,
  values: DisposalValues,
  all: readonly ValuedAsset[],
): Promise<Sale | undefined> {
  if (values.invoice) return saleByInvoice(await findInvoice(context, values.invoice), values.value, all);
  if (!values.transaction) return undefined;
  const transaction = await findLinked(context, values.transaction);
  const [paid, another] = await context.tx
    .selectDistinct({ id: payments.invoiceId })
    .from(matches)
    .innerJoin(payments, eq(payments.id, matches.paymentId))
    .where(eq(matches.transactionId, transaction.id));
  if (paid && !another && transaction.rest === 0)
    return saleByInvoice(await findInvoice(context, paid.id), values.value, all);

  const [number, amount] = [transactionNumber(transaction), requireRest(transaction)];
  if (amount < 0)
    fault("transaction", "notProceeds", {
      de: `Mit ${number} kam kein Geld herein.`,
      en: `No money came in with ${number}.`,
    });
  const sale = {
    number,
    day: transaction.bookedOn,
    amount,
    currency: transaction.currency,
    columns: { saleTransactionId: transaction.id },
  };
  const isBookedSo =
    isBooked(transaction) && transaction.parts.some(({ category }) => category === "assetSales");
  if (isBookedSo && !values.vat) return sale;
  await refuseIfClosed(context, transaction.bookedOn, "transaction");
  const [status, own] = [await loadTaxStatus(context), percentOf(amount, asset.businessShare)];
  // What was under a tenth business never belonged to the enterprise (§ 15(1) sentence 2 UStG).
  const vat = values.vat ?? (asset.businessShare < 10 ? "none" : undefined);
  const parts = [
    partOf(status, { amount: own, category: "assetSales", vat }),
    partOf(status, { amount: amount - own, category: "private" }),
  ];
  return { ...sale, parts: parts.filter((part) => part.amount !== 0) };
}

/** Earlier books are taken to have deducted it. */
function rateDeducted({ origin, holdings, businessShare }: ValuedAsset): number {
  if (origin !== "purchase") return origin === "earlier" && businessShare >= 10 ? 19 : 0;
  const rates = holdings
    .filter(({ purchase }) => purchase.posted.some(({ account }) => account === "inputVat"))
    .flatMap(({ purchase, claim }) => partsIn(purchase, claim.account))
    .map(({ vat }) => vats[vat].rate);
  return Math.max(0, ...rates);
}

async function withdrawalOf(
  context: Context,
  asset: ValuedAsset,
  { value, vat }: DisposalValues,
): Promise<Proceeds> {
  if (value === undefined) {
    fault("value", "valueNeeded", {
      de: "Geben Sie an, was es an diesem Tag gebraucht kosten würde, netto.",
      en: "Say what it would cost second-hand on that day, net.",
    });
  }
  const status = await loadTaxStatus(context);
  const rate = vat ? vats[checkedVat(status, "assetSales", vat)].rate : rateDeducted(asset);
  const disposalRate = !status.smallBusiness && (rate === 7 || rate === 19) ? rate : null;
  return { disposalValue: percentOf(value, asset.businessShare), disposalRate };
}

function requireFitting({ reason, transaction, invoice, value }: DisposalValues): void {
  if (reason !== "sold" && (transaction ?? invoice)) {
    fault("reason", "proceedsWithoutSale", {
      de: "Einen Umsatz oder eine Rechnung gibt es nur zu einem Verkauf. Die Zahlung einer Versicherung ist eine sonstige Einnahme.",
      en: "Only a sale has a transaction or an invoice. What an insurer pays is other income.",
    });
  }
  if (reason === "sold" && !transaction && !invoice) {
    fault("transaction", "proceedsNeeded", {
      de: "Nennen Sie den Umsatz mit dem Erlös oder die Rechnung darüber. Barverkäufe erfassen Sie zuerst in der Kasse.",
      en: "Name the transaction with the proceeds, or the invoice for it. Record a cash sale in the cash box first.",
    });
  }
  if (value && reason !== "sold" && reason !== "withdrawn") {
    fault("value", "valueWithoutProceeds", {
      de: "Was verschrottet oder verloren ist, hat keinen Wert mehr. Lassen Sie das Feld leer.",
      en: "What is scrapped or lost has no value left. Leave the field empty.",
    });
  }
}

export async function planDisposal(
  context: Context,
  given: Given & { asset: string },
): Promise<DisposalPlan> {
  const all = await loadAssets(context);
  const asset = findAsset(all.filter(stands), given.asset, "asset");
  const number = assetNumber(asset);
  if (asset.disposedOn) {
    fault("asset", "disposedAlready", {
      de: `${number} ist schon seit dem ${formatDay(asset.disposedOn)} ausgebucht.`,
      en: `${number} has been off the books since ${formatDay(asset.disposedOn)}.`,
    });
  }
  const values = disposalForm.read(given);
  const disposal =
    values.reason ??
    refuse(
      "reasonNeeded",
      { de: "Was ist damit geschehen?", en: "What became of it?" },
      { field: "reason", choices: Object.entries(disposals).map(([value, { label }]) => ({ value, label })) },
    );
  requireFitting(values);
  const sale = await saleOf(context, asset, values, all);
  const disposedOn = values.disposedOn ?? sale?.day ?? dayOf(new Date());
  const { fiscalYearStart } = await loadTaxSettings(context);
  const { opensOn, retired } = scheduleOf({ ...asset, disposedOn }, fiscalYearStart);
  if (disposedOn < opensOn) {
    fault("disposedOn", "beforeAcquisition", {
      de: `${number} steht erst seit dem ${formatDay(opensOn)} in diesen Büchern.`,
      en: `${number} has only been in these books since ${formatDay(opensOn)}.`,
    });
  }
  await refuseIfClosed(context, disposedOn, "disposedOn");
  const proceeds = disposal === "withdrawn" ? await withdrawalOf(context, asset, values) : sale?.columns;
  return { asset, columns: { ...proceeds, disposedOn, disposal }, retired, sale };
}
