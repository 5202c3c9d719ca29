import { type Context, dayOf, type Sentence } from "@prokura/core";
import { changesIn, changeVerbs, linesOf } from "./changes";
import { addsClient, email, takeClientChanges } from "./clients";
import { takePeriod } from "./grammar/days";
import { hasFigures } from "./grammar/lines";
import { takeNumber } from "./grammar/numbers";
import { isPadding, phrase, Scan } from "./grammar/scan";
import { takeTerms } from "./grammar/terms";
import { nouns, recurring, rhythms, verbs } from "./grammar/verbs";
import { invoiceViews } from "./lists";
import { takeClient } from "./named-client";
import { takeCancellation, takeConversion, takeCredit, takePayment } from "./one-document";
import { isDraft } from "./which-document";

// Only sentences that are understood to their last word. All others are left to the router, which can ask.

type Rule = (context: Context, sentence: Sentence) => Promise<string | undefined>;

const longest = 600;
const hedge = phrase("not|\\p{L}+n't|never|if|whether|maybe|nicht|kein~|nie|wenn|falls|ob|vielleicht");
const polite = phrase("^(?:can|could|would|will) you|^(?:kannst du|können sie|könntest du|könnten sie)");
const asking = phrase(`^(?:how|what|when|why|which|who|is|has|have|did|does|do|was|can|may|must|should|
  wie|wann|warum|welche~|wer|ist|hat|haben|wurde|kann|darf|muss|soll)`);
const asksForList = phrase(
  "^(?:who|what|which|how much|does|do|is|are|has|any|wer|was|welche~|wie ?viel|gibt es|hat|show|list|zeig~)",
);
const invoicesWord = phrase("invoices|rechnungen");
const listed = phrase("owes?|owed|schulde[nt]|paid|(?:be|ge)zahlt|invoices|rechnungen");
const listWords = phrase("geld|any|anyone|anything|jemand|etwas|was|gibt|liste?|wieviel");
const weOwe = phrase(
  "(?:i|we) (?:still )?owe|schulde ich|schulden wir|bills?|suppliers?|lieferant~|eingangs~|tax|~steuer~|finanzamt",
);

/** Beside a verb, these say nothing more. */
const idle =
  phrase(`mark|record|received|arrived|came|full|fully|off|note|link|file|copy|via|per|e-?mail|mail|friendly|polite|first|second|last|latest|time|
  open|overdue|unpaid|draft|money|markier~|erfass~|eintragen|verbuch~|buch~|eingegangen|gekommen|erhalten|da|vollständig|komplett|ganze?|voll|gut|
  datei|freundlich~|erste|zweite|letzte~|offene~|überfällige~|redo|reissue|correct|korrigier~|in|vorbereiten|bereite|vor`);

function isUnderstood(scan: Scan): boolean {
  while (scan.take(idle));
  return scan.rest.split(" ").every(isPadding);
}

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
const several = phrase("invoices|rechnungen|offers|quotes|angebote|all|alle|clients|customers");
const another = phrase("(?:an?|eine?n?|new|neue?s?) (?:invoice|rechnung|offer|quote|angebot)");
const aClient = phrase("(?<!(?:to|an) (?:the |den |die )?)(?:client|customer|kunden?|kundin)");
const byUs = phrase("^(?:i|we|ich|wir|hab|habe)|^paid");

/** "issue it", "stornier RE-2027-0004", "Acme has paid" */
const onOneDocument: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  const deed = deeds.find(({ verb }) => scan.has(verb));
  if (!deed || scan.has(several) || (scan.has(another) && deed.verb !== verbs.convert)) return undefined;
  const [saysOffer, saysInvoice] = [scan.has(nouns.offer), scan.has(nouns.invoice)];
  const isAnyones = deed.verb === verbs.remove || deed.verb === verbs.show;
  if ((isAnyones && scan.has(aClient)) || (deed.verb === verbs.paid && scan.has(byUs))) return undefined;
  const number = takeNumber(scan);
  scan.take(deed.verb);
  const named = await takeClient(context, new Scan(scan.rest));
  if (named?.isKnown) await takeClient(context, scan);
  deed.takes?.(scan);
  if (!isUnderstood(scan)) return undefined;

  const isOffer = saysOffer || (!saysInvoice && !number && (!deed.invoice || (open.offer && deed.offer)));
  const isPointed =
    number ?? (named ? !isAnyones || saysOffer || saysInvoice : open[isOffer ? "offer" : "invoice"]);
  if (!isPointed) return undefined;
  if (isOffer) return named && !saysOffer && deed.verb === verbs.convert ? undefined : deed.offer;
  const ref = number ?? (named ? undefined : open.invoice);
  if (deed.verb === verbs.remove) return (await isDraft(context, ref)) ? deed.invoice : undefined;
  return deed.verb === verbs.cancel && (await isDraft(context, ref)) ? "invoice.delete_draft" : deed.invoice;
};

