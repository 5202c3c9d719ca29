// Sample data for tests and benchmarks. The businesses are invented, and the layouts are model-labelled.
import { addDays, type Cents, type Day, formatAmount, formatDay, sum } from "@prokura/core/pure";

export interface SampleDocument {
  /** Cells are separated by tabs. The first stands to the left, and the others end in columns on the right. */
  lines: string[];
  isSlip: boolean;
  truth: { merchant: string; issuedOn: Day; gross: Cents; currency: string; taxes: Cents[] };
}

/** Gives a whole number from 0 up to the limit. */
export type Draw = (limit: number) => number;

const de = (cents: Cents): string => formatAmount(cents, { alwaysCents: true });
const usd = (cents: Cents): string =>
  `$${(cents / 100).toLocaleString("en-US", { minimumFractionDigits: 2 })}`;
const within = (gross: Cents, rate: number): Cents => Math.round((gross * rate) / (100 + rate));
const spelled = (day: Day, locale: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
const buyer = ["Elbwabe Software GmbH", "Hafenweg 7", "20457 Hamburg"];

type Written = Pick<SampleDocument, "lines"> & Pick<SampleDocument["truth"], "merchant" | "gross" | "taxes">;

const slips = {
  shop(draw, day) {
    const [food, other] = [[99 + draw(900), 149 + draw(1500)], [199 + draw(2500)]];
    const [low, high] = [sum(food), sum(other)];
    const [gross, taxes] = [low + high, [within(high, 19), within(low, 7)]];
    const given = Math.ceil((gross + 1) / 1000) * 1000;
    const row = (name: string, part: Cents, rate: number): string =>
      `${name}\t${de(within(part, rate))}\t${de(part - within(part, rate))}\t${de(part)}`;
    const lines = [
      "Kornblume Markt GmbH",
      "Lindenallee 14",
      "04109 Leipzig",
      "\tEUR",
      ...food.map((cents) => `Bio Kaffee\t${de(cents)} B`),
      `Spülmittel\t${de(high)} A`,
      `SUMME\t${de(gross)}`,
      `Gegeben Bar\t${de(given)}`,
      `Rückgeld\t-${de(given - gross)}`,
      "Satz\tMwSt\tNetto\tBrutto",
      row("A 19%", high, 19),
      row("B 7%", low, 7),
      `${formatDay(day)} 17:42\tBon-Nr. ${1000 + draw(8000)}`,
      "Vielen Dank für Ihren Einkauf",
    ];
    return { merchant: "Kornblume", gross, taxes, lines };
  },
  fuel(draw, day) {
    const litres = 2000 + draw(4000);
    const gross = Math.round(litres * 1.759);
    const tax = within(gross, 19);
    const lines = [
      "Tankstelle Moorkamp",
      "Inh. Jan Moorkamp",
      "Bremer Straße 201",
      "27751 Delmenhorst",
      "Tel. 04221 55501",
      `Beleg-Nr. 4471/002/${100 + draw(800)}`,
      `Super E10\t${de(gross)} EUR`,
      `Säule 4  ${de(litres)} l\t1,759 EUR/l`,
      `Gesamtbetrag\t${de(gross)} EUR`,
      `girocard\t${de(gross)} EUR`,
      `Netto\t${de(gross - tax)} EUR`,
      `MwSt 19,00 %\t${de(tax)} EUR`,
      `Datum ${formatDay(day).replace(/20(\d\d)$/, "$1")}\t08:15 Uhr`,
      "Gute Fahrt",
    ];
    return { merchant: "Moorkamp", gross, taxes: [tax], lines };
  },
  restaurant(draw, day) {
    const [food, drinks, tip] = [2400 + draw(90) * 50, 700 + draw(40) * 30, 300 + draw(6) * 100];
    const [gross, taxes] = [food + drinks, [within(drinks, 19), within(food, 7)]];
    const lines = [
      "Trattoria Salvia",
      "Gärtnerplatz 3",
      "80469 München",
      "www.trattoria-salvia.test",
      `Rechnung Nr. ${20000 + draw(9000)}`,
      `Tisch 12\t${formatDay(day)} 21:07`,
      `2 x Menü\t${de(food)}`,
      `Getränke\t${de(drinks)}`,
      `Total\t${de(gross)} €`,
      `enth. MwSt 19%\t${de(within(drinks, 19))}`,
      `enth. MwSt 7%\t${de(within(food, 7))}`,
      `Trinkgeld\t${de(tip)} €`,
      `Kartenzahlung\t${de(gross + tip)} €`,
      "Es bediente Sie Marco",
    ];
    return { merchant: "Salvia", gross, taxes, lines };
  },
} satisfies Record<string, (draw: Draw, day: Day) => Written>;

const letters = {
  trade(draw, day) {
    const net = 20_000 + draw(900_000);
    const tax = Math.round(net * 0.19);
    const lines = [
      "Holzwerk Brandt GmbH · Sägeweg 4 · 79098 Freiburg",
      ...buyer,
      "Rechnung",
      "Kundennummer\tRechnungsnummer\tRechnungsdatum",
      `10442\t2026-${1000 + draw(900)}\t${formatDay(day)}`,
      `Lieferdatum: ${formatDay(addDays(day, -6))}`,
      "Beschreibung\tMenge\tGesamt",
      `Regalwand nach Maß\t1\t${de(net)} €`,
      `\tSumme\t${de(net)} €`,
      `\tzzgl. 19 % USt.\t${de(tax)} €`,
      `\tRechnungsbetrag\t${de(net + tax)} €`,
      "Zahlbar innerhalb von 30 Tagen ohne Abzug, 2 % Skonto bei Zahlung innerhalb von 10 Tagen.",
      "Holzwerk Brandt GmbH\tIBAN DE02 1203 0000 0000 2020 51",
      "Geschäftsführerin: Ida Brandt\tUSt-IdNr. DE136695976",
    ];
    return { merchant: "Holzwerk Brandt", gross: net + tax, taxes: [tax], lines };
  },
  hotel(draw, day) {
    const [night, parking] = [7900 + draw(120) * 100, 1400 + draw(9) * 100];
    const [gross, taxes] = [2 * night + parking, [within(parking, 19), within(2 * night, 7)]];
    const lines = [
      "Hotel Uferblick KG | Am Kai 2 | 18055 Rostock",
      ...buyer,
      `\tRostock, ${spelled(day, "de")}`,
      `Rechnung ${70000 + draw(9000)}`,
      `Anreise: ${formatDay(addDays(day, -2))}\tAbreise: ${formatDay(day)}`,
      "Datum\tLeistung\tBetrag EUR",
      ...[2, 1].map((ago) => `${formatDay(addDays(day, -ago))}\tÜbernachtung\t${de(night)}`),
      `${formatDay(day)}\tParken\t${de(parking)}`,
      `\tGesamt\t${de(gross)}`,
      `\tMastercard\t-${de(gross)}`,
      "\tOffener Betrag\t0,00",
      "Steuersatz\tNetto\tMwSt.\tBrutto",
      `7 %\t${de(2 * night - within(2 * night, 7))}\t${de(within(2 * night, 7))}\t${de(2 * night)}`,
      `19 %\t${de(parking - within(parking, 19))}\t${de(within(parking, 19))}\t${de(parking)}`,
    ];
    return { merchant: "Hotel Uferblick", gross, taxes, lines };
  },
  rail(draw, day) {
    const gross = 1990 + draw(120) * 100;
    const lines = [
      "Nordgleis Fernverkehr AG",
      "www.nordgleis.test",
      "Online-Ticket",
      `Gültig ab: ${formatDay(addDays(day, 9))}`,
      "Hamburg Hbf - Köln Hbf, 2. Klasse",
      "Positionen\tPreis\tMwSt (D) 7%",
      `Fahrkarte\t${de(gross)} €\t${de(within(gross, 7))} €`,
      `Summe\t${de(gross)} €\t${de(within(gross, 7))} €`,
      `Ihre Kreditkarte wurde mit ${de(gross)} € belastet.`,
      `Ausgestellt am ${formatDay(day)} um 09:12 Uhr`,
    ];
    return { merchant: "Nordgleis", gross, taxes: [within(gross, 7)], lines };
  },
  software(draw, day) {
    const gross = 900 + draw(200_000);
    const lines = [
      "Invoice",
      `Invoice number  7C3F9A2D-00${10 + draw(80)}`,
      `Date of issue  ${spelled(day, "en-US")}`,
      `Date due  ${spelled(addDays(day, 14), "en-US")}`,
      "Quillstack, Inc.",
      "548 Harbor Street",
      "San Francisco, California 94104",
      "United States",
      "billing@quillstack.test",
      "Bill to",
      ...buyer,
      "DE VAT DE136695976",
      "Description\tQty\tAmount",
      `Team plan\t1\t${usd(gross)}`,
      `\tSubtotal\t${usd(gross)}`,
      `\tTotal\t${usd(gross)}`,
      `\tAmount due\t${usd(gross)} USD`,
      "Tax to be paid on reverse charge basis",
    ];
    return { merchant: "Quillstack", gross, taxes: [], lines };
  },
} satisfies Record<string, (draw: Draw, day: Day) => Written>;

const writers = { ...slips, ...letters };
export type SampleKind = keyof typeof writers;
export const sampleKinds = Object.keys(writers) as SampleKind[];

/** The same seed draws the same numbers (Park and Miller's generator). */
export function drawing(seed: number): Draw {
  let state = 1 + seed * 7919;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

export function sampleDocument(kind: SampleKind, seed: number): SampleDocument {
  const draw = drawing(seed);
  const issuedOn = addDays("2026-01-10", draw(330));
  const { lines, ...truth } = writers[kind](draw, issuedOn);
  return {
    lines,
    isSlip: kind in slips,
    truth: { ...truth, issuedOn, currency: kind === "software" ? "USD" : "EUR" },
  };
}
