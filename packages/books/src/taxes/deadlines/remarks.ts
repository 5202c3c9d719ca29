import { yearOf } from "@prokura/accounts/law";
import { type Context, type Day, formatDay, type Text } from "@prokura/core";
import { foundersFileMonthly, loadVatCalendar, termsIn } from "../settings/calendar";
import { loadTaxSettings, statedVatTerms } from "../settings/load";
import { foundersRule } from "../settings/remarks";
import { frequencyWords } from "../vat/words";
import type { TaxDeadline } from "./deadline";

const noLand = {
  de: "Ohne Steuernummer ist Ihr Bundesland unklar. Deshalb zählen nur bundesweite Feiertage, und kein Termin ist zu spät angesetzt.",
  en: "Without a tax number your federal state is unclear. So only nationwide holidays count, and no date is too late.",
};
const notKnown = {
  de: "Nur bei Voranmeldungen weiß Prokura, ob etwas erledigt ist. Lohnsteuer und Fristen aus Bescheiden stehen hier nicht.",
  en: "Only for VAT returns does Prokura know whether something is done. Wage tax and dates set by a notice are not listed.",
};

/** What the list rests on. */
export async function deadlineRemarks(
  context: Context,
  deadlines: TaxDeadline[],
  today: Day,
): Promise<Text[]> {
  const [calendar, year] = [await loadVatCalendar(context), yearOf(today)];
  const remarks: Text[] = [];
  if (!calendar.isSmallBusiness && !statedVatTerms(calendar, year).frequency) {
    const { de, en } = frequencyWords[termsIn(calendar, year).frequency];
    remarks.push({
      de: `Angenommen ist, dass Sie ${year} ${de} melden. Was das Finanzamt festgelegt hat, tragen Sie in den Steuereinstellungen ein.`,
      en: `It is assumed that you file ${en} in ${year}. Enter what the tax office has settled in the tax settings.`,
    });
    if (foundersFileMonthly(calendar, year)) remarks.push(foundersRule);
  }
  const isLate = deadlines.some(({ kind, isOverdue }) => kind === "vatReturn" && isOverdue);
  if (isLate && !calendar.movedInOn && !(await loadTaxSettings(context)).startsOn) {
    const day = formatDay(calendar.startsOn);
    remarks.push({
      de: `Prokura erwartet Voranmeldungen ab dem ${day}. Haben Sie frühere anderswo abgegeben, tragen Sie das unter Buchhaltung › Umzug ein.`,
      en: `Prokura expects returns from ${day}. If you filed earlier ones elsewhere, say so under Ledger › Moving in.`,
    });
  }
  return [...remarks, ...(calendar.land ? [] : [noLand]), notKnown];
}
