import { type Access, anyRole, type Context, type Host, type Member, reading } from "@prokura/core";
import type { InvoiceFormat, Paper } from "@prokura/db";
import { isTrading } from "../audience";
import { findInvoice } from "../invoices/find";
import { paperOf } from "../invoices/paper-of";
import { findOffer } from "../offers/find";
import { paperOfOffer } from "../offers/paper-of-offer";
import { fileNameOf } from "./file-name";
import { logoOf, type NamedFile } from "./invoice-file";
import { renderPaper } from "./render-paper";
import { invoiceFile } from "./store-file-job";

const asReader = (actor: Member): Access => ({ actor, roles: anyRole, suits: isTrading });

async function withLogo(context: Context, paper: Paper): Promise<[Paper, Uint8Array | undefined]> {
  return [paper, await logoOf(context, paper)];
}

async function plainPdf(paper: Paper, logo: Uint8Array | undefined): Promise<NamedFile> {
  return {
    fileName: fileNameOf(paper),
    contentType: "application/pdf",
    bytes: await renderPaper(paper, logo),
  };
}

/** The stored file of an issued invoice. A draft is printed as it stands, marked as one and without XML. */
export async function downloadInvoice(
  host: Host,
  person: Member,
  invoiceId: string,
  format: InvoiceFormat,
): Promise<NamedFile> {
  const access = asReader(person);
  const draft = await reading(host, access, async (context) => {
    const invoice = await findInvoice(context, invoiceId);
    return invoice.paper || format !== "zugferd"
      ? undefined
      : withLogo(context, await paperOf(context, invoice));
  });
  return draft ? plainPdf(...draft) : invoiceFile(host, access, invoiceId, format);
}

export async function downloadOffer(host: Host, person: Member, offerId: string): Promise<NamedFile> {
  const offer = await reading(host, asReader(person), async (context) =>
    withLogo(context, await paperOfOffer(context, await findOffer(context, offerId))),
  );
  return plainPdf(...offer);
}
