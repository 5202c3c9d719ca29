import { cleanText } from "@prokura/core/pure";
import type { ImportRow } from "@prokura/db";
import type { StatementEntry } from "../../../reading/statements/statement";
import { partyKeyOf } from "../../transactions/party-key";

type Always = "bookedOn" | "position" | "section" | "verdict" | "amount" | "party" | "partyKey" | "memo";
export type NewRow = Pick<ImportRow, Always> & Partial<ImportRow>;

/** The key is indexed, and PostgreSQL refuses a long value there. */
const longestKey = 200;

const clean = (text: string | undefined): string | undefined => (text ? cleanText(text) : undefined);

/** A row for each payment of a batch, and one for a fee. A notice without an amount gives none. */
export function rowsOfEntry(entry: StatementEntry, section: number, position: number): NewRow[] {
  const { details = [], feeCents } = entry;
  const isBatch = details.length > 1;
  const fee = feeCents ? [feeOf(entry, feeCents)] : [];
  return [...(isBatch ? details : [entry]), ...fee]
    .filter(({ amountCents }) => amountCents !== 0)
    .map((payment, index) => ({
      bookedOn: entry.date,
      position: position + index,
      section,
      verdict: entry.pending ? "pending" : "new",
      ...(isBatch && payment !== fee[0] && { batch: position, batchAmount: entry.amountCents }),
      valueOn: payment.valueDate ?? entry.valueDate,
      amount: payment.amountCents,
      foreignAmount: payment.foreign?.amountCents,
      foreignCurrency: payment.foreign?.currency,
      party: clean(payment.party) ?? "",
      partyKey: partyKeyOf(clean(payment.party?.slice(0, longestKey)) ?? ""),
      partyIban: clean(payment.partyIban),
      memo: clean(payment.memo) ?? "",
      bookingText: clean(payment.bookingText ?? entry.bookingText),
      endToEndId: clean(payment.endToEndId),
      creditorId: clean(payment.creditorId),
      bankReference: clean(payment.bankReference),
    }));
}

/** The other party did not get it, so it has none. Its words are German, as a bank's would be. */
function feeOf(entry: StatementEntry, amountCents: number): StatementEntry {
  const { date, currency, pending, party, bankReference } = entry;
  const memo = ["Transaktionsgebühr", party, bankReference].filter(Boolean).join(" · ");
  return { date, currency, pending, amountCents, memo, bankReference, bookingText: "Gebühr" };
}
