import { eachLocale, formatDay, type Panel, type Text } from "@prokura/core";
import type { OfficeKind } from "@prokura/db";
import { loadKnown } from "./known";

interface OtherStart {
  fact: "startsOn" | "tradesFrom";
  title: Text;
  difference: Text;
  sameDay: Text;
}

/** By the office that is asking. */
const others: Record<OfficeKind, OtherStart> = {
  taxOffice: {
    fact: "tradesFrom",
    title: { de: "Ihr Beginn für das Gewerbeamt", en: "Your start for the trade office" },
    difference: {
      de: "Das Gewerbeamt zählt ab dem Auftreten am Markt, das Finanzamt schon ab der ersten Vorbereitung. Haben Sie vorher etwas gemietet oder eingekauft, tragen Sie hier den früheren Tag ein.",
      en: "The trade office counts from the day you trade, the tax office from your first preparation. If you rented or bought anything before, enter that earlier day here.",
    },
    sameDay: { de: "Davor gab es keine Vorbereitungen", en: "There were no preparations before it" },
  },
  tradeOffice: {
    fact: "startsOn",
    title: { de: "Ihr Beginn für das Finanzamt", en: "Your start for the tax office" },
    difference: {
      de: "Das Finanzamt zählt schon ab der ersten Vorbereitung, das Gewerbeamt erst ab dem Auftreten am Markt. Haben Sie zunächst nur gemietet oder eingekauft, tragen Sie hier den späteren Tag ein.",
      en: "The tax office counts from your first preparation, the trade office only from the day you trade. If at first you only rented or bought things, enter the later day here.",
    },
    sameDay: { de: "Ab diesem Tag bin ich auch am Markt", en: "I also trade from that day" },
  },
};

/** The two offices mean different days by the start, so the other one's is offered and never filled in. */
export function startPanel<Answers>(asking: OfficeKind, sectionKey: string): Panel<Answers> {
  const { fact, title, difference, sameDay } = others[asking];
  return {
    at: sectionKey,
    async report(context, { sheet }) {
      // Beside an earlier question of the section, the day would be taken for an answer to that.
      if (sheet.entry(sectionKey)?.unanswered()[0] !== "startsOn") return undefined;
      const day = (await loadKnown(context, ""))[fact];
      if (!day) return undefined;
      const shown = formatDay(day);
      return {
        title: eachLocale((locale) => `${title[locale]}: ${shown}`),
        buttons: [
          {
            label: { de: `Auch hier den ${shown} eintragen`, en: `Enter ${shown} here too` },
            detail: sameDay,
            command: { answers: { [`${sectionKey}.startsOn`]: day } },
          },
        ],
        remarks: [difference],
      };
    },
  };
}
