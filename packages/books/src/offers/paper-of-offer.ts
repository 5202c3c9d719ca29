import type { Context } from "@prokura/core";
import type { Offer, Paper } from "@prokura/db";
import { type Checked, checkPaper, sourcesOf } from "../invoices/paper-of";
import { makePaper } from "../paper";

type Papered = Pick<Offer, "clientId" | "number" | "terms">;

export async function sourcesOfOffer(
  context: Context,
  { clientId, number, terms }: Papered,
): ReturnType<typeof sourcesOf> {
  return { ...(await sourcesOf(context, { kind: "invoice", clientId, terms })), kind: "offer", number };
}

/** An offer is never frozen: it says what its terms, the client and the settings say now. */
export async function paperOfOffer(context: Context, offer: Papered): Promise<Paper> {
  return makePaper(await sourcesOfOffer(context, offer));
}

/** An offer's paper and client, and what stands between it and sending. */
export async function checkOffer(context: Context, offer: Offer): Promise<Checked> {
  const sources = await sourcesOfOffer(context, offer);
  return checkPaper(context, makePaper(sources), sources.client, `/offers/${offer.id}`);
}

/** The terms with the columns that lists read. An offer keeps its date, which is `day` unless its terms give one. */
export async function storedTerms(
  context: Context,
  offer: Papered,
  day: string,
): Promise<Pick<Offer, "terms" | "issuedOn" | "validUntil" | "currency" | "gross">> {
  const terms = { issuedOn: day, ...offer.terms };
  const {
    issuedOn,
    validUntil = issuedOn,
    currency,
    totals,
  } = await paperOfOffer(context, { ...offer, terms });
  return { terms, issuedOn, validUntil, currency, gross: totals.gross };
}
