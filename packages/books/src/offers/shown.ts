import { type Context, type Day, dayOf, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import type { Invoice, Offer } from "@prokura/db";
import type { PlacedGap } from "../invoices/paper-of";
import { invoiceTitle } from "../invoices/words";
import { sendingsOf } from "../sending/sendings";
import { linesTable, type ShownAmounts, shownAmounts, shownMoney } from "../terms/shown";
import { invoicesFrom } from "./billed";
import { checkOffer } from "./paper-of-offer";
import { type OfferStanding, offerLabels, offerStanding, offerStandingWords, offerTitle } from "./words";

type ShownGap = Pick<PlacedGap, "code" | "message" | "url">;

export interface ShownOffer extends ShownAmounts {
  id: string;
  number: string;
  client: string;
  status: OfferStanding;
  issuedOn: Day;
  validUntil: Day;
  subject?: string;
  url: string;
  missing: ShownGap[];
  warnings: Text[];
  /** What became of its latest mail. */
  mail?: Text;
  invoices: (Pick<Invoice, "id" | "kind" | "number" | "status"> & { url: string })[];
}

export async function shownOffer(context: Context, offer: Offer, fromLine?: number): Promise<ShownOffer> {
  const { id, number, issuedOn, validUntil } = offer;
  const { paper, client, missing, warnings } = await checkOffer(context, offer);
  const made = await invoicesFrom(context, offer);
  return {
    id,
    number,
    client: client.name,
    status: offerStanding(offer, dayOf(new Date())),
    issuedOn,
    validUntil,
    subject: paper.subject,
    ...shownAmounts(paper, fromLine),
    url: context.url(`/offers/${id}`),
    missing: missing.map(({ code, message, url }) => ({ code, message, url })),
    warnings: warnings.map(({ message }) => message),
    mail: (await sendingsOf(context, [id])).get(id)?.at(-1)?.status,
    invoices: made.map(({ id, kind, number, status }) => ({
      id,
      kind,
      number,
      status,
      url: context.url(`/invoices/${id}`),
    })),
  };
}

export function offerReport(offer: ShownOffer): Report {
  const { url, status, validUntil, currency, net, tax, gross, missing, warnings, mail, invoices } = offer;
  const taxed = [
    { label: { de: "Netto", en: "Net" }, value: shownMoney(net, currency) },
    { label: { de: "Umsatzsteuer", en: "VAT" }, value: shownMoney(tax, currency) },
  ];
  return {
    title: offerTitle(offer),
    url,
    table: linesTable(offer),
    rows: [
      { label: offerLabels.status, value: offerStandingWords(status), detail: mail },
      { label: offerLabels.validUntil, value: verbatim(formatDay(validUntil)) },
      ...(tax === 0 ? [] : taxed),
      { label: offerLabels.gross, value: shownMoney(gross, currency), total: true },
    ],
    links: invoices.map((invoice) => ({ label: invoiceTitle(invoice), url: invoice.url })),
    remarks: [...missing.map(({ message }) => message), ...warnings],
  };
}
