import { type Context, formatDay, formatEuros } from "@prokura/core";
import { type Chart, rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { missing } from "../bank/list/missing";
import {
  accountNumberText,
  type StandardAccount,
  specialAccounts,
  standardAccountOf,
} from "../chart/standard";
import { sumsOver } from "../ledger/sums";
import { monthsIn, type Period, periodName } from "../periods/period";
import { profitIn } from "../reports/profit";
import { loadSeller } from "../settings/load";
import { vatFiguresOf } from "../taxes/vat/counted";
import { kennzahlFacts } from "../taxes/vat/kennzahlen";
import type { Rules } from "./bookings/bookings";
import { personalRanges } from "./bookings/numbering";
import type { Sender } from "./format/extf";
import type { Survey } from "./survey";

// For a German tax advisor, whatever the language of the person who exports.

const euros = (cents: number): string => formatEuros(cents, { alwaysCents: true });
const section = (title: string, lines: string[]): string[] => [
  "",
  title,
  ...lines.map((line) => `- ${line}`),
];

async function controlTotals(context: Context, period: Period): Promise<string[]> {
  const profit = profitIn("booked", await sumsOver(context, "booked", period));
  const { lines } = await vatFiguresOf(context, period);
  return [
    ...section("Kontrollsummen nach Belegdatum, netto", [
      `Erträge: ${euros(profit.income)}`,
      `Aufwendungen ohne Ertragsteuern: ${euros(profit.expenses)}`,
      `Ergebnis vor Steuern: ${euros(profit.beforeTaxes)}`,
    ]),
    ...section(
      "Umsatzsteuer nach Steuerperiode, ungerundet (auch aus Belegen anderer Zeiträume)",
      lines.length > 0
        ? lines.map(({ kz, exact }) => `Kz ${kz}, ${kennzahlFacts[kz].label.de}: ${euros(exact)}`)
        : ["keine"],
    ),
  ];
}

const mostNamed = 100;

async function vouchersWithoutReceipt(context: Context, period: Period): Promise<string[]> {
  const rows = await rowsOf<{ number: number }>(
    context.tx,
    sql`select number from ${missing(context, period)} order by booked_on, number limit ${mostNamed + 1}`,
  );
  const named = rows.map(({ number }, at) => (at < mostNamed ? `U-${number}` : "und weitere"));
  return named.length > 0 ? [`Ohne Beleg: ${named.join(", ")}`] : [];
}

function habits(chart: Chart, isIst: boolean): string[] {
  const number = ({ numbers }: StandardAccount): string => accountNumberText(numbers[chart]);
  const of = (account: StandardAccount["account"]): string => number(standardAccountOf({ account }));
  const notYetDue = `${number(specialAccounts.notYetDue19)} und ${number(specialAccounts.notYetDue7)}`;
  const ist = `Ist-Versteuerung: Rechnungen stehen netto auf ${of("sales")}, ihre Steuer auf ${notYetDue}. Mit der Zahlung bucht der Stapel sie selbst auf das Erlöskonto um. Bitte nicht noch einmal umbuchen.`;
  return [
    ...(isIst ? [ist] : []),
    `Zahlungen auf Rechnungen laufen über ${of("moneyInTransit")} und tragen in Belegfeld 1 die Rechnungsnummer.`,
    "Zählt die Steuer in einem anderen Monat als dem des Belegs, sind Leistungsdatum und Steuerperiode gefüllt. Dafür muss das Leistungsdatum im Bestand eingeschaltet sein; das Ergebnis kann dann im Monat der Leistung erscheinen.",
    `Steuerfreie Anzahlungen, Skonti und Ausfälle erreichen ihre Kennzahl durch eine Umbuchung über ${of("sales")}.`,
    "Zeilen mit „Rundung“ gleichen aus, wo die Steuer des Belegs von der aus dem Brutto errechneten abweicht.",
    `Kunden und Lieferanten ohne Nummer im Kontenkreis stehen gesammelt auf ${personalRanges.debtor.from} und ${personalRanges.creditor.from}.`,
    `Bewirtung ist schon geteilt: 70 % stehen auf ${of("meals")}, 30 % auf ${of("undeductedMeals")}. Geschenke über 50 € je Person stehen brutto auf ${of("undeductedGifts")}; die Jahressumme je Empfänger ist nicht geprüft. Löhne stehen mit dem gezahlten Betrag im Aufwand. Alle Beträge sind in Euro.`,
    `Anfangsbestände stehen am Tag vor dem Startdatum gegen ${of("openingBalance")}, abzüglich dessen, was ältere Belege schon buchen. Summen aus früheren Büchern (Beleg EB-Summen) haben keinen Steuerschlüssel; ${of("earlierVat")} bringt die Umsatzsteuerkonten auf die übernommene Schuld.`,
    "Abschreibungen sind monatlich gebucht. Rückstellungen und Abgrenzungen sind enthalten, soweit sie erfasst wurden.",
  ];
}

/** All but the list of files, which is known only once they are written. */
export async function noteOn(
  context: Context,
  period: Period,
  about: Sender & Rules & Pick<Survey, "gaps">,
): Promise<(files: string[]) => string> {
  const { advisorNumber, clientNumber, chart, methodOn, gaps } = about;
  const { company } = await loadSeller(context);
  const methods = [...new Set(monthsIn(period).map(methodOn))];
  const head = [
    `DATEV-Export: ${company.name ?? ""}, ${periodName(period).de}`,
    `Belegdatum ${formatDay(period.from)} bis ${formatDay(period.to)}, Berater ${advisorNumber}, Mandant ${clientNumber}`,
    `${chart.toUpperCase()}, Sachkontenlänge 4, ${methods.map((one) => (one === "ist" ? "Ist" : "Soll")).join("-, dann ")}-Versteuerung`,
    "Jeder Export enthält alle Buchungen seines Zeitraums. Ein früher eingelesener Stapel dazu muss weichen, sonst stehen sie doppelt.",
  ];
  const lacking = [...gaps.map(({ words }) => words.de), ...(await vouchersWithoutReceipt(context, period))];
  const rest = [
    ...(await controlTotals(context, period)),
    ...section("Was fehlt", lacking.length > 0 ? lacking : ["nichts, wovon Prokura weiß"]),
    ...section("Wie gebucht ist", habits(chart, methods.includes("ist"))),
  ];
  return (files) => `${[...head, ...section("Dateien", files), ...rest].join("\r\n")}\r\n`;
}
