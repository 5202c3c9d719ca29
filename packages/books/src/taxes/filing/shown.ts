import { localSteuernummer } from "@prokura/accounts/identifiers";
import {
  type AnswerRow,
  type AnswerSection,
  type Cents,
  eachLocale,
  type FilingPart,
  formatEuros,
  type Report,
  type Text,
  verbatim,
} from "@prokura/core";
import { formatMoney } from "../../paper/money";
import { periodName } from "../../periods/period";
import { changesSince, type Kz, kennzahlFacts, kzOrder } from "../vat/figures";
import type { Declared } from "./declared";
import { figureOf, senderOf } from "./elster";

export const kindTitle = { de: "Umsatzsteuer-Voranmeldung", en: "VAT return" };
const correctedTitle = { de: "Berichtigte Umsatzsteuer-Voranmeldung", en: "Corrected VAT return" };

export function titleOf({ period, corrects }: Declared): Text {
  return eachLocale(
    (locale) => `${(corrects ? correctedTitle : kindTitle)[locale]} ${periodName(period)[locale]}`,
  );
}

const labelOf = (kz: Kz): Text => eachLocale((locale) => `Kz ${kz}: ${kennzahlFacts[kz].label[locale]}`);

const amountOf = (kz: Kz, amount: Cents): Text =>
  verbatim(formatEuros(amount, { alwaysCents: kennzahlFacts[kz].kind === "tax" }));

function figuresOf({ kennzahlen }: Declared): [Kz, Cents][] {
  return kzOrder.flatMap((kz): [Kz, Cents][] => (kennzahlen[kz] === undefined ? [] : [[kz, kennzahlen[kz]]]));
}

export function sectionsOf(declared: Declared): AnswerSection[] {
  const { period, business, taxNumber, corrects } = declared;
  const row = (path: string, label: Text, value?: Text): AnswerRow => ({
    path,
    label,
    value,
    optional: false,
  });
  const named = senderOf(business);
  const sender = named ? `${named.Name}, ${named.Strasse}, ${named.PLZ} ${named.Ort}` : (business.name ?? "");
  const kind = corrects
    ? { de: "Berichtigte Anmeldung (Kz 10)", en: "Corrected return (Kz 10)" }
    : { de: "Erste Anmeldung für diesen Zeitraum", en: "First return for this period" };
  const general = [
    row("business", { de: "Unternehmen", en: "Business" }, verbatim(sender)),
    row(
      "taxNumber",
      verbatim("Steuernummer"),
      taxNumber ? verbatim(localSteuernummer(taxNumber)) : undefined,
    ),
    row("period", { de: "Zeitraum", en: "Period" }, periodName(period)),
    row("kind", { de: "Art", en: "Kind" }, kind),
  ];
  const figures = figuresOf(declared).map(([kz, amount]) => row(kz, labelOf(kz), amountOf(kz, amount)));
  return [
    { title: { de: "Allgemeine Angaben", en: "General" }, entries: [{ rows: general }] },
    { title: { de: "Kennzahlen", en: "Figures" }, entries: [{ rows: figures }] },
  ];
}

/** For whoever has to type it in after all. */
export function sheetOf(declared: Declared): FilingPart[] {
  const general = [
    { label: "Steuernummer", value: localSteuernummer(declared.taxNumber) },
    { label: "Zeitraum", value: periodName(declared.period).de },
    ...(declared.corrects ? [{ label: "Kz 10: Berichtigte Anmeldung", value: "Ja" }] : []),
  ];
  const figures = figuresOf(declared).map(([kz, amount]) => ({
    label: labelOf(kz).de,
    value: figureOf(kz, amount).replace(".", ","),
  }));
  return [
    { heading: "Allgemeine Angaben", rows: general },
    { heading: "Kennzahlen", rows: figures },
  ];
}

export function differenceOf({ corrects, kennzahlen }: Declared): Report | undefined {
  if (!corrects) return undefined;
  const figures = [
    { de: "Abgegeben", en: "Handed in" },
    { de: "Berichtigt", en: "Corrected" },
    { de: "Unterschied", en: "Difference" },
  ];
  return {
    title: { de: "Was sich ändert", en: "What changes" },
    table: {
      columns: [
        { label: { de: "Kennzahl", en: "Figure" } },
        ...figures.map((label) => ({ label, isFigure: true })),
      ],
      rows: changesSince(corrects, kennzahlen).map(({ kz, submitted, now, difference }) => ({
        cells: [labelOf(kz), ...[submitted, now, difference].map((amount) => verbatim(formatMoney(amount)))],
      })),
    },
    remarks: [
      {
        de: "Die berichtigte Anmeldung nennt die vollen Zahlen und ersetzt die abgegebene (§ 153 AO).",
        en: "The corrected return states the whole figures, and replaces the one that was handed in (§ 153 AO).",
      },
    ],
  };
}

/** Tax software has to state its scope and limits prominently (§ 87c(1), (2) AO). */
export const limits: Text[] = [
  {
    de: "Prokura rechnet mit dem, was hier gebucht ist. Ob die Bücher vollständig und richtig sind, prüft es nicht, und es ist keine Steuerberatung.",
    en: "Prokura works from what is booked here. It does not check that the books are complete and right, and this is not tax advice.",
  },
  {
    de: "Kennzahlen und Datei folgen dem amtlichen Vordruck für 2026. Für ein anderes Jahr kann das Formular abweichen, und es gilt, was in Mein ELSTER steht.",
    en: "Figures and file follow the official form for 2026. Another year's may differ, and what Mein ELSTER shows then counts.",
  },
];
