import { type Cents, formatEuros, type Text } from "@prokura/core";
import type { SmallBusinessLimit } from "./small-business";

export const limitTitle = { de: "Kleinunternehmergrenze", en: "Kleinunternehmer limit" };

const switchOver = {
  de: "Stellen Sie in den Steuereinstellungen auf Umsatzsteuer um.",
  en: "Switch to charging VAT in the tax settings.",
};

function withAssumption(text: Text, { isFoundingAssumed, year }: SmallBusinessLimit): Text {
  if (!isFoundingAssumed) return text;
  return {
    de: `${text.de} Angenommen ist, dass ${year} Ihr Gründungsjahr ist; ein anderes tragen Sie in den Steuereinstellungen ein.`,
    en: `${text.en} This assumes that ${year} is your founding year; enter another in the tax settings.`,
  };
}

function stateInWords(standing: SmallBusinessLimit): Text {
  const { year, state } = standing;
  const [left, limit, lower] = [standing.left, standing.limit, standing.limitForNextYear].map((cents) =>
    formatEuros(cents),
  );
  if (state === "endedLastYear") {
    return {
      de: `${year - 1} haben Sie mehr als ${lower} eingenommen. Seit dem 1. Januar sind Sie kein Kleinunternehmer mehr. ${switchOver.de}`,
      en: `You received more than ${lower} in ${year - 1}. Since 1 January you are no longer a Kleinunternehmer. ${switchOver.en}`,
    };
  }
  if (state === "ended") {
    return {
      de: `Sie haben mehr als ${limit} eingenommen. Der Umsatz, der die Grenze überschritten hat, und alle späteren sind steuerpflichtig. ${switchOver.de}`,
      en: `You have received more than ${limit}. The sale that crossed the limit and all later ones are taxed. ${switchOver.en}`,
    };
  }
  if (state === "endsWithYear" || state === "nearEnd") {
    return {
      de: `Sie haben mehr als ${lower} eingenommen und berechnen deshalb ab ${year + 1} Umsatzsteuer. Über ${limit} gilt das sofort; bis dahin bleiben ${left}.`,
      en: `You have received more than ${lower}, so you charge VAT from ${year + 1}. Above ${limit} that applies at once; ${left} is left until then.`,
    };
  }
  const then = standing.isFoundingYear
    ? { de: "im Gründungsjahr sofort", en: "at once in the founding year" }
    : { de: `ab ${year + 1}`, en: `from ${year + 1}` };
  return {
    de: `Bis zur Grenze von ${lower} bleiben ${left}. Darüber berechnen Sie ${then.de} Umsatzsteuer.`,
    en: `${left} is left until the limit of ${lower}. Above it, you charge VAT ${then.en}.`,
  };
}

export const limitInWords = (standing: SmallBusinessLimit): Text =>
  withAssumption(stateInWords(standing), standing);

/** For an invoice without VAT over `net`. It names no running total, so that a waiting card stays true. */
export function crossingInWords(standing: SmallBusinessLimit, net: Cents): Text | undefined {
  const { received, awaited, limit, limitForNextYear, year, state } = standing;
  if (state === "ended" || state === "endedLastYear") return limitInWords(standing);
  const before = received + awaited;
  const lead = (passed: Cents): Text => ({
    de: `Werden diese und Ihre offenen Rechnungen ${year} bezahlt, überschreiten Sie die Kleinunternehmergrenze von ${formatEuros(passed)}.`,
    en: `If this and your open invoices are paid in ${year}, you cross the Kleinunternehmer limit of ${formatEuros(passed)}.`,
  });
  if (before + net > limit) {
    const text = {
      de: `${lead(limit).de} Der Umsatz, der sie überschreitet, ist voll steuerpflichtig, auch wenn die Rechnung keine Steuer ausweist.`,
      en: `${lead(limit).en} The sale that crosses it is taxed in full, even if its invoice shows no VAT.`,
    };
    return withAssumption(text, standing);
  }
  if (before > limitForNextYear || before + net <= limitForNextYear) return undefined;
  return {
    de: `${lead(limitForNextYear).de} Ab ${year + 1} berechnen Sie dann Umsatzsteuer.`,
    en: `${lead(limitForNextYear).en} You would then charge VAT from ${year + 1}.`,
  };
}
