export const roots = ["Invoice", "CreditNote", "CrossIndustryInvoice", "CrossIndustryDocument"];
/** What Peppol wraps an invoice in. */
export const envelope = "StandardBusinessDocument";

/** Some senders begin with pages of licence terms in a comment. */
const headBytes = 64 * 1024;
const rootTag = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(?:[\w.-]+:)?(\w+)/;

/** Whether it is XML whose root is that of an e-invoice. A PDF with one inside is not. */
export function looksLikeEInvoice(bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, headBytes))
    .toString("latin1")
    .replaceAll("\0", "")
    .replace(/<\?[\s\S]*?(?:\?>|$)|<!--[\s\S]*?(?:-->|$)|<!DOCTYPE[^[>]*(?:\[[\s\S]*?(?:\]\s*>|$)|>|$)/g, "");
  return [...roots, envelope].includes(rootTag.exec(head)?.[1] ?? "");
}
