import type { Invoice, InvoiceServiceOptions } from "@e-invoice-eu/core";
import type { InvoiceFormat, Paper } from "@prokura/db";
import { titleOf } from "../paper/layout/titles";
import { renderPaper } from "./render-paper";
import { invoiceData } from "./xml/invoice-data";

/** Anything but the characters of XML 1.0. */
const unwritable = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * The library's XML writer decodes entities once and then leaves whatever looks like one unescaped,
 * so that "R&D;" would break the file. Escaping twice makes it write each ampersand as `&amp;`.
 */
function asXmlText(text: string): string {
  return text.replace(unwritable, "\ufffd").replaceAll("&", "&amp;amp;");
}

/** The same text goes into XML and into the PDF's own dictionary, where no escaping would suit both. */
function asMetadata(text: string): string {
  return text.replace(unwritable, "\ufffd").replace(/&(?=#?\w+;)/g, "& ");
}

/** Drops what is empty, since no element may be. */
function writable(_name: string, value: unknown): unknown {
  if (typeof value === "string") return value === "" ? undefined : asXmlText(value);
  return Array.isArray(value) && value.length === 0 ? undefined : value;
}

/** Without `spreadsheet` and `libreOfficePath`, the library has no way to start LibreOffice. */
type Options = Pick<InvoiceServiceOptions, "format" | "pdf" | "customMetadata">;

/**
 * The library's `InvoiceService` would first compile a JSON schema for each invoice, which holds the event loop
 * longer than all the rest. The tests apply the official schemas and rules instead.
 */
async function generate(paper: Paper, format: InvoiceFormat, options: Options): Promise<Uint8Array> {
  // Slow to load, so only the first e-invoice waits for it.
  const { FormatFactoryService } = await import("@e-invoice-eu/core");
  const writer = new FormatFactoryService().createFormatService(options.format, console);
  const data: Invoice = JSON.parse(JSON.stringify({ "ubl:Invoice": invoiceData(paper, format) }, writable));
  writer.fillInvoiceDefaults(data);
  const written = await writer.generate(data, { ...options, lang: paper.language });
  return typeof written === "string" ? new TextEncoder().encode(written) : written;
}

/** ZUGFeRD is a PDF/A-3b with CII in the profile EN 16931, and XRechnung is UBL. The paper must have no gaps. */
export async function renderEInvoice(
  paper: Paper,
  format: InvoiceFormat,
  logo?: Uint8Array,
): Promise<Uint8Array> {
  if (format === "xrechnung") return generate(paper, format, { format: "XRECHNUNG-UBL" });
  const [title, author] = [titleOf(paper), paper.seller.name ?? ""].map(asMetadata);
  return generate(paper, format, {
    format: "Factur-X-EN16931",
    pdf: { buffer: await renderPaper(paper, logo), filename: "invoice.pdf", mimetype: "application/pdf" },
    customMetadata: { title, subject: title, author, creator: "Prokura" },
  });
}
