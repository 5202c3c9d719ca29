import { dayOf, type Reading } from "@prokura/core";
import { invoices, offers } from "@prokura/db";
import { and, eq, gt, inArray, isNull, ne } from "drizzle-orm";
import { takeDay } from "./grammar/days";
import { percentage, takeAmount } from "./grammar/figures";
import { phrase, type Scan } from "./grammar/scan";
import { aboutOne } from "./which-document";

// Readers of the actions that need little more than their invoice or offer.

type Input = Reading["input"];

const isDraft = eq(invoices.status, "draft");
const isOwed = and(eq(invoices.status, "open"), gt(invoices.open, 0));
const stands = and(inArray(invoices.status, ["open", "paid", "writtenOff"]), isNull(invoices.correctsId));

const none = {
  invoice: { de: "Es gibt keine Rechnung.", en: "There is no invoice." },
  draft: { de: "Es gibt keinen Rechnungsentwurf.", en: "There is no draft invoice." },
  issued: {
    de: "Es gibt keine ausgestellte Rechnung, auf die das passt.",
    en: "There is no issued invoice that this fits.",
  },
  owed: { de: "Es ist keine Rechnung offen.", en: "No invoice is open." },
  offer: { de: "Es gibt kein Angebot, auf das das passt.", en: "There is no offer that this fits." },
};

const patterns = {
  cash: phrase("(?:in )?cash(?! discount)|(?:in )?bar"),
  cashDiscount: phrase(`(?:(?:mit|with|less|minus|abzüglich) )?(?:${percentage} )?(?:skonto|cash discount)`),
  part: phrase("teil~|anzahlung|angezahlt|hälfte|half|part(?:ly|ial(?:ly)?)?|some"),
  percent: phrase(percentage),
  gross: phrase("brutto|gross|inkl~|incl~"),
  again: phrase("neu|neue[mnr]?|korrigier~|new|redo|reissue|correct~|replace"),
  xml: phrase("x-?rechnung|xml"),
  reason: phrase("(?:reason|grund): (.+)"),
  deposit: phrase("abschlag~|anzahlung~|deposit|upfront"),
  final: phrase("schlussrechnung|final|rest|remainder"),
};

export function takePayment(scan: Scan): Input {
  const cashDiscount = scan.take(patterns.cashDiscount) && "yes";
  const [paidOn, method] = [takeDay(scan, dayOf(new Date())), scan.take(patterns.cash) && "cash"];
  const isPart = scan.take(patterns.part) ?? scan.take(patterns.percent);
  return { cashDiscount, paidOn, method, amount: takeAmount(scan) ?? (isPart ? null : undefined) };
}

export function takeCredit(scan: Scan): Input {
  const [reason, percent] = [scan.take(patterns.reason), scan.take(patterns.percent)];
  if (percent) return { percent, reason };
  return { includesVat: scan.take(patterns.gross) && "yes", amount: takeAmount(scan) ?? null, reason };
}

export function takeCancellation(scan: Scan): Input {
  return { reason: scan.take(patterns.reason), newDraft: scan.has(patterns.again) ? "yes" : undefined };
}

export function takeConversion(scan: Scan): Input {
  const percent = scan.take(patterns.percent);
  if (!scan.take(patterns.deposit) && !percent) return { kind: scan.take(patterns.final) && "final" };
  const amount = percent ? undefined : takeAmount(scan);
  return { kind: "deposit", amount, percent: percent ?? (amount ? undefined : null) };
}

export const readInvoice = aboutOne("invoice", { action: "invoice.get", none: none.invoice });
export const readIssue = aboutOne("invoice", { action: "invoice.issue", among: isDraft, none: none.draft });
export const readDeleteDraft = aboutOne("invoice", {
  action: "invoice.delete_draft",
  among: isDraft,
  none: none.draft,
});
export const readCancel = aboutOne("invoice", {
  action: "invoice.cancel",
  among: stands,
  none: none.issued,
  read: takeCancellation,
});
export const readCredit = aboutOne("invoice", {
  action: "invoice.credit",
  among: stands,
  none: none.issued,
  read: takeCredit,
});
export const readPayment = aboutOne("invoice", {
  action: "invoice.mark_paid",
  among: isOwed,
  none: none.owed,
  read: takePayment,
});
export const readWriteOff = aboutOne("invoice", {
  action: "invoice.write_off",
  among: isOwed,
  none: none.owed,
  read: (scan) => ({
    reason: scan.take(patterns.reason),
    lostOn: takeDay(scan, dayOf(new Date())),
    amount: takeAmount(scan),
  }),
});
export const readInvoiceFile = aboutOne("invoice", {
  action: "invoice.get_document",
  none: none.invoice,
  read: (scan) => ({ format: scan.take(patterns.xml) && "xrechnung" }),
});

export const readOffer = aboutOne("offer", { action: "offer.get", none: none.offer });
export const readOfferFile = aboutOne("offer", { action: "offer.get_document", none: none.offer });
export const readDeleteOffer = aboutOne("offer", { action: "offer.delete", none: none.offer });
export const readConversion = aboutOne("offer", {
  action: "offer.convert",
  among: ne(offers.status, "declined"),
  none: none.offer,
  read: takeConversion,
});
