import {
  type ChangeLine,
  type Context,
  type Describer,
  formatDay,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import {
  type Bill,
  type BillPayment,
  type BillTransfer,
  bills,
  billTransfers,
  type Change,
  vendors,
} from "@prokura/db";
import { inArray } from "drizzle-orm";
import { formatMoney } from "../paper";
import { formatIban } from "../vendors/iban-standing";
import { billNumber } from "./find";
import { billForm } from "./form";
import { enteredOf } from "./values";
import { billLabels, billStatusWords } from "./words";

type Named = Partial<Pick<Bill, "number" | "currency">>;

export function wholeRow<Row>(change: Change): Partial<Row> {
  return Object.assign({}, ...touchedColumns(change)) as Partial<Row>;
}

/** One line, on the side where the row was or is. */
export function rowLine({ after }: Change, label: Text, words: string): ChangeLine {
  return { label, [after === null ? "before" : "after"]: verbatim(words) };
}

async function loadNamed({ tx }: Context, ids: (string | undefined)[]): Promise<Map<unknown, Named>> {
  const { id, number, currency } = bills;
  const known = ids.filter((one) => one !== undefined);
  const rows = await tx.select({ id, number, currency }).from(bills).where(inArray(id, known));
  return new Map(rows.map((row) => [row.id, row]));
}

function titleOf({ number }: Named = {}): Text {
  const name = number ? ` ${billNumber({ number })}` : "";
  return { de: `Eingangsrechnung${name}`, en: `Bill${name}` };
}

export const describeBills: Describer = async (context, changes) => {
  const named = await loadNamed(context, rowIdsOf(changes));
  const vendorIds = changes
    .flatMap(touchedColumns)
    .flatMap(({ vendorId }) => (vendorId ? String(vendorId) : []));
  const known = await context.tx.select().from(vendors).where(inArray(vendors.id, vendorIds));
  const beyondForm = ({ vendorId, status, receiptId }: Partial<Bill>): (Text | undefined)[] => {
    const vendor = known.find(({ id }) => id === vendorId);
    const original = receiptId ? { de: "Beigefügt", en: "Attached" } : undefined;
    return [vendor && verbatim(vendor.name), status && billStatusWords[status], original];
  };

  return (change) => {
    const [before, after] = touchedColumns(change) as [Partial<Bill>, Partial<Bill>];
    const row = { ...before, ...after, ...named.get(change.rowId) };
    if (change.path.length > 1) return { record: titleOf(row), lines: [] };
    const [was, is] = [beyondForm(before), beyondForm(after)];
    const further = [billLabels.vendor, billLabels.status, billLabels.receipt]
      .map((label, at) => ({ label, before: was[at], after: is[at] }))
      .filter((line) => line.before?.en !== line.after?.en);
    const lines = billForm(row.currency).compare(enteredOf(before), enteredOf(after));
    return { record: titleOf(row), lines: [...further, ...lines] };
  };
};

export const describeBillPayments: Describer = async (context, changes) => {
  const named = await loadNamed(
    context,
    changes.map((change) => wholeRow<BillPayment>(change).billId),
  );
  return (change) => {
    const { billId, amount = 0, cashDiscount, paidOn } = wholeRow<BillPayment>(change);
    const bill = named.get(billId);
    if (change.path.length > 0 || !paidOn) return { record: titleOf(bill), lines: [] };
    const paid = `${formatMoney(amount, bill?.currency)}, ${formatDay(paidOn)}`;
    const discount = cashDiscount
      ? [rowLine(change, billLabels.cashDiscount, formatMoney(cashDiscount, bill?.currency))]
      : [];
    return {
      record: titleOf(bill),
      lines: [rowLine(change, { de: "Zahlung", en: "Payment" }, paid), ...discount],
    };
  };
};

export const describeBillTransfers: Describer = async (context, changes) => {
  const rows = await context.tx
    .select()
    .from(billTransfers)
    .where(inArray(billTransfers.id, rowIdsOf(changes)));
  const transfers = new Map<string, BillTransfer>(rows.map((row) => [row.id, row]));
  const named = await loadNamed(
    context,
    rows.map(({ billId }) => billId),
  );
  return ({ rowId, path }) => {
    const { billId, amount = 0, iban = "" } = transfers.get(rowId) ?? {};
    const words = verbatim(`${formatMoney(amount)}, ${formatIban(iban)}`);
    const label = { de: "Vorbereitete Überweisung", en: "Prepared transfer" };
    return {
      record: titleOf(named.get(billId)),
      lines: [{ label, [path.length > 0 ? "before" : "after"]: words }],
    };
  };
};
