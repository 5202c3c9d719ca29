import { eachLocale, type Handover, type Text } from "@prokura/core";
import type { Filing } from "@prokura/db";

interface WayWords {
  button: Text;
  route: Text;
  declaration: Text;
}

const truthful = {
  de: "Ich habe die Angaben geprüft. Sie sind nach bestem Wissen und Gewissen richtig und vollständig.",
  en: "I have checked the answers. They are correct and complete to the best of my knowledge and belief.",
};

const places = {
  taxOffice: { de: "in Mein ELSTER", en: "in Mein ELSTER" },
  tradeOffice: { de: "beim Gewerbeamt", en: "at the trade office" },
};

/** What the preview says of the way to the office. The declaration adds what the person agrees to by it. */
const ways: Record<Filing["way"], (place: Text) => WayWords> = {
  self: (place) => ({
    button: { de: "Abschließen und selbst abgeben", en: "Finish and hand it in myself" },
    route: {
      de: `Prokura sendet nichts an das Amt. Auf der nächsten Seite stehen Ihre Angaben in der Reihenfolge des Formulars, zum Kopieren und als PDF. Abgeben müssen Sie sie selbst ${place.de}.`,
      en: `Prokura sends nothing to the office. The next page has your answers in the order of the form, to copy and as a PDF. You hand them in yourself ${place.en}.`,
    },
    declaration: {
      de: "Mir ist bewusst, dass damit noch nichts abgegeben ist und Fristen weiterlaufen.",
      en: "I understand that this files nothing yet, and that deadlines keep running.",
    },
  }),
  // Whoever files for another needs their mandate and their consent to the data (§ 87d AO).
  desk: (place) => ({
    button: { de: "Zur Abgabe an unser Service-Team geben", en: "Hand to our service team to file" },
    route: {
      de: `Unser Service-Team prüft die Angaben, stellt Ihre Identität fest und gibt sie dann für Sie ${place.de} ab. Es sieht, was abgegeben wird, nicht aber Ihre Chats oder Bücher.`,
      en: `Our service team checks the answers, confirms your identity and then files them for you ${place.en}. It sees what is handed in, but not your chats or books.`,
    },
    declaration: {
      de: "Ich bin dazu berechtigt, beauftrage das Service-Team mit der Abgabe und stimme der Übermittlung genau dieser Angaben zu. Es darf dafür meine Identität und Anschrift feststellen und den Nachweis aufbewahren.",
      en: "I am entitled to do so, instruct the service team to file them, and consent to exactly these answers being transmitted. It may establish my identity and address for this, and keep the record.",
    },
  }),
  elster: () => ({
    button: { de: "Über ELSTER an das Finanzamt senden", en: "Send to the tax office through ELSTER" },
    route: {
      de: "Die Angaben gehen über ELSTER an das Finanzamt. Das lässt sich nicht zurückholen.",
      en: "The answers go to the tax office through ELSTER, and cannot be recalled.",
    },
    declaration: {
      de: "Ich bin dazu berechtigt und stimme zu, dass der Betreiber dieser Installation genau diese Angaben für mich an das Finanzamt übermittelt.",
      en: "I am entitled to do so, and consent to the operator of this installation transmitting exactly these answers to the tax office for me.",
    },
  }),
};

const byUpload = {
  de: "Prokura sendet nichts an das Amt. Auf der nächsten Seite erhalten Sie eine Datei, die Sie in Mein ELSTER hochladen und dort selbst absenden.",
  en: "Prokura sends nothing to the office. The next page gives you a file, which you upload in Mein ELSTER and send from there yourself.",
};

export function wayWords(way: Filing["way"], goesTo: Filing["goesTo"], handover?: Handover): WayWords {
  const words = ways[way](places[goesTo]);
  return {
    ...words,
    route: way === "self" && handover?.upload ? byUpload : words.route,
    declaration: eachLocale((locale) => `${truthful[locale]} ${words.declaration[locale]}`),
  };
}
