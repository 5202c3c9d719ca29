import type { EntryKind } from "@prokura/db";
import { isOwnKind } from "../../ledger/sources";
import { isEuVatId } from "../../paper/regions";
import { bookingsOf, type Rules } from "../bookings/bookings";
import type { Booking, Exported } from "../bookings/entry";
import { otherKeys } from "../bookings/tax-keys";
import { amountCell, type Cells, dayCell, lineOf, textCell, voucherCell } from "./extf";
import { bookingFormat } from "./formats";

const kindWords: Record<EntryKind, string> = {
  invoice: "Rechnung",
  deposit: "Abschlagsrechnung",
  final: "Schlussrechnung",
  cancellation: "Stornorechnung",
  credit: "Rechnungskorrektur",
  payment: "Zahlung",
  refund: "Erstattung",
  cashDiscount: "Skonto",
  writeOff: "Forderungsverlust",
  clearing: "Verrechnung",
  bill: "",
  billPayment: "Zahlung",
  transaction: "",
  manual: "",
  payroll: "Lohn",
  wagePayment: "Ausgleich Lohn",
  opening: "Saldenvortrag",
  founding: "Gründung",
  asset: "Anlagenzugang",
  depreciation: "Abschreibung",
  disposal: "Anlagenabgang",
  exchange: "Kursdifferenz",
};

/** Sachverhalt L+L: which sentence of § 13b UStG applies, where the key does not say. */
const reverseChargeFacts: Record<string, number> = { boughtEuService: 7, boughtForeignService: 1 };

const casesWithVatId = ["euService", "euGoods", "boughtEuService", "boughtEuGoods"];

function wordsFor({ kind, isReversal, party, memo }: Exported, { isRounding }: Booking): string {
  const marks = [isRounding && "Rundung", isReversal && kind !== "cancellation" && "Storno"];
  return [...marks, kindWords[kind], party, memo].filter(Boolean).join(" ");
}

/** A row links to one document, and names up to eight. */
function documentCells({ documents }: Exported): Cells {
  const named = documents.slice(0, 8).flatMap(({ name }, at) => [
    [21 + 2 * at, "Beleg"],
    [22 + 2 * at, name],
  ]);
  return { 20: documents[0] && `BEDI "${documents[0].id}"`, ...Object.fromEntries(named) };
}

function taxCells(entry: Exported, { dueOn, taxCase, key }: Booking, { methodOn }: Rules): Cells {
  if (!dueOn) return {};
  const { kind, bookedOn, suppliedOn, partnerVatId } = entry;
  const isOnInvoice = !isOwnKind(kind) && !["bill", "billPayment", "transaction"].includes(kind);
  const namesVatId = partnerVatId && isEuVatId(partnerVatId) && casesWithVatId.includes(taxCase ?? "");
  return {
    40: namesVatId ? partnerVatId : undefined,
    // The row is due as it stands, so DATEV must not hold it back until a payment.
    42: isOnInvoice && methodOn(bookedOn) === "ist" ? "S" : undefined,
    43: key === otherKeys.reverseChargeUndeducted ? reverseChargeFacts[taxCase ?? ""] : undefined,
    ...(dueOn.slice(0, 7) !== bookedOn.slice(0, 7) && {
      115: dayCell(suppliedOn ?? dueOn),
      116: dayCell(dueOn),
    }),
  };
}

/** The lines of the Buchungsstapel for one entry. A key belongs to the Gegenkonto, and S or H to the Konto. */
export function rowsFor(
  entry: Exported,
  rules: Rules,
  isLocked: boolean,
  bookings: Booking[] = bookingsOf(entry, rules),
): string[] {
  const shared = {
    ...documentCells(entry),
    10: dayCell(entry.bookedOn).slice(0, 4),
    11: voucherCell(entry.voucher),
    114: Number(isLocked),
  };
  return bookings.map((booking) =>
    lineOf(bookingFormat.columns, {
      ...shared,
      ...taxCells(entry, booking, rules),
      1: amountCell(booking.amount),
      2: booking.amount > 0 ? "H" : "S",
      7: booking.against,
      8: booking.account,
      9: booking.key,
      14: textCell(wordsFor(entry, booking), 60),
    }),
  );
}
