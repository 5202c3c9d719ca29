import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { takePeriod } from "./grammar/days";
import { phrase, Scan, trimmed } from "./grammar/scan";
import { takeClient } from "./named-client";
import { forClient } from "./which-client";

type Reader = (context: Context, sentence: Sentence) => Promise<Reading>;

/** The first that fits counts, so that "not paid" is not read as "paid". */
export const invoiceViews = {
  overdue: phrase("overdue|late|past due|überfällig~|verzug|säumig~|zu spät"),
  open: phrase(`owes?|owed|owing|unpaid|outstanding|receivables?|(?<!^)open|open(?= invoices)|(?:not|\\p{L}+n't)(?: \\p{L}+){0,2} paid|
    schulde[nt]|offen~|unbezahlt~|ausstehend~|außenstände|forderungen|nicht(?: \\p{L}+){0,2} (?:be|ge)zahlt|steh(?:t|en)(?=.* aus)`),
  draft: phrase("drafts?|~entw(?:urf|ürfe)"),
  cancelled: phrase("cancell?ed|storniert~"),
  writtenOff: phrase("written[ -]off|ausgebucht~"),
  paid: phrase("paid|(?:be|ge)zahlt~"),
};

const offerViews = {
  open: phrase("(?<!^)open|open(?= (?:offers|quotes))|pending|unanswered|offen~|unbeantwortet~"),
  accepted: phrase("accepted|won|angenommen~"),
  declined: phrase("declined|rejected|lost|abgelehnt~"),
};

const asksIfPaid = phrase("(?<=^(?:has|hat) .{1,80})(?<!(?:not|nicht) )(?:paid|(?:be|ge)zahlt)");
const theirs = phrase("they|them|their|this client|this customer|diese[mnrs]? kunden?|ihm");

function listReader(action: string, views: Record<string, RegExp>): Reader {
  return async (context, { text, open }) => {
    const scan = new Scan(text);
    // Whether someone has paid shows in all their invoices, not in the paid ones.
    scan.take(asksIfPaid);
    const [status] = Object.entries(views).find(([, said]) => scan.take(said)) ?? [];
    const period = takePeriod(scan, dayOf(new Date()));
    const named = await takeClient(context, scan);
    const name = named?.name ?? (scan.has(theirs) ? open.client : undefined);
    return forClient(context, name, { action, input: { status, ...period } });
  };
}

export const readInvoiceList = listReader("invoice.list", invoiceViews);
export const readOfferList = listReader("offer.list", offerViews);

const archived = phrase("archived|archiviert~|im archiv");
const searched = phrase(
  `(?:called|named|namens|search(?: for)?|find|look up|suche?(?: nach)?|finde|in(?! the)|aus) (.+)`,
);

export async function readClientList(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const isArchived = scan.take(archived) && "yes";
  let search: string | undefined;
  for (let found = scan.take(searched); found; found = new Scan(found).take(searched))
    search = trimmed(found);
  return { input: { archived: isArchived, search: search || undefined } };
}
