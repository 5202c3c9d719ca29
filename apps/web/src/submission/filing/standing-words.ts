import { formatDay, type Handover, type Localized, type Text, verbatim } from "@prokura/core";
import type { FilingView } from "@prokura/signoff";
import type { tones } from "../receipt-parts";

interface Standing {
  title: Text;
  text: Text;
  tone: keyof typeof tones;
}

const ready = { de: "Bereit zur Abgabe", en: "Ready to hand in" };

const howTo = {
  taxOffice: {
    de: "Beim Finanzamt ist noch nichts angekommen. Öffnen Sie in Mein ELSTER den „Fragebogen zur steuerlichen Erfassung“, übertragen Sie die Angaben unten und senden Sie ihn dort ab. Halten Sie danach hier das Transferticket fest.",
    en: "The tax office has nothing yet. In Mein ELSTER, open the “Fragebogen zur steuerlichen Erfassung”, copy in the answers below and send it from there. Then record the Transferticket here.",
  },
  tradeOffice: {
    de: "Beim Gewerbeamt ist noch nichts angekommen. Übertragen Sie die Angaben unten in das Online-Formular Ihrer Gemeinde, oder nehmen Sie das PDF mit zum Amt. Halten Sie danach hier die Bestätigung fest.",
    en: "The trade office has nothing yet. Copy the answers below into your municipality's online form, or take the PDF to the office. Then record its receipt here.",
  },
};

const nothingYet = {
  de: "Beim Finanzamt ist noch nichts angekommen. So geben Sie ab:",
  en: "The tax office has nothing yet. To hand it in:",
};

const replaced = {
  de: "Sie wurde zurückgezogen oder durch eine neue ersetzt. Geben Sie ihre Datei nicht ab.",
  en: "It has been withdrawn, or replaced by a new one. Do not hand its file in.",
};

const onWhoseWord = {
  self: {
    de: "So haben Sie es festgehalten. Prokura hat es nicht beim Amt geprüft.",
    en: "This is as you recorded it. Prokura has not checked it with the office.",
  },
  desk: {
    de: "Unser Service-Team hat die Angaben für Sie abgegeben.",
    en: "Our service team filed the answers for you.",
  },
  elster: { de: "ELSTER hat den Eingang bestätigt.", en: "ELSTER has confirmed receipt." },
};

const underWay: Standing = {
  title: { de: "Wird über ELSTER gesendet", en: "Being sent through ELSTER" },
  text: {
    de: "Abgegeben sind die Angaben erst, wenn ELSTER den Eingang bestätigt. Diese Seite zeigt es an.",
    en: "It is filed only once ELSTER confirms receipt. This page will say so.",
  },
  tone: "waiting",
};

/** The head of a filing's receipt. */
export function standingWords(
  filing: Localized<FilingView>,
  isSuperseded: boolean,
  { upload, enclosures }: Localized<Handover>,
): Standing {
  const { goesTo, way, state, handedInOn, recordedBy } = filing;
  if (isSuperseded) {
    return {
      title: { de: "Diese Fassung gilt nicht mehr", en: "This version no longer stands" },
      text: upload
        ? replaced
        : {
            de: "Die Angaben wurden wieder geöffnet. Geben Sie diese Fassung nicht ab; das Formular zeigt den aktuellen Stand.",
            en: "The answers have been reopened. Do not hand this version in; the form shows how they stand now.",
          },
      tone: "warn",
    };
  }
  if (handedInOn && recordedBy) {
    const day = formatDay(handedInOn);
    return {
      title: { de: `Abgegeben am ${day}`, en: `Handed in on ${day}` },
      text: onWhoseWord[recordedBy],
      tone: "good",
    };
  }
  if (filing.trouble) {
    const { title, text } = filing.trouble;
    return { title: verbatim(title), text: verbatim(text), tone: state === "rejected" ? "bad" : "warn" };
  }
  if (state === "queued" || state === "sending") return underWay;
  if (way !== "desk") return { title: ready, text: upload ? nothingYet : howTo[goesTo], tone: "warn" };
  const collects =
    enclosures.length > 0
      ? { de: " und die Anlagen zu erhalten", en: " and collect the enclosures" }
      : verbatim("");
  return {
    title: { de: "Bereit zur Abgabe durch unser Service-Team", en: "Ready for our service team to hand in" },
    text: {
      de: `Beim Amt ist noch nichts angekommen. Das Team meldet sich, um Ihre Identität festzustellen${collects.de}, und hält die Abgabe dann hier fest.`,
      en: `The office has nothing yet. The team will contact you to confirm your identity${collects.en}, and then records the filing here.`,
    },
    tone: "warn",
  };
}
