import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { invoices, offers } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { isOverdue } from "../reminders/due";
import { email } from "./clients";
import { phrase, Scan } from "./grammar/scan";
import { takeClient } from "./named-client";
import { aboutOne, isDraft } from "./which-document";

const patterns = {
  xml: phrase("x-?rechnung|xml"),
  all: phrase("all|everyone|everybody|alle[n]?|mahnlauf"),
  without: phrase("(?:without|no|ohne|keine) (?:~zinsen|(?:late )?interest)"),
  interest: phrase("~zinsen|interest"),
};

const readToSend = aboutOne("invoice", {
  action: "invoice.prepare_send",
  among: inArray(invoices.status, ["draft", "open"]),
  none: {
    de: "Es ist keine Rechnung offen. Nennen Sie die Nummer der Rechnung.",
    en: "No invoice is open. Give the invoice's number.",
  },
  read: (scan) => ({ to: scan.take(email), format: scan.take(patterns.xml) && "xrechnung" }),
});

export async function readSend(context: Context, sentence: Sentence): Promise<Reading> {
  const reading = await readToSend(context, sentence);
  const { invoice } = reading.input;
  if (typeof invoice !== "string" || !(await isDraft(context, invoice))) return reading;
  const text = {
    de: "Das ist noch ein Entwurf. Stellen Sie die Rechnung zuerst aus; danach bereite ich die E-Mail vor.",
    en: "This is still a draft. Issue the invoice first, and then I can prepare the email.",
  };
  const label = { de: "Ausstellen …", en: "Issue …" };
  return {
    input: {},
    question: { text, buttons: [{ label, command: { action: "invoice.issue", input: { invoice } } }] },
  };
}

export const readSendOffer = aboutOne("offer", {
  action: "offer.prepare_send",
  among: eq(offers.status, "open"),
  none: { de: "Es ist kein Angebot offen.", en: "No offer is open." },
  read: (scan) => ({ to: scan.take(email) }),
});

function takeDemand(scan: Scan): Reading["input"] {
  return {
    to: scan.take(email),
    interest: scan.take(patterns.without) ? "no" : scan.take(patterns.interest) && "yes",
  };
}

export async function readReminder(context: Context, sentence: Sentence): Promise<Reading> {
  const scan = new Scan(sentence.text);
  if (scan.has(patterns.all) && !(await takeClient(context, scan))?.isKnown)
    return { input: { allDue: true, interest: takeDemand(scan).interest } };
  return aboutOne("invoice", {
    action: "invoice.prepare_reminder",
    among: isOverdue(dayOf(new Date())),
    none: { de: "Es ist keine Rechnung überfällig.", en: "No invoice is overdue." },
    read: takeDemand,
  })(context, sentence);
}
