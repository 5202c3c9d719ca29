import { type Context, sum } from "@prokura/core";
import { type Bill, billPayments, bills, matches, type Part } from "@prokura/db";
import { inArray, sql } from "drizzle-orm";
import { categories, divided, purposeIn, purposeKey, undivided } from "../../categories";
import { grouped } from "../../grouped";
import { rebalance } from "../../invoices/payments/balance";
import { loadClaim } from "../../invoices/payments/claim";
import { type NewPayment, recordReturn } from "../../invoices/payments/record";
import { recordAll } from "../../invoices/payments/record-all";
import { recordPlanned } from "../../invoices/payments/recovery";
import { rebookBills } from "../../ledger/rebook";
import { isBooked } from "../../ledger/transaction-rules";
import { loadTaxStatus, partOf } from "../transactions/parts";
import type { Share } from "./allocate";
import type { Linked } from "./matchable";

export interface Paying extends Share {
  transaction: Linked;
}

/** The ids of what was recorded for each: its cash discount if it has one, and last its money. */
type Made = Map<Paying, string[]>;

function paymentsFor({ transaction, amount, discount = 0, euros }: Paying): NewPayment[] {
  const paidOn = transaction.bookedOn;
  const money: NewPayment = {
    kind: amount > 0 ? "payment" : "refund",
    paidOn,
    amount,
    euros,
    method: "transfer",
  };
  return discount === 0 ? [money] : [{ kind: "cashDiscount", paidOn, amount: discount, euros: 0 }, money];
}

/** Only a person links these, so they come singly. */
async function reopenInvoice(context: Context, paying: Paying): Promise<string[]> {
  const [claim, planned] = [await loadClaim(context, paying.document.id), paymentsFor(paying)];
  const ids =
    paying.isReturn && planned[0]
      ? [await recordReturn(context, claim.invoice, planned[0])]
      : await recordPlanned(context, claim, planned, paying.transaction.bookedOn);
  await rebalance(context, claim.invoice);
  return ids;
}

async function payInvoices(context: Context, all: readonly Paying[]): Promise<Made> {
  const made: Made = new Map();
  const usual = all.filter(({ isReturn, document }) => !isReturn && !document.isWrittenOff);
  const planned = usual.flatMap((paying) => {
    const own = paymentsFor(paying).map((one) => ({
      ...one,
      id: crypto.randomUUID(),
      invoiceId: paying.document.id,
    }));
    made.set(
      paying,
      own.map(({ id }) => id),
    );
    return own;
  });
  await recordAll(context, planned);
  for (const paying of all.filter((one) => !made.has(one))) {
    made.set(paying, (await reopenInvoice(context, paying)).slice(0, paymentsFor(paying).length));
  }
  return made;
}

/** A draft that had no better category takes the one that its transaction gives up, and its business share. */
function withCategoryOf({ transaction }: Paying, parts: Part[]): Part[] {
  const given = undivided(transaction.parts);
  const [purpose, another] = new Map(given.map((part) => [purposeKey(part), purposeIn(part)])).values();
  if (!purpose || another || !isBooked(transaction)) return parts;
  const { kind, vat } = categories[purpose.category];
  if (!vat || kind === "income") return parts;
  const businessShare = given[0]?.businessShare;
  return divided(
    undivided(parts)
      .map((part) => (purposeKey(part) === "otherExpenses" ? { ...part, ...purpose } : part))
      .map((part) =>
        businessShare && part.category === purpose.category ? { businessShare, ...part } : part,
      ),
  );
}

/** A payment confirms a draft, since the money has moved. */
async function payBills(context: Context, all: readonly Paying[]): Promise<Made> {
  if (all.length === 0) return new Map();
  const { tx, actor } = context;
  const made: Made = new Map(
    all.filter(({ recorded }) => !recorded).map((one) => [one, [crypto.randomUUID()]]),
  );
  const rows = [...made].map(([{ document, transaction, amount, discount = 0, euros }, [id]]) => ({
    ...{ id, companyId: actor.companyId, billId: document.id, paidOn: transaction.bookedOn },
    ...{ amount: 0 - amount, cashDiscount: 0 - discount, euros: 0 - euros },
  }));
  if (rows.length > 0) await tx.insert(billPayments).values(rows);

  const [byBill, tax] = [grouped(all, ({ document }) => document.id), await loadTaxStatus(context)];
  const stored = await tx
    .select()
    .from(bills)
    .where(inArray(bills.id, [...byBill.keys()]));
  const balances = stored.map((bill): Pick<Bill, "id" | "open" | "status" | "parts"> => {
    const own = byBill.get(bill.id) ?? [];
    const open = bill.open + sum(own.map((one) => (one.recorded ? 0 : one.amount + (one.discount ?? 0))));
    const parts =
      bill.status === "draft" && own[0]
        ? withCategoryOf(own[0], bill.parts).map((part) => partOf(tax, part))
        : bill.parts;
    return { id: bill.id, open, status: open === 0 ? "paid" : "open", parts };
  });
  await tx.execute(
    sql`update bills set open = given.open, status = given.status, parts = given.parts
        from json_to_recordset(${JSON.stringify(balances)}::text::json) as given (id uuid, open bigint, status text, parts jsonb)
        where bills.id = given.id`,
  );
  await rebookBills(context, [...byBill.keys()]);
  return made;
}

/** Records each payment that is not there yet, and its match. To be followed by `assign`, which books the transactions. */
export async function recordShares(context: Context, all: readonly Paying[]): Promise<void> {
  if (all.length === 0) return;
  const ofInvoices = all.filter(({ document, recorded }) => document.kind === "invoice" && !recorded);
  const ofBills = all.filter(({ document }) => document.kind === "bill");
  const made = new Map([...(await payInvoices(context, ofInvoices)), ...(await payBills(context, ofBills))]);
  const rows = all.map((paying) => {
    const { transaction, document, recorded, share, euros } = paying;
    const [paymentId = recorded?.id, discountId] = made.get(paying)?.toReversed() ?? [];
    return {
      companyId: context.actor.companyId,
      transactionId: transaction.id,
      [document.kind === "invoice" ? "paymentId" : "billPaymentId"]: paymentId,
      amount: share,
      euros: euros === share ? null : euros,
      ownsPayment: !recorded,
      discountId,
    };
  });
  await context.tx.insert(matches).values(rows);
}
