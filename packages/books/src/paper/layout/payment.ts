import { addDays, type Text } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { percentOf } from "../rounding";
import { printedIban } from "./letterhead";
import { present, voiceOf } from "./voice";

export function isPayable({ kind, totals }: Paper): boolean {
  return !["offer", "cancellation", "credit"].includes(kind) && totals.gross > 0;
}

export function cashDiscountOf(paper: Paper): { days: number; percent: number } | undefined {
  const { cashDiscountDays: days, cashDiscountPercent: percent } = paper;
  return days && percent ? { days, percent } : undefined;
}

function offerTerms(paper: Paper): Text[] {
  const { percent, day } = voiceOf(paper);
  const [until, days, early] = [
    paper.validUntil && day(paper.validUntil),
    paper.paymentDays,
    cashDiscountOf(paper),
  ];
  const within = (count: number): Text =>
    count === 1
      ? { de: "innerhalb eines Tages", en: "within one day" }
      : { de: `innerhalb von ${count} Tagen`, en: `within ${count} days` };
  return present([
    until && { de: `Dieses Angebot gilt bis zum ${until}.`, en: `This offer is valid until ${until}.` },
    days === 0 && { de: "Die Rechnung ist sofort zahlbar.", en: "The invoice will be payable at once." },
    days && {
      de: `Die Rechnung ist ${within(days).de} zahlbar.`,
      en: `The invoice will be payable ${within(days).en}.`,
    },
    early && {
      de: `Bei Zahlung ${within(early.days).de} können Sie ${percent(early.percent)} Skonto abziehen.`,
      en: `If you pay ${within(early.days).en}, you may deduct ${percent(early.percent)}.`,
    },
  ]);
}

function request(paper: Paper): Text {
  const { money, day } = voiceOf(paper);
  const { dueOn, issuedOn, totals, seller } = paper;
  const amount = money(totals.gross);
  const when =
    dueOn && dueOn > issuedOn
      ? { de: `bis zum ${day(dueOn)}`, en: `by ${day(dueOn)}` }
      : { de: "sofort", en: "on receipt" };
  if (!seller.iban)
    return { de: `Bitte zahlen Sie ${amount} ${when.de}.`, en: `Please pay ${amount} ${when.en}.` };
  const iban = printedIban(seller.iban);
  return {
    de: `Bitte überweisen Sie ${amount} ${when.de} auf das Konto ${iban}.`,
    en: `Please transfer ${amount} ${when.en} to the account ${iban}.`,
  };
}

function cashDiscount(paper: Paper): Text | undefined {
  const early = cashDiscountOf(paper);
  if (!early) return undefined;
  const { money, percent, day } = voiceOf(paper);
  const off = percentOf(paper.totals.gross, early.percent);
  const [until, rest] = [day(addDays(paper.issuedOn, early.days)), money(paper.totals.gross - off)];
  return {
    de: `Bei Zahlung bis zum ${until} können Sie ${percent(early.percent)} Skonto (${money(off)}) abziehen und zahlen ${rest}.`,
    en: `If you pay by ${until}, you may deduct ${percent(early.percent)} (${money(off)}) and pay ${rest}.`,
  };
}

/** Without it, 30 days do not put a consumer in default. */
const consumerWarning: Text = {
  de: "Sie kommen spätestens in Verzug, wenn Sie nicht innerhalb von 30 Tagen nach Fälligkeit und Zugang dieser Rechnung zahlen (§ 286 Abs. 3 BGB).",
  en: "You will be in default at the latest if you do not pay within 30 days of the due date and of receiving this invoice (§ 286(3) BGB).",
};

function terms(paper: Paper): Text[] {
  const { kind, number, totals, seller, buyer } = paper;
  if (kind === "offer") return offerTerms(paper);
  // What was cancelled is a credit note.
  if (kind === "cancellation" && totals.gross > 0) {
    return [
      {
        de: "Dieser Betrag gehört damit wieder zur ursprünglichen Rechnung und ist mit ihr zu zahlen.",
        en: "This amount is therefore part of the original invoice again, and payable with it.",
      },
    ];
  }
  if (kind === "cancellation" || kind === "credit") {
    return [
      {
        de: "Was Sie danach zu viel gezahlt haben, wird erstattet oder verrechnet.",
        en: "Anything that you have overpaid as a result will be refunded or set off.",
      },
    ];
  }
  if (totals.gross < 0) {
    const amount = voiceOf(paper).money(-totals.gross);
    return [
      { de: `Ihr Guthaben von ${amount} wird erstattet.`, en: `Your credit of ${amount} will be refunded.` },
    ];
  }
  if (totals.gross === 0)
    return paper.lines.length > 0 ? [{ de: "Es ist nichts zu zahlen.", en: "There is nothing to pay." }] : [];
  return present([
    request(paper),
    seller.iban && number && { de: `Verwendungszweck: ${number}`, en: `Payment reference: ${number}` },
    cashDiscount(paper),
    buyer.kind === "consumer" && consumerWarning,
  ]);
}

export function paymentTermsOf(paper: Paper): string[] {
  return terms(paper).map((text) => text[paper.language]);
}
