import type { FilingPart, FilingRow } from "@prokura/core";
import type { Filer } from "../filer";
import { eurosRow, part, textRow, tickRow } from "../rows";
import { waivesSmallBusiness } from "./outlook";
import { hasCase, type SpecialCase, type VatAnswers } from "./sections";

const groundWords = {
  turnover: "Der auf das Kalenderjahr hochgerechnete Gesamtumsatz bleibt in der Grenze des § 20 UStG",
  bookkeepingRelief: "Befreiung von der Buchführungspflicht nach § 148 AO",
  liberalProfession: "Umsätze aus einem freien Beruf",
};

/** What only the form for one person has, at its place among the rest. */
interface OwnParts {
  earlierStatus?: FilingPart[];
  taxGroup?: FilingPart[];
}

function caseRow(answers: VatAnswers, one: SpecialCase, label: string): FilingRow[] {
  return tickRow(label, hasCase(answers, one), "special.cases");
}

export function vatParts(answers: VatAnswers, filer: Filer, own: OwnParts = {}): FilingPart[] {
  const { turnover, vat, special, marketplaces } = answers;
  return [
    ...part(
      "Umsatzsteuer: Geschäftsveräußerung im Ganzen",
      caseRow(
        answers,
        "businessBought",
        "Es wurde ein Unternehmen oder ein gesondert geführter Betrieb erworben",
      ),
    ),
    ...(own.earlierStatus ?? []),
    ...part(
      "Umsatzsteuer: Summe der Umsätze (geschätzt)",
      eurosRow("Im Jahr der Betriebseröffnung", turnover.foundingYear, "turnover.foundingYear"),
      eurosRow("Im Folgejahr", turnover.nextYear, "turnover.nextYear"),
    ),
    ...schemeParts(answers, filer),
    ...(own.taxGroup ?? []),
    ...part(
      "Umsatzsteuer: Steuerbefreiung",
      textRow("Art des Umsatzes", special.exemptSales, "special.exemptSales"),
      textRow("§ 4 Nummer", special.exemptNumber, "special.exemptNumber"),
    ),
    ...part(
      "Umsatzsteuer: ermäßigter Steuersatz",
      textRow("Art des Umsatzes", special.reducedSales, "special.reducedSales"),
      textRow("§ 12 Absatz 2 Nummer", special.reducedNumber, "special.reducedNumber"),
    ),
    ...part(
      "Umsatzsteuer: Durchschnittssatzbesteuerung",
      textRow("Art des Umsatzes", special.farmSales, "special.farmSales"),
    ),
    ...part(
      "Umsatzsteuer: Soll-/Istversteuerung der Entgelte",
      textRow(
        "Berechnung",
        vat.accounting === "cash" ? "Istversteuerung" : "Sollversteuerung",
        "vat.accounting",
      ),
      textRow("Grund", vat.cashGround && groundWords[vat.cashGround], "vat.cashGround"),
    ),
    ...part(
      "Umsatzsteuer-Identifikationsnummer",
      tickRow("Eine USt-IdNr. wird benötigt", vat.vatId === "apply", "vat.vatId"),
      textRow("Bereits erteilte USt-IdNr.", vat.vatIdNumber, "vat.vatIdNumber"),
    ),
    ...part(
      "Umsatzsteuer: Steuerschuldnerschaft des Leistungsempfängers",
      caseRow(answers, "buildingReverseCharge", "Nachweis (USt 1 TG) für Bauleistungen beantragt"),
      caseRow(answers, "cleaningReverseCharge", "Nachweis (USt 1 TG) für Gebäudereinigung beantragt"),
    ),
    ...part(
      "Umsatzsteuer: One-Stop-Shop",
      caseRow(answers, "oneStopShop", "Das besondere Besteuerungsverfahren wird in Anspruch genommen"),
    ),
    ...part(
      "Umsatzsteuer: Handel über das Internet",
      textRow("Eigener Webshop", special.webshopUrl, "special.webshopUrl"),
      ...marketplaces.flatMap(({ id, name, account }, index) => [
        textRow(`Marktplatz ${index + 1}: Name`, name, `marketplaces.${id}.name`),
        textRow(`Marktplatz ${index + 1}: Identifikationsmerkmal`, account, `marketplaces.${id}.account`),
      ]),
    ),
  ];
}

function schemeParts(answers: VatAnswers, filer: Filer): FilingPart[] {
  const { scheme, balance, balanceAmount, monthlyReturns } = answers.vat;
  const isSmall = scheme === "kleinunternehmer";
  const waives = waivesSmallBusiness(answers, filer);
  const overLimit: FilingRow = {
    label: "Die Kleinunternehmer-Regelung wird in Anspruch genommen",
    value: "Nein",
    path: "vat.scheme",
    hint: {
      de: "Über der Grenze ist kein Verzicht nötig. Kreuzen Sie ihn nur an, wenn ELSTER eine der beiden Angaben verlangt.",
      en: "Above the limit no waiver is needed. Tick it only if ELSTER insists on one of the two boxes.",
    },
  };
  return [
    ...part(
      "Umsatzsteuer: Kleinunternehmer-Regelung",
      tickRow(overLimit.label, isSmall, "vat.scheme"),
      tickRow("Auf die Kleinunternehmer-Regelung wird verzichtet", waives, "vat.scheme"),
      isSmall || waives ? [] : [overLimit],
    ),
    ...part(
      "Umsatzsteuer: voraussichtliche Zahllast oder Überschuss",
      textRow(
        "Art",
        balance === "refund" ? "Überschuss" : "Zahllast",
        isSmall ? "vat.scheme" : "vat.balance",
      ),
      eurosRow("Betrag", balanceAmount ?? 0, isSmall ? "vat.scheme" : "vat.balanceAmount"),
      tickRow("Kalendermonat als Voranmeldungszeitraum", monthlyReturns, "vat.monthlyReturns"),
    ),
  ];
}

/** Asked among the special cases, but a part of its own in the form. */
export function constructionParts(answers: VatAnswers): FilingPart[] {
  return part(
    "Freistellungsbescheinigung nach § 48b EStG (Bauabzugsteuer)",
    caseRow(answers, "constructionExemption", "Die Bescheinigung wird beantragt"),
  );
}
