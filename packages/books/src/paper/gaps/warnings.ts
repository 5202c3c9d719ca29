import { addDays, type Day, eachLocale, formatDay } from "@prokura/core/pure";
import type { Paper, Unit } from "@prokura/db";
import { monthStart } from "../months";
import { isIncorporated } from "../parties";
import { regionOf } from "../regions";
import { type Gap, gap, type Occasion } from "./gap";

/** § 14a(1) and (3) UStG within the EU, else six months for a business or an authority (§ 14(2)). */
function lastDayToIssue({ treatment, buyer }: Paper, supplied: Day): Day | undefined {
  if (treatment === "euService" || treatment === "euGoods") return addDays(monthStart(supplied, 1), 14);
  if (buyer.kind === "consumer" || treatment === "exempt") return undefined;
  const sameDay = addDays(monthStart(supplied, 6), Number(supplied.slice(8)) - 1);
  const monthEnd = addDays(monthStart(supplied, 7), -1);
  return [sameDay, monthEnd].sort()[0];
}

export function* dateWarnings(paper: Paper, { today }: Occasion): Iterable<Gap> {
  const { kind, issuedOn, suppliedFrom, suppliedUntil: supplied = suppliedFrom } = paper;
  if (paper.isSupplyAssumed) {
    const month = eachLocale((locale) =>
      new Date(issuedOn).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
    );
    yield gap(
      "supplyAssumed",
      "terms.suppliedFrom",
      `Ein Leistungsdatum ist nicht angegeben, deshalb nennt die Rechnung den Rechnungsmonat ${month.de}. Ändern Sie das, wenn Sie zu anderer Zeit geleistet haben.`,
      `No date of supply was given, so the invoice names the month of issue, ${month.en}. Change that if you supplied at another time.`,
    );
  }
  if (suppliedFrom && suppliedFrom >= monthStart(issuedOn, 1) && kind !== "deposit") {
    yield gap(
      "supplyAhead",
      "terms.suppliedFrom",
      `Die Leistung ist erst auf den ${formatDay(suppliedFrom)} datiert. Prüfen Sie Monat und Jahr: Davon hängt ab, wann der Umsatz zu melden ist.`,
      `The supply is dated ahead, to ${formatDay(suppliedFrom)}. Check the month and the year, which decide when the sale is reported.`,
    );
  }
  if (issuedOn < today) {
    yield gap(
      "backdated",
      "terms.issuedOn",
      `Die Rechnung ist auf den ${formatDay(issuedOn)} zurückdatiert. Von diesem Tag an läuft auch das Zahlungsziel.`,
      `The invoice is dated back to ${formatDay(issuedOn)}. The time to pay also runs from that day.`,
    );
  }
  const deadline = supplied && kind !== "deposit" && lastDayToIssue(paper, supplied);
  if (deadline && deadline < today) {
    yield gap(
      "lateIssue",
      "terms.suppliedFrom",
      `Diese Rechnung war bis zum ${formatDay(deadline)} auszustellen (§§ 14, 14a UStG). Holen Sie es jetzt nach, und prüfen Sie die Voranmeldung für den Leistungsmonat.`,
      `This invoice was due to be issued by ${formatDay(deadline)} (§§ 14, 14a UStG). Issue it now, and check the VAT return for the month of supply.`,
    );
  }
}

/** A line that takes something off has 19 % unless it is told otherwise. */
export function* rateWarnings({ totals }: Paper): Iterable<Gap> {
  const negative = totals.rates.find(({ lines }) => lines < 0);
  if (!negative || totals.gross <= 0) return;
  yield gap(
    "negativeRate",
    "terms.lines",
    `Zu ${negative.rate} % wird mehr abgezogen als berechnet. Ein Nachlass hat den Steuersatz dessen, worauf er gewährt wird.`,
    `At ${negative.rate}%, more is taken off than is charged. A reduction has the VAT rate of what it is given on.`,
  );
}

const unitsOfGoods: Unit[] = ["piece", "kg", "m", "sqm", "litre"];

export function* borderWarnings({ treatment, buyer, supplies, lines }: Paper): Iterable<Gap> {
  const region = regionOf(buyer, supplies);
  const isService = treatment === "euService" || treatment === "nonEuService";
  if (isService && !supplies && lines.some(({ unit }) => unitsOfGoods.includes(unit))) {
    yield gap(
      "servicesAssumed",
      "terms.supplies",
      "Das gilt als Dienstleistung ins Ausland. Wenn Sie Waren liefern, geben Sie das an: Dafür gelten andere Regeln.",
      "This is treated as a service abroad. If you are supplying goods, say so: other rules apply to them.",
    );
  }
  if (treatment === "export" && region !== "world") {
    yield gap(
      "exportToEuClient",
      "terms.treatment",
      "Der Kunde sitzt in der EU. Steuerfrei ist die Lieferung nur, wenn die Ware die EU nachweislich verlässt.",
      "The client is in the EU. The supply is only exempt if you can prove that the goods leave the EU.",
    );
  }
  if (treatment !== "domestic" && treatment !== "smallBusiness") return;
  if (region === "eu" && buyer.kind === "consumer") {
    yield gap(
      "euConsumer",
      "terms.treatment",
      "Über 10.000 € im Jahr an Waren und digitalen Leistungen für Privatkunden in anderen EU-Staaten gilt deren Umsatzsteuer (One-Stop-Shop). Solche Rechnungen kann Prokura nicht schreiben.",
      "Above 10.000 € a year in goods and digital services to consumers in other EU states, their VAT applies (One-Stop Shop). Prokura cannot write such invoices.",
    );
  } else if (region === "eu" && !buyer.vatId) {
    yield gap(
      "euWithoutVatId",
      "client.vatId",
      "Ohne USt-IdNr. wird dieser EU-Kunde wie ein deutscher behandelt. Tragen Sie sie ein, wenn er eine hat.",
      "Without a VAT ID, this EU client is treated like a German one. Enter it if they have one.",
    );
  } else if (region === "world" && supplies !== "goods" && treatment === "domestic") {
    yield gap(
      "taxedOutsideEu",
      "terms.treatment",
      "Die Rechnung weist deutsche Umsatzsteuer aus. Beratung, Werbung, Software und ähnliche Leistungen an Kunden außerhalb der EU sind hier meist nicht steuerbar (§ 3a UStG).",
      "The invoice shows German VAT. Consulting, advertising, software and similar services to clients outside the EU are usually not subject to it (§ 3a UStG).",
    );
  }
}

export function* sellerWarnings({ seller }: Paper, { format }: Occasion): Iterable<Gap> {
  if (!seller.iban && format !== "xrechnung") {
    yield gap(
      "noIban",
      "settings.iban",
      "Ohne Ihre IBAN sagt die Rechnung nicht, wohin zu zahlen ist, und hat keinen GiroCode.",
      "Without your IBAN, the invoice does not say where to pay and has no GiroCode.",
    );
  }
  if (!isIncorporated(seller) && !seller.representatives) {
    yield gap(
      "noOwnerName",
      "settings.representatives",
      "Die Rechnung muss Ihren Vor- und Nachnamen nennen. Tragen Sie ihn ein, falls er nicht im Namen des Unternehmens steht.",
      "The invoice must give your first and last name. Enter it, unless it is part of the business's name.",
    );
  }
}
