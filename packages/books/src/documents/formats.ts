import { type Problem, Refusal } from "@prokura/core";
import type { InvoiceFormat, Paper } from "@prokura/db";
import { type Gap, gapsIn } from "../paper";

export const fileTypes = {
  zugferd: { extension: "pdf", contentType: "application/pdf" },
  xrechnung: { extension: "xml", contentType: "application/xml" },
} as const;

/** What keeps an issued invoice from being written in this format. Issuing has seen to all that ZUGFeRD needs. */
export function formatGaps(paper: Paper, format: InvoiceFormat): Gap[] {
  return format === "zugferd" ? [] : gapsIn(paper, { format, today: paper.issuedOn }).missing;
}

export const notIssued: Problem = {
  code: "notIssued",
  message: {
    de: "Ein Entwurf ist noch keine E-Rechnung. Stellen Sie die Rechnung zuerst aus.",
    en: "A draft is not an e-invoice yet. Issue the invoice first.",
  },
};

const alreadyIssued: Problem = {
  code: "alreadyIssued",
  message: {
    de: "Eine ausgestellte Rechnung ändert sich nicht mehr. Für eine XRechnung ergänzen Sie das, stornieren die Rechnung und stellen sie neu aus. Ihr PDF ist auch so eine E-Rechnung (ZUGFeRD).",
    en: "An issued invoice no longer changes. For an XRechnung, add this, cancel the invoice and issue it again. Its PDF is an e-invoice as it is (ZUGFeRD).",
  },
};

/** Refuses with all that is lacking. A draft is told too, while it can still be mended. */
export function requireFormat(paper: Paper, format: InvoiceFormat): void {
  const gaps = formatGaps(paper, format).map(({ code, message }) => ({ code, message }));
  if (!paper.number) throw new Refusal([notIssued, ...gaps]);
  if (gaps.length > 0) throw new Refusal([...gaps, alreadyIssued]);
}
