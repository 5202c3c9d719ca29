import { forElster, refusedByElster } from "@prokura/accounts/filing";
import { yearOf } from "@prokura/accounts/law";
import type { Cents, Day, ElsterEntry, ElsterForm, ElsterMapping } from "@prokura/core";
import { monthOf, type Period, spanOf } from "../../periods/period";
import { type Kz, kennzahlFacts } from "../vat/figures";
import type { Declared } from "./declared";

/** 01 to 12, or 41 to 44 for a quarter. */
function periodCode(period: Period): string {
  const lastMonth = period.to.slice(5, 7);
  return spanOf(period) === "month" ? lastMonth : `4${Number(lastMonth) / 3}`;
}

export function figureOf(kz: Kz, amount: Cents): string {
  return (amount / 100).toFixed(kennzahlFacts[kz].kind === "base" ? 0 : 2);
}

/** The Steuernummer says whose return it is, so what does not fit of name and address can be left off. */
function fitted(text: string | null, length: number): string {
  const refused = refusedByElster(text ?? "");
  const kept = [...forElster(text ?? "")].filter((character) => !refused.includes(character));
  return forElster(kept.join("")).slice(0, length).trim();
}

/** Undefined unless all of it is known. */
export function senderOf({
  name,
  street,
  postcode,
  city,
}: Declared["business"]): Record<string, string> | undefined {
  const sender = {
    Name: fitted(name, 45),
    Strasse: fitted(street, 30),
    PLZ: fitted(postcode, 12),
    Ort: fitted(city, 30),
  };
  return Object.values(sender).every(Boolean) ? sender : undefined;
}

/** A file for Mein ELSTER has no Hersteller-ID. */
export function returnForm(
  { period, business, taxNumber, kennzahlen, corrects }: Declared,
  { today, herstellerId }: { today: Day; herstellerId?: string },
): ElsterForm {
  const year = String(yearOf(period.from));
  const figures = (Object.entries(kennzahlen) as [Kz, Cents][])
    .sort(([one], [other]) => Number(one) - Number(other))
    .map(([kz, amount]) => ({ at: `Kz${kz}`, value: figureOf(kz, amount), path: kz }));
  const declared: ElsterEntry[] = [
    { at: "Jahr", value: year, path: "period" },
    { at: "Zeitraum", value: periodCode(period), path: "period" },
    { at: "Steuernummer", value: taxNumber, path: "taxNumber" },
    { at: "Kz09", value: herstellerId },
    { at: "Kz10", value: corrects && "1", path: "kind" },
    ...figures,
  ];
  return {
    schema: {
      procedure: "ElsterAnmeldung",
      dataType: "UStVA",
      dataVersion: `UStVA_${year}`,
      namespace: `http://finkonsens.de/elster/elsteranmeldung/ustva/v${year}`,
      version: year,
      root: "Anmeldungssteuern",
    },
    office: taxNumber.slice(0, 4),
    entries: [
      { at: "Erstellungsdatum", value: today.replaceAll("-", "") },
      ...Object.entries(senderOf(business) ?? {}).map(([name, value]) => ({
        at: `DatenLieferant/${name}`,
        value,
        path: "business",
      })),
      ...declared.map((entry) => ({ ...entry, at: `Steuerfall/Umsatzsteuervoranmeldung/${entry.at}` })),
    ],
    unplaced: [],
  };
}

/** Invented, under a Steuernummer of Bavaria's office for tests. */
function testCase(year: number): Declared {
  return {
    period: monthOf(`${year}-01-01`),
    business: { name: "Muster GmbH", street: "Musterweg 1a", postcode: "80331", city: "München" },
    taxNumber: "9198011310010",
    kennzahlen: { 81: 100_000, 46: 10_000, 47: 1900, 66: 3800, 67: 1900, 83: 15_200 },
  };
}

export const returnForElster: ElsterMapping<Declared> = {
  fill: returnForm,
  // Each year has a form of its own, and a year's last return is made in the next.
  testCases: (today) => [testCase(yearOf(today) - 1), testCase(yearOf(today))],
};
