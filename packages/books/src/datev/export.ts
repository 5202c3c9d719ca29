import { type Context, defineAction, inputShape, type Report, type Text, verbatim } from "@prokura/core";
import { z } from "zod";
import { loadLock } from "../periods/closed";
import { isClosed } from "../periods/lock";
import { periodKey, periodName } from "../periods/period";
import { periodInput } from "../periods/read-period";
import {
  type DatevInput,
  type DatevRequest,
  datevPath,
  numbersMissing,
  readRequest,
  requestFields,
  settingFields,
} from "./request";
import { readExport } from "./sentence";
import { type Survey, surveyOf } from "./survey";

export interface DatevOffer extends DatevRequest, Survey {
  /** Why there is nothing to download. */
  obstacle?: Text;
  remarks: Text[];
}

export const datevWords = {
  entries: { de: "Buchungen", en: "Entries" },
  invoices: { de: "Eigene Rechnungen", en: "Invoices issued" },
  receipts: { de: "Belege", en: "Receipts" },
  download: { de: "DATEV-Export herunterladen", en: "Download the DATEV export" },
};

const said = {
  empty: { de: "In diesem Zeitraum ist nichts gebucht.", en: "Nothing is booked in this period." },
  open: {
    de: "Der Zeitraum ist nicht ganz abgeschlossen, kann sich also noch ändern. Offene Monate gehen ohne Festschreibung an DATEV.",
    en: "The period is not wholly closed, so it can still change. Open months go to DATEV unlocked.",
  },
  closed: {
    de: "Der Zeitraum ist abgeschlossen. DATEV schreibt seine Buchungen beim Einlesen fest.",
    en: "The period is closed. DATEV locks its entries when it reads them.",
  },
  unsent: {
    de: "Verschickt wird nichts: Geben Sie die ZIP-Datei weiter, oder Ihr Steuerberater lädt sie selbst herunter.",
    en: "Nothing is sent: pass the ZIP file on, or let your tax advisor download it.",
  },
};

export async function offerDatev(context: Context, given: DatevInput): Promise<DatevOffer> {
  const request = await readRequest(context, given);
  const survey = await surveyOf(context, request.period);
  const isFinal = isClosed(await loadLock(context), request.period.to);
  const offer = { ...request, ...survey, remarks: [] };
  if (survey.entries === 0) return { ...offer, obstacle: said.empty };
  if (!request.advisorNumber || !request.clientNumber) return { ...offer, obstacle: numbersMissing.message };
  const forClient = context.role === "advisor" ? [] : [said.unsent];
  return { ...offer, remarks: [isFinal ? said.closed : said.open, ...forClient] };
}

export const exportDatev = defineAction({
  id: "datev.export",
  label: { de: "Für DATEV exportieren", en: "Export for DATEV" },
  summary: {
    de: "Buchungen und Belege als DATEV-Export für den Steuerberater herunterladen",
    en: "Export postings and receipts in DATEV format for the tax advisor",
  },
  instructions:
    "Returns a link and sends nothing. Defaults: last month, and the tax settings. Chart and numbers given here are not stored; never guess a number.",
  input: z.strictObject({ period: periodInput.optional(), ...inputShape(settingFields) }),
  fromSentence: readExport,
  form: requestFields,
  writes: false,
  async run(context, given) {
    const offer = await offerDatev(context, given);
    const { period, gaps, bytes, ...rest } = offer;
    return {
      ...rest,
      period: periodKey(period),
      name: periodName(period),
      pageUrl: context.url(datevPath(offer)),
      downloadUrl: offer.obstacle ? undefined : context.url(datevPath(offer, "/download")),
      missing: gaps.map(({ words, path }) => ({ label: words, url: context.url(path) })),
    };
  },
  report: ({ name, chart, pageUrl, downloadUrl, missing, obstacle, remarks, ...counts }): Report => ({
    title: {
      de: `DATEV-Export ${name.de}, ${chart.toUpperCase()}`,
      en: `DATEV export ${name.en}, ${chart.toUpperCase()}`,
    },
    url: pageUrl,
    rows: (["entries", "invoices", "receipts"] as const).map((kind) => ({
      label: datevWords[kind],
      value: verbatim(counts[kind].toLocaleString("de")),
    })),
    links: [...(downloadUrl ? [{ label: datevWords.download, url: downloadUrl }] : []), ...missing],
    remarks: obstacle ? [obstacle] : remarks,
  }),
});
