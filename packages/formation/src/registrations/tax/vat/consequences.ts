import { lastDayToWaive, lastYearOfWaiver, splitAtLimit, vatLaw } from "@prokura/accounts/law";
import { eachLocale, formatDay, formatEuros, type Text } from "@prokura/core";
import type { VatOutlook } from "./outlook";

// The same words stand in the form's panel, the chat's advice and the preview.

export function smallBusinessText({ smallBusiness, year, limits, turnover }: VatOutlook): Text {
  const [first, running] = [
    formatEuros(limits.smallBusinessBefore),
    formatEuros(limits.smallBusinessRunning),
  ];
  if (smallBusiness === "endsInFirstYear") {
    return {
      de: `Mit ${formatEuros(turnover)} Umsatz liegen Sie ${year} über der Grenze von ${first} für Kleinunternehmer.`,
      en: `With a turnover of ${formatEuros(turnover)} in ${year}, you are above the Kleinunternehmer limit of ${first}.`,
    };
  }
  const later = {
    lasts: {
      de: `${year + 1} gilt eine Grenze von ${running}.`,
      en: `In ${year + 1} the limit is ${running}.`,
    },
    endsAfterSecondYear: {
      de: `${year + 1} geht es noch bis ${running}; weil Sie dann mehr als ${first} erwarten, berechnen Sie ab ${year + 2} Umsatzsteuer.`,
      en: `In ${year + 1} you may go up to ${running}; as you expect more than ${first} then, you will charge VAT from ${year + 2}.`,
    },
    endsInSecondYear: {
      de: `${year + 1} erwarten Sie mehr als ${running}: Die Regelung endet dann mitten im Jahr.`,
      en: `In ${year + 1} you expect more than ${running}, so it will end during that year.`,
    },
  }[smallBusiness];
  return {
    de: `Sie können Kleinunternehmer sein, solange der Umsatz ${year} höchstens ${first} beträgt, gleich in welchem Monat Sie beginnen. ${later.de}`,
    en: `You can be a Kleinunternehmer while turnover in ${year} is at most ${first}, whichever month you start in. ${later.en}`,
  };
}

export function crossingSaleText({ limits: { smallBusinessBefore: limit } }: VatOutlook): Text {
  const split = splitAtLimit([limit - 1_000_00, 3_000_00], limit);
  const [exempt, taxed] = [formatEuros(split.exempt), formatEuros(split.taxed)];
  return {
    de: `Der Umsatz, mit dem Sie eine Grenze überschreiten, ist schon ganz steuerpflichtig: Folgen auf ${exempt} weitere ${taxed}, fällt auf die vollen ${taxed} Umsatzsteuer an. Was davor lag, bleibt steuerfrei.`,
    en: `The sale that crosses a limit is already taxed in full: if ${exempt} is followed by another ${taxed}, VAT is due on the whole ${taxed}. Earlier sales stay exempt.`,
  };
}

export function waiverText({ year }: VatOutlook): Text {
  const [last, until] = [lastYearOfWaiver(year), formatDay(lastDayToWaive(year))];
  return {
    de: `Mit der Regelbesteuerung verzichten Sie auf die Kleinunternehmerregelung und sind bis Ende ${last} daran gebunden. Für ${year} können Sie den Verzicht auch noch bis zum ${until} erklären (§ 19 Abs. 3 UStG).`,
    en: `Standard taxation waives the Kleinunternehmer rule and binds you until the end of ${last}. For ${year} you can also declare the waiver later, until ${until} (§ 19 (3) UStG).`,
  };
}

export function cashAccountingText({ cashByTurnover, scaledTurnover, turnover, limits }: VatOutlook): Text {
  const [scaled, limit] = [formatEuros(scaledTurnover), formatEuros(limits.cashAccounting)];
  return {
    open: {
      de: `Sie können die Istversteuerung beantragen: Aufs Jahr gerechnet sind es ${scaled} Umsatz, die Grenze liegt bei ${limit}.`,
      en: `You can apply for cash accounting (Ist): scaled to a full year, turnover is ${scaled}, and the limit is ${limit}.`,
    },
    doubtful: {
      de: `Aufs Jahr gerechnet sind es ${scaled} Umsatz, mehr als die ${limit} für die Istversteuerung. Das Finanzamt kann sie deshalb ablehnen; ob es noch hochrechnet, konnten wir nicht prüfen.`,
      en: `Scaled to a full year, turnover is ${scaled}, above the ${limit} for cash accounting (Ist). The tax office may refuse it; we could not verify whether it still scales.`,
    },
    closed: {
      de: `Mit ${formatEuros(turnover)} liegt der Umsatz über ${limit} und ist kein Grund für die Istversteuerung.`,
      en: `At ${formatEuros(turnover)}, turnover is above ${limit} and is no ground for cash accounting (Ist).`,
    },
  }[cashByTurnover];
}

export function returnsText({ returns, year, limits }: VatOutlook): Text {
  const [limit, until] = [formatEuros(limits.monthlyAbove), vatLaw.foundersMonthlySuspendedUntil];
  if (!returns.isCertain) {
    return {
      de: `Mit Regelbesteuerung melden Gründer ${year} und ${year + 1} monatlich, jeweils bis zum 10. (§ 18 Abs. 2 UStG, Stand ${formatDay(vatLaw.asOf)}). Diese Regel war bis ${until} ausgesetzt; ob das verlängert wurde, konnten wir nicht prüfen. Das Finanzamt teilt Ihnen den Zeitraum mit.`,
      en: `With standard taxation, founders file monthly in ${year} and ${year + 1}, by the 10th (§ 18 (2) UStG as of ${formatDay(vatLaw.asOf)}). That rule was suspended until ${until}, and we could not verify whether this was extended. The tax office will tell you your period.`,
    };
  }
  if (returns.period === "monthly") {
    return {
      de: `Bei mehr als ${limit} Zahllast melden Sie die Umsatzsteuer monatlich, jeweils bis zum 10.`,
      en: `With more than ${limit} payable, you file VAT returns monthly, by the 10th.`,
    };
  }
  const quarterly = {
    de: `Mit Regelbesteuerung melden Sie ${year} vierteljährlich, bei mehr als ${limit} Zahllast monatlich.`,
    en: `With standard taxation you file quarterly in ${year}, or monthly with more than ${limit} payable.`,
  };
  const thereafter = {
    de: ` ${year + 1} kann für Gründer wieder die monatliche Meldung gelten; das konnten wir nicht abschließend prüfen.`,
    en: ` In ${year + 1}, monthly returns for founders may apply again; we could not verify that.`,
  };
  return eachLocale((locale) => quarterly[locale] + (year === until ? thereafter[locale] : ""));
}
