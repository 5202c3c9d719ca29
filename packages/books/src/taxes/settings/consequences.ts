import { vatLaw, yearOf } from "@prokura/accounts/law";
import { type Context, dayOf, formatDay, type Text } from "@prokura/core";
import { later } from "../../ledger/tax-days";
import { type Period, periodName } from "../../periods/period";
import { submittedReturns } from "../filing/returns";
import { periodOn } from "../vat/periods";
import { standingPeriods } from "../vat/returns";
import { returnDueOn, termsIn } from "./calendar";
import type { TaxField } from "./fields";
import type { Plan } from "./plan";
import { specialPaymentInWords, vatOfYear } from "./special-payment";

const words = {
  becomesSmall: {
    de: "Entwürfe und neue Rechnungen weisen ab sofort keine Umsatzsteuer aus, und neue Buchungen ziehen keine Vorsteuer ab. Ausgestellte Rechnungen bleiben, wie sie sind.",
    en: "From now on drafts and new invoices show no VAT, and new bookings deduct no input tax. Issued invoices stay as they are.",
  },
  chargesVat: {
    de: `Entwürfe und neue Rechnungen weisen ab sofort Umsatzsteuer aus, und Sie geben Voranmeldungen ab. Ein freiwilliger Verzicht auf § 19 UStG bindet Sie ${vatLaw.waiverYears} Kalenderjahre.`,
    en: `From now on drafts and new invoices show VAT, and you file VAT returns. Waiving § 19 UStG by choice binds you for ${vatLaw.waiverYears} calendar years.`,
  },
  ist: {
    de: "Die Umsatzsteuer zählt, wenn der Kunde zahlt. Das setzt voraus, dass das Finanzamt es gestattet hat (§ 20 UStG).",
    en: "VAT counts when the client pays. The tax office has to have allowed that (§ 20 UStG).",
  },
  soll: {
    de: "Die Umsatzsteuer zählt mit der Leistung, auch wenn der Kunde noch nicht gezahlt hat.",
    en: "VAT counts once you deliver, even if the client has not paid yet.",
  },
  corrections: {
    de: "Schon erstellte Voranmeldungen können danach von den Büchern abweichen und sind dann zu berichtigen.",
    en: "Returns that have been made may then differ from the books, and would have to be corrected.",
  },
  periodsStand: {
    de: "Schon erstellte Voranmeldungen behalten ihren Zeitraum. Der Rest eines angefangenen Quartals wird monatlich gemeldet.",
    en: "Returns that have been made keep their periods. The rest of a quarter that has begun is reported by month.",
  },
  apply: {
    de: "Den Antrag auf Dauerfristverlängerung stellen Sie selbst in Mein ELSTER, bis zur Frist der ersten Voranmeldung, für die sie gelten soll.",
    en: "You apply for the permanent extension yourself in Mein ELSTER, by the due date of the first return that it is to cover.",
  },
  datev: {
    de: "Das gilt auch für frühere Monate, wenn Sie sie erneut für DATEV exportieren.",
    en: "This also applies to earlier months if you export them for DATEV again.",
  },
};

function* aboutPeriods({ after: { calendar, year } }: Plan, submitted: Period[]): Generator<Text> {
  if (termsIn(calendar, year).frequency === "none") return;
  const today = dayOf(new Date());
  const day = yearOf(today) === year ? today : `${year}-${year < yearOf(today) ? "12" : "01"}-01`;
  const period = periodOn(calendar, submitted, later(day, calendar.startsOn));
  const [name, due] = [periodName(period), formatDay(returnDueOn(calendar, period))];
  yield {
    de: `Die Voranmeldung für ${name.de} ist dann am ${due} fällig.`,
    en: `The return for ${name.en} is then due on ${due}.`,
  };
}

/** What follows from a change, for its card. */
export async function consequencesOf(context: Context, plan: Plan): Promise<Text[]> {
  const { calendar, year, values } = plan.after;
  const changes = (...names: TaxField[]): boolean => names.some((name) => plan.changed.includes(name));
  const [was, is] = [termsIn(plan.before.calendar, year), termsIn(calendar, year)];
  const said: Text[] = [];
  if (changes("smallBusiness")) said.push(values.smallBusiness ? words.becomesSmall : words.chargesVat);
  if (changes("method")) said.push(words[is.method]);
  const submitted = standingPeriods(await submittedReturns(context));
  if (submitted.some(({ from }) => yearOf(from) >= year)) {
    if (was.method !== is.method || was.specialPayment !== is.specialPayment) said.push(words.corrections);
    if (was.frequency !== is.frequency) said.push(words.periodsStand);
  }
  if (changes("frequency", "hasExtension")) said.push(...aboutPeriods(plan, submitted));
  if (changes("hasExtension") && is.hasExtension) said.push(words.apply);
  if (
    changes("frequency", "hasExtension") &&
    is.hasExtension &&
    is.frequency === "monthly" &&
    values.specialPayment === undefined
  )
    said.push(specialPaymentInWords(year, await vatOfYear(context, calendar, year - 1)));
  if (changes("method", "frequency", "hasExtension") && yearOf(calendar.startsOn) < year) {
    said.push({
      de: `Für ${year - 1} ändert sich nichts. Galt es schon damals, geben Sie jenes Jahr an.`,
      en: `Nothing changes for ${year - 1}. If it applied then too, give that year.`,
    });
  }
  if (changes("chart", "fiscalYearStart")) said.push(words.datev);
  return said;
}
