import { type Cents, cleanText } from "@prokura/core/pure";
import type { ImportRow } from "@prokura/db";
import { worthOf } from "../../../ledger/part-shares";
import type { StatementEntry } from "../../../reading/statements/statement";
import { canBeWorth } from "../../matching/conversion";
import { partyKeyOf } from "../../transactions/party-key";
import { includedFee, isFeeForUseAbroad } from "./named-fee";

type Always = "bookedOn" | "position" | "section" | "verdict" | "amount" | "party" | "partyKey" | "memo";
export type NewRow = Pick<ImportRow, Always> & Partial<ImportRow>;

/** The key is indexed, and PostgreSQL refuses a long value there. */
const longestKey = 200;

const clean = (text: string | undefined): string | undefined => (text ? cleanText(text) : undefined);

/** A row for each payment of a batch, and one for a fee. A notice without an amount gives none. */
export function rowsOfEntry(entry: StatementEntry, section: number, position: number): NewRow[] {
  const { details = [], feeCents } = entry;
  const own = details.length > 1 ? details : withFeeApart(entry);
  const fee = feeCents ? [feeOf(entry, feeCents)] : [];
  const inEuros = valuer(entry);
  const rows = [...own, ...fee]
    .filter(({ amountCents }) => amountCents !== 0)
    .map(
      (payment, index): NewRow => ({
        bookedOn: entry.date,
        position: position + index,
        section,
        verdict: entry.pending ? "pending" : "new",
        ...(own.length > 1 && payment !== fee[0] && { batch: position, batchAmount: entry.amountCents }),
        valueOn: payment.valueDate ?? entry.valueDate,
        amount: payment.amountCents,
        euros: inEuros?.(payment.amountCents),
        movement: payment.movement,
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
        listed: payment.listed,
      }),
    );
  return entry.isRunningTotal ? rows.map(withRunningTotal) : rows;
}

function withRunningTotal(row: NewRow): NewRow {
  const { amount, euros, foreignAmount } = row;
  return {
    ...row,
    runningTotal: { amount, euros: euros ?? undefined, foreignAmount: foreignAmount ?? undefined },
  };
}

/** A fee inside the amount is no part of the price, nor of the base of a reverse charge. */
function withFeeApart(entry: StatementEntry): StatementEntry[] {
  if (entry.movement) return [entry];
  // The price that such a row names would be taken for its own amount.
  if (isFeeForUseAbroad(entry)) return [{ ...entry, movement: "fee", foreign: undefined }];
  const fee = includedFee(entry);
  return fee ? [{ ...entry, amountCents: entry.amountCents - fee }, feeOf(entry, fee)] : [entry];
}

/** Values an entry's rows in turn, where the file says its euros. By running totals, so that no cent is lost. */
function valuer(entry: StatementEntry): ((cents: Cents) => Cents) | undefined {
  const { amountCents, feeCents = 0, currency, euroCents, foreign } = entry;
  const isStated = foreign?.currency === "EUR" && canBeWorth(amountCents, currency, foreign.amountCents);
  const whole = euroCents
    ? { amount: euroCents, original: amountCents + feeCents }
    : isStated && { amount: foreign.amountCents, original: amountCents };
  if (!whole) return undefined;
  let soFar = 0;
  return (cents) => {
    soFar += cents;
    return worthOf(soFar, whole) - worthOf(soFar - cents, whole);
  };
}

/** The other party did not get it. Its words are German, as a bank's would be. */
function feeOf(entry: StatementEntry, amountCents: Cents): StatementEntry {
  const { date, currency, pending, party, provider, bankReference } = entry;
  const memo = ["Transaktionsgebühr", party !== provider && party, bankReference].filter(Boolean).join(" · ");
  const texts = { party: provider, memo, bankReference, bookingText: "Gebühr" };
  return { date, currency, pending, amountCents, movement: "fee", ...texts };
}
