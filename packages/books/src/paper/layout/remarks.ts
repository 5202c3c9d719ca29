import type { Paper } from "@prokura/db";
import { taxInEuros } from "./sums";
import { paperTitles } from "./titles";
import { voiceOf } from "./voice";

/** A correction must name what it corrects (§ 31(5) UStDV). */
export function correctionRemark(paper: Paper): string | undefined {
  const { say, day } = voiceOf(paper);
  if (!paper.corrects) return undefined;
  const [number, date] = [paper.corrects.number, day(paper.corrects.issuedOn)];
  if (paper.kind === "credit") {
    return say({
      de: `Die Rechnung ${number} vom ${date} mindert sich um die folgenden Beträge.`,
      en: `Invoice ${number} of ${date} is reduced by the following amounts.`,
    });
  }
  const { de, en } = paperTitles[paper.totals.gross > 0 ? "credit" : "invoice"];
  return say({
    de: `Diese Stornorechnung hebt die ${de} ${number} vom ${date} auf.`,
    en: `This cancels ${en.toLowerCase()} ${number} of ${date}.`,
  });
}

/** An invoice for an advance must make clear that it is one (§ 14(5) UStG). */
export function depositRemark({ kind, language }: Paper): string | undefined {
  const remark = {
    de: "Dies ist ein Abschlag auf eine noch nicht vollständig erbrachte Leistung. Die Schlussrechnung zieht ihn ab.",
    en: "This is a deposit on a supply that is not yet complete. The final invoice will deduct it.",
  };
  return kind === "deposit" ? remark[language] : undefined;
}

export function exchangeRemark(paper: Paper): string | undefined {
  const { say, money, number } = voiceOf(paper);
  const euros = taxInEuros(paper);
  if (euros === undefined || paper.kind === "offer") return undefined;
  const [tax, rate] = [
    money(euros, "EUR"),
    `1\u00a0€ = ${number(paper.exchangeRate ?? 1)}\u00a0${paper.currency}`,
  ];
  return say({
    de: `Umsatzsteuer in Euro: ${tax} (Kurs: ${rate}).`,
    en: `VAT in euros: ${tax} (rate: ${rate}).`,
  });
}
