import { taxDeadline } from "@prokura/accounts/law";
import { type Day, eachLocale, type Text } from "@prokura/core";
import { type Period, periodKey, periodName } from "../../periods/period";
import type { SettledReturns } from "../filing/payments";
import { returnDueOn, returnPeriodsUntil, termsIn, type VatCalendar } from "../settings/calendar";
import type { EuSalesPeriod } from "../vat/eu/periods";
import type { ListedReturn } from "../vat/returns";
import { correctionWords, euSalesPath, returnPath, returnTitle } from "../vat/words";
import type { TaxDeadline } from "./deadline";

const rules = {
  vatReturn: {
    de: "Bis dahin abgeben und zahlen (§ 18 Abs. 1 UStG).",
    en: "File and pay by then (§ 18(1) UStG).",
  },
  notHandedIn: {
    de: "Sie ist erstellt, aber noch nicht als abgegeben vermerkt.",
    en: "It is prepared, but not yet recorded as handed in.",
  },
  vatPayment: {
    de: "Die Voranmeldung ist abgegeben, ihre Zahlung aber nicht oder nicht ganz gebucht.",
    en: "The return is filed, but its payment is not booked, or not in full.",
  },
  euSales: {
    de: "Sie geben sie selbst in Mein ELSTER ab; die Dauerfristverlängerung gilt dafür nicht (§ 18a UStG).",
    en: "You hand it in yourself in Mein ELSTER; the permanent extension does not cover it (§ 18a UStG).",
  },
  specialPayment: {
    de: "Für die Dauerfristverlängerung in Mein ELSTER anmelden und zahlen (§ 48 UStDV).",
    en: "Declare it in Mein ELSTER and pay it, for the permanent extension (§ 48 UStDV).",
  },
};

function titled(what: Text, period: Period): Text {
  return eachLocale((locale) => `${what[locale]} ${periodName(period)[locale]}`);
}

function forPeriod(period: Period, day: Day): TaxDeadline {
  const shown = { title: returnTitle(period), rule: rules.vatReturn, path: returnPath(period) };
  return { kind: "vatReturn", of: periodKey(period), day, ...shown };
}

export function returnDates(returns: readonly ListedReturn[], today: Day): TaxDeadline[] {
  return returns.flatMap((listed): TaxDeadline[] => {
    const { period, dueOn, standing, isLate, figures, submitted } = listed;
    const usual = forPeriod(period, dueOn);
    if (standing === "filed") return [];
    if (standing === "running") return [usual];
    if (standing === "needsCorrection" && submitted?.filed) {
      const title = titled({ de: "Berichtigte Voranmeldung", en: "Corrected VAT return" }, period);
      return [
        {
          ...usual,
          kind: "vatCorrection",
          day: today,
          title,
          rule: correctionWords(listed),
          isWaiting: true,
        },
      ];
    }
    const rule =
      standing === "needsCorrection"
        ? correctionWords(listed)
        : standing === "submitted"
          ? rules.notHandedIn
          : usual.rule;
    // A correction that is prepared and not handed in has no day of its own either.
    const pending = submitted?.filed && { kind: "vatCorrection" as const, day: today };
    const amount = figures.payable > 0 && !pending ? figures.payable : undefined;
    return [{ ...usual, ...pending, rule, amount, isWaiting: true, isOverdue: isLate }];
  });
}

/** Of periods that have not begun. Whether a Kleinunternehmer will owe one cannot be known. */
export function laterReturnDates(calendar: VatCalendar, today: Day, until: Day): TaxDeadline[] {
  return (calendar.isSmallBusiness ? [] : returnPeriodsUntil(calendar, until))
    .filter(({ from }) => from > today)
    .map((period) => forPeriod(period, returnDueOn(calendar, period)));
}

export function paymentDates(
  calendar: VatCalendar,
  settled: readonly SettledReturns[],
  today: Day,
): TaxDeadline[] {
  return settled.flatMap(({ period, current, balance }): TaxDeadline[] => {
    if (current?.state !== "filed" || !balance || balance.open <= 0) return [];
    const day = returnDueOn(calendar, period);
    const title = titled({ de: "Umsatzsteuer zahlen für", en: "Pay the VAT for" }, period);
    const standing = { amount: balance.open, isWaiting: true, isOverdue: today > day };
    return [{ ...forPeriod(period, day), kind: "vatPayment", title, rule: rules.vatPayment, ...standing }];
  });
}

export function euSalesDates(periods: readonly EuSalesPeriod[]): TaxDeadline[] {
  return periods.map(({ period, dueOn }) => ({
    kind: "euSales",
    of: periodKey(period),
    day: dueOn,
    title: titled({ de: "Zusammenfassende Meldung", en: "EU sales list (ZM)" }, period),
    rule: rules.euSales,
    path: euSalesPath(period),
  }));
}

/** § 48(2) UStDV: on the day on which January's return would be due without the extension. */
export function specialPaymentDates(calendar: VatCalendar, years: readonly number[]): TaxDeadline[] {
  return years.flatMap((year): TaxDeadline[] => {
    const { hasExtension, frequency, specialPayment } = termsIn(calendar, year);
    const owesOne = hasExtension && frequency === "monthly" && !calendar.isSmallBusiness;
    if (!owesOne || calendar.startsOn > `${year}-01-31`) return [];
    return [
      {
        kind: "specialPayment",
        of: String(year),
        day: taxDeadline(`${year}-02-10`, calendar.land).day,
        title: { de: `Sondervorauszahlung ${year}`, en: `Special VAT prepayment ${year}` },
        rule: rules.specialPayment,
        amount: specialPayment || undefined,
        path: `/taxes/settings?period=${year}`,
      },
    ];
  });
}
