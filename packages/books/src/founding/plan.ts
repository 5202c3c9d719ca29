import { type Context, formatDay, formatEuros, refuse, type Text } from "@prokura/core";
import { recordsUntil } from "./early";
import { deedFields, deedForm, readShareholders, valuesOf } from "./form";
import { type Deed, loadFounding, toldDeed } from "./load";

/** § 5(1), § 5a(1) and § 7(2) GmbHG. */
export const gmbhCapital = { least: 25_000_00, leastPaidIn: 12_500_00 };

/** No company has paid for more than this before it was there. */
const mostEarlyRecords = 200;

function refuseAsMissing(name: keyof typeof deedFields): never {
  const { de, en } = deedFields[name].label;
  refuse("deedIncomplete", { de: `Es fehlt noch: ${de}.`, en: `Still missing: ${en}.` }, { field: name });
}

function capitalFault({ company }: Context, capital: number): Text | undefined {
  const least = formatEuros(gmbhCapital.least);
  if (company.legalForm === "gmbh" && capital < gmbhCapital.least) {
    return {
      de: `Eine GmbH hat mindestens ${least} Stammkapital. Geben Sie das ganze an, auch wenn erst ein Teil eingezahlt ist.`,
      en: `A GmbH has a capital of at least ${least}. Enter all of it, even if only part has been paid in.`,
    };
  }
  if (company.legalForm !== "ug" || capital < gmbhCapital.least) return undefined;
  return { de: `Das Stammkapital einer UG liegt unter ${least}.`, en: `A UG's capital is below ${least}.` };
}

function requireWithinCapital(deed: Deed, name: "costCap" | "dueAtOnce"): void {
  if ((deed[name] ?? 0) <= deed.capital) return;
  const capital = formatEuros(deed.capital);
  const message = {
    de: `Das ist mehr als das Stammkapital von ${capital}.`,
    en: `That is more than the capital of ${capital}.`,
  };
  refuse("moreThanCapital", message, { field: name });
}

/** A slip in the year would move all of them. */
async function requirePlausibleDay(context: Context, { notarisedOn }: Deed): Promise<void> {
  const { transactionIds, billIds } = await recordsUntil(context, notarisedOn);
  const [count, day] = [transactionIds.length + billIds.length, formatDay(notarisedOn)];
  if (count <= mostEarlyRecords) return;
  const message = {
    de: `Prüfen Sie das Datum: Bis zum ${day} sind schon ${count} Umsätze und Rechnungen gebucht.`,
    en: `Check the date: ${count} transactions and bills are booked up to ${day}.`,
  };
  refuse("deedAfterBooks", message, { field: "notarisedOn" });
}

/** As it is recorded, or else as it was told when the company was founded here. */
export async function deedSoFar(context: Context): Promise<Partial<Deed>> {
  return (await loadFounding(context)) ?? toldDeed(context);
}

export async function planDeed(context: Context, given: Record<string, unknown>): Promise<Deed> {
  const soFar = await deedSoFar(context);
  const read = deedForm.read(given, valuesOf(soFar));
  const {
    notarisedOn = refuseAsMissing("notarisedOn"),
    capital = refuseAsMissing("capital"),
    costCap = refuseAsMissing("costCap"),
    dueAtOnce = null,
  } = read;
  const fault = capitalFault(context, capital);
  if (fault) refuse("capitalUnlawful", fault, { field: "capital" });
  const deed = {
    notarisedOn,
    capital,
    costCap,
    dueAtOnce,
    shareholders: readShareholders(read.shareholders, capital),
  };
  requireWithinCapital(deed, "costCap");
  requireWithinCapital(deed, "dueAtOnce");
  await requirePlausibleDay(context, deed);
  return deed;
}
