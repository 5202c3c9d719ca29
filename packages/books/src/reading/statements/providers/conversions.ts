import { grouped } from "../../../grouped";
import type { StatementEntry } from "../statement";

/** A row of PayPal's, with what ties it to others. */
export interface Linked {
  entry: StatementEntry;
  isConversion: boolean;
  /** The transaction code of the payment that it belongs to. */
  related: string;
  time: string;
}

const netOf = ({ amountCents, feeCents = 0 }: StatementEntry): number => amountCents + feeCents;

/**
 * PayPal converts in two rows, one in each currency. Their euros are the value of the other row, and of the payment
 * that was converted. Takes the rows of one day.
 */
export function valueConversions(rows: readonly Linked[]): StatementEntry[] {
  const conversions = grouped(
    rows.filter(({ isConversion }) => isConversion),
    ({ related, time }) => related || time,
  );
  const payments = grouped(
    rows.filter(({ entry, isConversion }) => !isConversion && entry.currency !== "EUR"),
    ({ entry }) => `${entry.currency} ${netOf(entry)}`,
  );
  for (const sides of conversions.values()) {
    const inEuros = sides.filter(({ entry }) => entry.currency === "EUR");
    const foreign = sides.filter(({ entry }) => entry.currency !== "EUR");
    if (inEuros.length !== foreign.length) continue;
    for (const [at, { entry, related }] of foreign.entries()) {
      const euros = inEuros[at]?.entry.amountCents ?? 0;
      if (euros * entry.amountCents >= 0) continue;
      entry.euroCents = 0 - euros;
      const fitting = payments.get(`${entry.currency} ${0 - entry.amountCents}`) ?? [];
      const unvalued = fitting.filter((one) => one.entry.euroCents === undefined);
      const payment = unvalued.find((one) => one.entry.bankReference === related) ?? unvalued[0];
      if (payment) payment.entry.euroCents = euros;
    }
  }
  return rows.map(({ entry }) => entry);
}
