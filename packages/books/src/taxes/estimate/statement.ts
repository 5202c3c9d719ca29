import { type Cents, formatDay, type Text } from "@prokura/core";
import { openingPath } from "../../opening/load";
import { periodName } from "../../periods/period";
import type { Reserve } from "./reserve";
import { type Taxes, taxNames } from "./taxes-on";
import type { VatOwed } from "./vat-owed";
import type { YearEstimate } from "./year";

export interface ReserveLine {
  label: Text;
  amount: Cents;
  /** The company's page with what is behind it. */
  path?: string;
  isTotal?: boolean;
}

export interface ReservePart {
  title: Text;
  lines: ReserveLine[];
}

export const reserveTitle = { de: "Steuerrücklage", en: "Set aside for tax" };

export function reserveTotals({ forVat, forProfitTaxes, setAside }: Reserve): ReserveLine[] {
  return [
    { label: { de: "Heute zurückzulegen", en: "To set aside today" }, amount: setAside, isTotal: true },
    { label: { de: "Davon Umsatzsteuer", en: "Of that, VAT" }, amount: forVat },
    { label: { de: "Davon Steuern auf den Gewinn", en: "Of that, taxes on profit" }, amount: forProfitTaxes },
  ];
}

const otherTimes = {
  de: "Davon für frühere Zeit oder als Sondervorauszahlung",
  en: "Of that, for earlier times or as special prepayment",
};

const fromBefore = { de: "Noch offen aus der Zeit vor dem Umzug", en: "Still open from before moving in" };

function vatPart({ since, tax, paid, paidPath, forOtherTimes, earlier, open }: VatOwed): ReservePart {
  const day = formatDay(since);
  const rest =
    open < 0 ? { de: "Guthaben", en: "In your favour" } : { de: "Noch zu zahlen", en: "Still to pay" };
  return {
    title: { de: "Umsatzsteuer", en: "VAT" },
    lines: [
      {
        label: { de: `Seit ${day}, nach Vorsteuer`, en: `Since ${day}, after input tax` },
        amount: tax,
        path: "/taxes",
      },
      { label: { de: "Schon gezahlt", en: "Paid already" }, amount: 0 - paid, path: paidPath },
      ...(forOtherTimes === 0 ? [] : [{ label: otherTimes, amount: forOtherTimes }]),
      ...(earlier === 0 ? [] : [{ label: fromBefore, amount: earlier, path: openingPath }]),
      { label: rest, amount: Math.abs(open), isTotal: true },
    ],
  };
}

const addedBack = { de: "Dazu nicht abziehbare Ausgaben", en: "Plus costs that are not deductible" };

function yearPart(year: YearEstimate): ReservePart {
  const name = periodName(year.period);
  const ifRunning = (...lines: ReserveLine[]): ReserveLine[] => (year.isRunning ? lines : []);
  const profit = year.isRunning
    ? { de: "Gewinn bisher", en: "Profit so far" }
    : { de: "Gewinn", en: "Profit" };
  const open = year.accrued - year.paid;
  const rest =
    open < 0
      ? { de: "Mehr gezahlt als geschätzt", en: "Paid beyond the estimate" }
      : { de: "Noch nicht gezahlt", en: "Not paid yet" };
  return {
    title: { de: `Steuern auf den Gewinn ${name.de}`, en: `Taxes on the profit of ${name.en}` },
    lines: [
      { label: profit, amount: year.profit, path: year.profitPath },
      ...(year.addedBack === 0
        ? []
        : [{ label: addedBack, amount: year.addedBack, path: year.addedBackPath }]),
      ...ifRunning({
        label: { de: "Erwartet fürs ganze Jahr", en: "Expected for the whole year" },
        amount: year.expectedProfit,
      }),
      ...Object.entries(year.taxes).map(([tax, amount]) => ({ label: taxNames[tax as keyof Taxes], amount })),
      {
        label: { de: "Steuern fürs ganze Jahr", en: "Taxes for the whole year" },
        amount: year.tax,
        isTotal: true,
      },
      ...ifRunning(
        { label: { de: "Je Monat", en: "Per month" }, amount: year.perMonth },
        {
          label: { de: "Steuern auf den bisherigen Gewinn", en: "Taxes on the profit so far" },
          amount: year.accrued,
        },
      ),
      {
        label: { de: `${name.de} gezahlt`, en: `Paid in ${name.en}` },
        amount: 0 - year.paid,
        path: year.paidPath,
      },
      { label: rest, amount: Math.abs(open), isTotal: true },
    ],
  };
}

/** How the totals come about. */
export function reserveParts({ vat, years }: Reserve): ReservePart[] {
  return [
    ...(vat.tax !== 0 || vat.paid !== 0 || vat.earlier !== 0 ? [vatPart(vat)] : []),
    ...years.toReversed().map(yearPart),
  ];
}
