import { yearOf } from "@prokura/accounts/law";
import { addDays, type Context, formatDay } from "@prokura/core";
import { loadSeller } from "../../../settings/load";
import { termsIn } from "../../settings/calendar";
import { exemptionWords, frequencyWords, methodWords, returnPath } from "../words";
import type { Checked, MissingPoint } from "./point";

/** `isOwn`: it is one of the company's periods, which a change of frequency can end. */
export function* missingOfPeriod(
  { period, exemption, today }: Checked,
  isOwn: boolean,
): Iterable<MissingPoint> {
  const section = "period";
  if (!isOwn) {
    yield {
      section,
      code: "notAReturnPeriod",
      title: { de: "Den richtigen Zeitraum wählen", en: "Choose the right period" },
      message: {
        de: "Das ist nach Ihren Einstellungen kein Voranmeldungszeitraum.",
        en: "By your settings, this is not the period of a return.",
      },
      path: "/taxes",
    };
  } else if (exemption) {
    yield {
      section,
      code: "noReturnDue",
      title: { de: "Keine Voranmeldung fällig", en: "No return is due" },
      message: exemptionWords[exemption],
      path: "/taxes/settings",
    };
  } else if (today <= period.to) {
    const day = formatDay(addDays(period.to, 1));
    yield {
      section,
      code: "periodNotOver",
      title: { de: "Das Ende des Zeitraums abwarten", en: "Wait for the period to end" },
      message: {
        de: `Der Zeitraum läuft noch. Abgeben können Sie ab dem ${day}.`,
        en: `The period is not over. You can submit from ${day}.`,
      },
      path: returnPath(period),
    };
  }
}

export async function missingOfCompany(context: Context, checked: Checked): Promise<MissingPoint[]> {
  const { company, settings } = await loadSeller(context);
  const year = yearOf(checked.period.from);
  const { isAssumed, method, frequency } = termsIn(checked.calendar, year);
  const [how, howOften] = [methodWords[method], frequencyWords[frequency]];
  const points = [
    !company.taxNumber && {
      code: "taxNumber",
      title: { de: "Die Steuernummer eintragen", en: "Enter your tax number" },
      message: {
        de: "Ohne Steuernummer nimmt ELSTER keine Voranmeldung an. Das Finanzamt schickt sie nach dem Fragebogen zur steuerlichen Erfassung. Ist sie kurz vor der Frist nicht da, fragen Sie dort nach und bitten Sie schriftlich um mehr Zeit (§ 109 AO). Legen Sie den Betrag zurück, und geben Sie ab, sobald sie kommt.",
        en: "ELSTER takes no return without a tax number (Steuernummer). The tax office sends it after your tax registration. If it has not come shortly before the deadline, call them and ask in writing for more time (§ 109 AO). Set the amount aside, and submit as soon as it comes.",
      },
      path: "/settings",
    },
    settings.smallBusiness == null && {
      code: "smallBusiness",
      title: { de: "Angeben, ob Sie Kleinunternehmer sind", en: "Say whether you are a Kleinunternehmer" },
      message: {
        de: "Es ist noch offen, ob Sie Kleinunternehmer sind. Davon hängt ab, ob Sie eine Voranmeldung abgeben.",
        en: "You have not said whether you are a Kleinunternehmer. That decides whether you file a return.",
      },
      path: "/invoices/settings",
    },
    // What a Kleinunternehmer owes is the same under either method.
    isAssumed &&
      !checked.isSmallBusiness && {
        code: "termsAssumed",
        title: { de: "Versteuerung und Zeitraum bestätigen", en: "Confirm method and frequency" },
        message: {
          de: `Für ${year} ist nur angenommen: ${how.de}, ${howOften.de}. Tragen Sie ein, was das Finanzamt festgelegt hat.`,
          en: `For ${year} this is only assumed: ${how.en}, ${howOften.en}. Enter what the tax office has settled.`,
        },
        path: `/taxes/settings?period=${year}`,
      },
  ];
  return points.flatMap((point) => (point ? { ...point, section: "company" as const } : []));
}
