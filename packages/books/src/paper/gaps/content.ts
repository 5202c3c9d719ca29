import { formatDay } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { formatMoney } from "../money";
import { type Gap, gap, type Occasion } from "./gap";

/** § 14(4) no. 5 UStG. */
export function* lineGaps({ lines }: Paper): Iterable<Gap> {
  if (lines.length === 0) yield gap("lines", "terms.lines", "Fügen Sie eine Position hinzu.", "Add a line.");
  const blank = lines.findIndex(({ description }) => !description.trim());
  if (blank >= 0) {
    yield gap(
      "lineDescription",
      `terms.lines.${blank}.description`,
      `Beschreiben Sie in Position ${blank + 1}, was Sie liefern oder leisten.`,
      `Say in line ${blank + 1} what goods or services it is for.`,
    );
  }
}

export function* totalGaps({ kind, lines, totals, deposits, currency }: Paper): Iterable<Gap> {
  if (kind === "cancellation" || kind === "credit" || lines.length === 0) return;
  if (kind === "final" && deposits.length === 0) {
    yield gap(
      "deposits",
      "terms.deposits",
      "Wählen Sie die Abschlagsrechnungen, die diese Schlussrechnung abzieht, oder machen Sie sie zu einer gewöhnlichen Rechnung.",
      "Choose the deposit invoices that this final invoice deducts, or make it an ordinary invoice.",
    );
  }
  const overdrawn = totals.rates.find((one) => one.deposits > 0 && one.net < 0);
  if (overdrawn) {
    const { rate, deposits: deducted, net } = overdrawn;
    const [taken, charged] = [deducted, deducted + net].map((amount) => formatMoney(amount, currency));
    yield gap(
      "depositsAboveTotal",
      "terms.lines",
      `Zu ${rate} % werden ${taken} netto an Abschlägen abgezogen, aber nur ${charged} berechnet. Führen Sie die gesamte Leistung auf, nicht nur den Rest.`,
      `At ${rate}%, deposits of ${taken} net are deducted but only ${charged} is charged. List the whole supply, not just the remainder.`,
    );
    // Deposits may have covered all of it.
  } else if (totals.gross < 0 || (totals.gross === 0 && deposits.length === 0)) {
    const total = formatMoney(totals.gross, currency);
    yield gap(
      "totalNotPositive",
      "terms.lines",
      `Der Gesamtbetrag ist ${total} und muss über null liegen. Um etwas zu erstatten, korrigieren Sie die ursprüngliche Rechnung.`,
      `The total is ${total} and must be above zero. To refund something, credit the original invoice.`,
    );
  }
}

/** § 14(4) no. 3 and 6 UStG; BR-29, and BR-IC-11 even for a deposit. */
export function* dateGaps(paper: Paper, { today }: Occasion): Iterable<Gap> {
  const { kind, treatment, issuedOn, suppliedFrom, suppliedUntil, validUntil } = paper;
  const needsSupply =
    kind === "invoice" || kind === "final" || (kind === "deposit" && treatment === "euGoods");
  if (!suppliedFrom && (suppliedUntil || needsSupply)) {
    yield gap(
      "supplyDate",
      "terms.suppliedFrom",
      "Geben Sie den Tag der Lieferung oder Leistung an, bei einem Zeitraum den ersten.",
      "Enter the day of supply or, for a period, its first day.",
    );
  }
  if (suppliedFrom && suppliedUntil && suppliedUntil < suppliedFrom) {
    const [from, until] = [suppliedFrom, suppliedUntil].map(formatDay);
    yield gap(
      "supplyEndsFirst",
      "terms.suppliedUntil",
      `Der Leistungszeitraum endet am ${until}, beginnt aber erst am ${from}. Ändern Sie einen der Tage.`,
      `The period of supply ends on ${until} but only begins on ${from}. Change one of the days.`,
    );
  }
  if (kind !== "offer" && issuedOn > today) {
    yield gap(
      "issuedInFuture",
      "terms.issuedOn",
      `Das Rechnungsdatum ${formatDay(issuedOn)} liegt in der Zukunft. Ändern Sie es, oder stellen Sie die Rechnung an jenem Tag aus.`,
      `The invoice date ${formatDay(issuedOn)} lies ahead. Change it, or issue the invoice on that day.`,
    );
  }
  if (validUntil && validUntil < issuedOn) {
    yield gap(
      "expiresBeforeIssue",
      "terms.validUntil",
      `Das Angebot läuft vor seinem Datum ${formatDay(issuedOn)} ab. Wählen Sie einen späteren Tag.`,
      `The offer expires before its own date, ${formatDay(issuedOn)}. Choose a later day.`,
    );
  }
}

export function* paymentGaps(paper: Paper): Iterable<Gap> {
  const { kind, currency, exchangeRate, paymentDays, cashDiscountDays, cashDiscountPercent } = paper;
  if (kind !== "offer" && currency !== "EUR" && !exchangeRate) {
    yield gap(
      "exchangeRate",
      "terms.exchangeRate",
      `Geben Sie an, wie viel ${currency} ein Euro ist. Es gilt der Monatskurs des Bundesfinanzministeriums (§ 16 Abs. 6 UStG).`,
      `Enter how many ${currency} one euro buys. The Federal Ministry of Finance's monthly rate applies (§ 16(6) UStG).`,
    );
  }
  if (!cashDiscountDays !== !cashDiscountPercent) {
    yield gap(
      "cashDiscountIncomplete",
      cashDiscountDays ? "terms.cashDiscountPercent" : "terms.cashDiscountDays",
      "Geben Sie für Skonto den Prozentsatz und die Tage an, oder keines von beiden.",
      "For a cash discount, enter both the percentage and the days, or neither.",
    );
  } else if (cashDiscountDays && paymentDays !== undefined && cashDiscountDays > paymentDays) {
    yield gap(
      "cashDiscountAfterDue",
      "terms.cashDiscountDays",
      `Die Skontofrist von ${cashDiscountDays} Tagen ist länger als das Zahlungsziel von ${paymentDays} Tagen. Ändern Sie eines von beiden.`,
      `The cash discount runs for ${cashDiscountDays} days, but payment is due in ${paymentDays}. Change one of them.`,
    );
  }
}
