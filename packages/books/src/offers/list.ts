import { type Cents, type Context, field, plainForm, refuse, sum } from "@prokura/core";
import { type Client, offers } from "@prokura/db";
import { and, count, desc, eq, gte, lte, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { findClient } from "../clients/find";
import { type OfferWithClient, offersWhere } from "./find";
import { offerLabels, offerStatusOptions } from "./words";

const optional = true;
/** Adding up stops here, so that a list takes no longer as offers grow in number. */
export const mostOffersAdded = 1000;

export const offerFilterForm = plainForm({
  status: field.choice({
    label: offerLabels.status,
    forModel: "open includes expired",
    options: offerStatusOptions,
    optional,
  }),
  client: field.text({ label: offerLabels.client, maxLength: 300, optional }),
  from: field.date({ label: { de: "Angebotsdatum ab", en: "Dated from" }, optional }),
  to: field.date({ label: { de: "Angebotsdatum bis", en: "Dated until" }, optional }),
  after: field.text({
    label: { de: "Weiter nach", en: "After" },
    forModel: "`next` of the page before",
    optional,
  }),
});

export interface OfferList {
  /** As a page's address gives it. */
  filter: Record<string, string>;
  client?: Client;
  offers: OfferWithClient[];
  /** Of all pages, by currency. Absent where more than `mostOffersAdded` match. */
  totals?: { currency: string; count: number; gross: Cents }[];
  /** The `after` of the following page. */
  next?: string;
}

/** One page, the latest first, from an action's input or a page's address. */
export async function readOffers(
  context: Context,
  given: Record<string, unknown>,
  size: number,
): Promise<OfferList> {
  const { status, from, to, after, ...named } = offerFilterForm.read(given);
  const client = named.client ? await findClient(context, named.client, { orArchived: true }) : undefined;
  const matches = and(
    status && eq(offers.status, status),
    client && eq(offers.clientId, client.id),
    from ? gte(offers.issuedOn, from) : undefined,
    to ? lte(offers.issuedOn, to) : undefined,
  );
  const found = await offersWhere(context, and(matches, after ? isAfter(after) : undefined), size + 1);
  const last = found.length > size ? found[size - 1] : undefined;
  const filter = Object.entries({ status, client: client?.id, from, to });
  return {
    filter: Object.fromEntries(filter.flatMap(([key, value]) => (value ? [[key, value]] : []))),
    client,
    offers: found.slice(0, size),
    totals: await totalsOf(context, matches),
    next: last && `${last.issuedOn}_${last.number}`,
  };
}

function isAfter(position: string): SQL {
  const [day = "", number] = position.split("_");
  if (number && day >= "1900" && z.iso.date().safeParse(day).success) {
    return sql`(${offers.issuedOn}, ${offers.number}) < (${day}::date, ${number})`;
  }
  const message = {
    de: "Diese Seite der Angebote gibt es nicht. Beginnen Sie bei der ersten.",
    en: "There is no such page of offers. Begin at the first.",
  };
  refuse("unknownPage", message, { field: "after" });
}

async function totalsOf({ tx, actor }: Context, matches?: SQL): Promise<OfferList["totals"]> {
  const some = tx
    .select({ currency: offers.currency, gross: offers.gross })
    .from(offers)
    .where(and(eq(offers.companyId, actor.companyId), matches))
    .orderBy(desc(offers.issuedOn), desc(offers.number))
    .limit(mostOffersAdded + 1)
    .as("some");
  const totals = await tx
    .select({ currency: some.currency, count: count(), gross: sql`sum(${some.gross})`.mapWith(Number) })
    .from(some)
    .groupBy(some.currency)
    .orderBy(some.currency);
  return sum(totals.map((total) => total.count)) > mostOffersAdded ? undefined : totals;
}
