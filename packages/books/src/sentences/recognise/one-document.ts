import { email } from "../clients";
import { takeNumber } from "../grammar/numbers";
import { phrase, Scan } from "../grammar/scan";
import { nouns, recurring, rhythms, verbs } from "../grammar/verbs";
import { takeClient } from "../named-client";
import { takeCancellation, takeConversion, takeCredit, takePayment } from "../one-document";
import { isDraft, latest } from "../which-document";
import { isUnderstood, type Rule } from "./rule";

interface Deed {
  verb: RegExp;
  invoice?: string;
  offer?: string;
  takes?(scan: Scan): unknown;
}

/** Where a sentence has two of these verbs, as in "send a reminder", the first counts. */
const deeds: Deed[] = [
  { verb: verbs.remind, invoice: "invoice.prepare_reminder" },
  { verb: verbs.credit, invoice: "invoice.credit", takes: takeCredit },
  { verb: verbs.writeOff, invoice: "invoice.write_off", takes: takePayment },
  { verb: verbs.cancel, invoice: "invoice.cancel", takes: takeCancellation },
  { verb: verbs.paid, invoice: "invoice.mark_paid", takes: takePayment },
  { verb: verbs.convert, offer: "offer.convert", takes: takeConversion },
  { verb: verbs.accepted, offer: "offer.update" },
  { verb: verbs.declined, offer: "offer.update" },
  { verb: verbs.issue, invoice: "invoice.issue" },
  {
    verb: verbs.send,
    takes: (scan) => scan.take(email),
    invoice: "invoice.prepare_send",
    offer: "offer.prepare_send",
  },
  { verb: verbs.download, invoice: "invoice.get_document", offer: "offer.get_document" },
  { verb: verbs.remove, invoice: "invoice.delete_draft", offer: "offer.delete" },
  { verb: verbs.copy, invoice: "invoice.create" },
  { verb: verbs.show, invoice: "invoice.get", offer: "offer.get" },
];

const billsIt = phrase("^(?:now )?(?:bill|invoice) (?:it|this|that|the (?:offer|quote))");
const it = phrase("it|this|that|sie|diese|die|daraus");
const several = phrase("invoices|rechnungen|offers|quotes|angebote|all|alle|clients|customers");
const another = phrase("(?:an?|eine?n?|new|neue?s?) (?:invoice|rechnung|offer|quote|angebot)");
const aClient = phrase("(?<!(?:to|an) (?:the |den |die )?)(?:client|customer|kunden?|kundin)");
const byUs = phrase("^(?:i|we|ich|wir|hab|habe)|^paid");
/** Whoever has paid is a client, also under a name that none has. */
const byThem = phrase("(?:has paid|hat (?:be|ge)zahlt)[.!]?$");

/** "issue it", "stornier RE-2027-0004", "Acme has paid" */
export const onOneDocument: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  const deed = deeds.find(({ verb }) => scan.has(verb));
  if (!deed || scan.has(several) || (scan.has(another) && deed.verb !== verbs.convert)) return undefined;
  const [saysOffer, saysInvoice] = [scan.has(nouns.offer), scan.has(nouns.invoice)];
  // "Gutschrift als Datei" is about a credit that exists.
  const isNoun =
    [verbs.credit, verbs.cancel, verbs.paid].includes(deed.verb) &&
    [verbs.send, verbs.download, verbs.show].some((verb) => scan.has(verb));
  if (isNoun) return undefined;
  const isAnyones = deed.verb === verbs.remove || deed.verb === verbs.show;
  if ((isAnyones && scan.has(aClient)) || (deed.verb === verbs.paid && scan.has(byUs))) return undefined;
  const number = takeNumber(scan);
  scan.take(deed.verb);
  const named = await takeClient(context, new Scan(scan.rest));
  if (named?.isKnown || (named && byThem.test(text))) await takeClient(context, scan);
  deed.takes?.(scan);
  if (!isUnderstood(scan)) return undefined;

  const isOffer = saysOffer || (!saysInvoice && !number && (!deed.invoice || (open.offer && deed.offer)));
  const isPointed =
    number ?? (named ? !isAnyones || saysOffer || saysInvoice : open[isOffer ? "offer" : "invoice"]);
  if (!isPointed) return undefined;
  if (isOffer) return named && !saysOffer && deed.verb === verbs.convert ? undefined : deed.offer;
  const ref = number ?? (named || latest.test(text) ? undefined : open.invoice);
  if (deed.verb === verbs.remove) return (await isDraft(context, ref)) ? deed.invoice : undefined;
  return deed.verb === verbs.cancel && (await isDraft(context, ref)) ? "invoice.delete_draft" : deed.invoice;
};

/** "bill it" beside an offer, "make it monthly" beside an invoice */
export const fromOpen: Rule = async (_, { text, open }) => {
  const scan = new Scan(text);
  if (open.offer) {
    const bills = scan.has(billsIt) || scan.has(nouns.invoice);
    return (takeConversion(scan).kind || bills) && isUnderstood(scan) ? "offer.convert" : undefined;
  }
  const repeats = [recurring, ...Object.values(rhythms)].filter((said) => scan.take(said));
  return open.invoice && repeats.length > 0 && it.test(text) && isUnderstood(scan)
    ? "invoice.create_recurring"
    : undefined;
};
