import { refuse } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { getDocumentProxy } from "unpdf";
import { looksLikeEInvoice, readEInvoice } from "../e-invoices";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export function openPdf(bytes: Uint8Array): Promise<Pdf> {
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(() =>
    refuse("brokenPdf", { de: "Das PDF lässt sich nicht öffnen.", en: "The PDF cannot be opened." }),
  );
}

export async function embeddedInvoice(pdf: Pdf): Promise<ReadDocument | undefined> {
  const attachments: Record<string, { content: Uint8Array }> = (await pdf.getAttachments()) ?? {};
  const xml = Object.values(attachments).find(({ content }) => looksLikeEInvoice(content));
  return xml && readEInvoice(xml.content);
}