const lead = "^(?:(?:please|bitte|now|jetzt|let's|can you|could you|kannst du|i (?:want|need) to) )*";
const making = `(?:(?:create|write|make|draft|raise|prepare|schreibe?|erstelle?|mache?)(?: \\p{L}+){0,4} )?(?:(?:an?|eine?|new|neues?) )*`;
const opens = {
  offer: phrase(`${lead}(?:${making}(?:offer|quote|angebot|kostenvoranschlag)|biete)`),
  invoice: phrase(
    `${lead}(?:${making}(?:(?:deposit |final |recurring |monthly )?invoice|~rechnung)|bill|charge|berechne|verrechne|fakturiere)|in rechnung`,
  ),
};
const fromSomeone = phrase(
  "(?:invoice|bill|rechnung|offer|quote|angebot) (?:from|von|vom)|received|erhalten|bekommen",
);
const ofExisting = [
  verbs.cancel,
  verbs.paid,
  verbs.remind,
  verbs.remove,
  verbs.credit,
  verbs.accepted,
  verbs.declined,
  phrase("~schicken|~senden|ändern|ausbuchen"),
];

/** "bill Acme three days at 800" */
const newDocument: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  const kind = (["offer", "invoice"] as const).find((one) => scan.has(opens[one]));
  if (!kind || [fromSomeone, ...ofExisting].some((said) => scan.has(said))) return undefined;
  if (
    takeNumber(new Scan(scan.rest.split(" ").slice(0, 4).join(" "))) ||
    (kind === "invoice" && scan.has(nouns.offer))
  )
    return undefined;
  const named = await takeClient(context, scan);
  const isStrong = scan.has(nouns[kind]) || /\bbill\b/i.test(scan.rest);
  if (!(named ? named.isKnown || isStrong : open.client && isStrong)) return undefined;
  const repeats = [recurring, ...Object.values(rhythms)].some((said) => scan.has(said));
  takeTerms(scan, dayOf(new Date()));
  if (!hasFigures(scan.rest)) return undefined;
  return kind === "offer" ? "offer.create" : repeats ? "invoice.create_recurring" : "invoice.create";
};

const elsewhere = phrase(
  "clients?|customers?|kunden?|default|standard~|all|alle[nr]?|settings?|einstellung~|member|mitglied~|shareholder|gesellschafter~|capital|~kapital|neue rechnung|new invoice",
);

/** "add travel, 45 euros" beside a draft */
const changeToOpen: Rule = async (context, { text, open }) => {
  const key = open.offer ? "offer" : "invoice";
  const [scan, ref] = [new Scan(text), open[key]];
  if (
    !ref ||
    scan.has(elsewhere) ||
    takeNumber(scan) ||
    (key === "invoice" && !(await isDraft(context, ref)))
  )
    return undefined;
  const hasVerb = Object.values(changeVerbs).some((said) => scan.has(said));
  takeTerms(scan, dayOf(new Date()));
  const changes = changesIn(text, await linesOf(context, key, ref));
  const isPlain =
    Object.keys(changes).length > 0 && changes.price !== null && (hasVerb || isUnderstood(scan));
  return isPlain ? `${key}.update` : undefined;
};

/** "bill it" beside an offer, "make it monthly" beside an invoice */
const fromOpen: Rule = async (_, { text, open }) => {
  const scan = new Scan(text);
  if (open.offer) {
    const bills = scan.has(billsIt) || scan.has(nouns.invoice);
    return (takeConversion(scan).kind || bills) && isUnderstood(scan) ? "offer.convert" : undefined;
  }
  const repeats = [recurring, ...Object.values(rhythms)].filter((said) => scan.take(said));
  return open.invoice && repeats.length > 0 && isUnderstood(scan) ? "invoice.create_recurring" : undefined;
};

const archives = phrase("(?:un)?archive|archivier(?:en?)?");

/** "Acme's email is billing@acme.example" */
const onClient: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  if (scan.has(nouns.invoice) || scan.has(nouns.offer)) return undefined;
  if (scan.has(addsClient)) return "client.create";
  if (scan.take(archives)) {
    const named = await takeClient(context, scan);
    return named?.isKnown && isUnderstood(scan) ? "client.archive" : undefined;
  }
  const { paymentDays, ...changes } = takeClientChanges(scan);
  if (
    Object.keys(changes).length === 0 ||
    scan.has(phrase("our|my|unser~|mein~|send|schick~|sende~|invite|einladen|lade"))
  )
    return undefined;
  const named = await takeClient(context, scan);
  return (named ? named.isKnown : open.client && scan.has(phrase("their|client's|kunden?")))
    ? "client.update"
    : undefined;
};

/** "who owes me money", "has Acme paid?", "zeig alle Rechnungen vom Januar" */
async function asksForInvoices(context: Context, text: string): Promise<boolean> {
  const scan = new Scan(text);
  if (!scan.has(asksForList) || !scan.has(listed) || scan.has(weOwe) || takeNumber(scan)) return false;
  const isPlural = scan.has(invoicesWord);
  const view = Object.values(invoiceViews).find((said) => scan.take(said));
  takePeriod(scan, dayOf(new Date()));
  const named = await takeClient(context, scan);
  if (named?.isKnown === false || (view === invoiceViews.paid && !named && !isPlural)) return false;
  while (scan.take(listWords));
  return (isPlural || view !== undefined) && isUnderstood(scan);
}

export const recognise: Rule = async (context, sentence) => {
  const scan = new Scan(sentence.text);
  if (scan.rest.length > longest) return undefined;
  if (await asksForInvoices(context, scan.rest)) return "invoice.list";
  const isQuestion = (scan.has(asking) || scan.rest.includes("?")) && !scan.has(polite);
  if (isQuestion || scan.has(hedge)) return undefined;
  for (const rule of [onClient, onOneDocument, newDocument, fromOpen, changeToOpen]) {
    const id = await rule(context, sentence);
    if (id) return id;
  }
  return undefined;
};
