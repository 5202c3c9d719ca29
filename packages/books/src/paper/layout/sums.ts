import { type Cents, sum, type Text } from "@prokura/core/pure";
import type { Deposit, Paper } from "@prokura/db";
import { inEuros } from "../rounding";
import type { SumRow } from "./layout";
import { present, voiceOf } from "./voice";

/** A final invoice must deduct each deposit with the tax on it (§ 14(5) UStG). */
export function deduction(paper: Paper, deposit: Deposit, part: Deposit["rates"][number]): SumRow {
  const { say, money, percent, day } = voiceOf(paper);
  const [date, rate] = [day(deposit.issuedOn), percent(part.rate)];
  const [tax, gross] = [money(Math.abs(part.tax)), money(Math.abs(part.net + part.tax))];
  return {
    label: say({ de: `Abzüglich Abschlag ${deposit.number}`, en: `Less deposit ${deposit.number}` }),
    detail: present([
      say({ de: `vom ${date}`, en: `of ${date}` }),
      part.rate > 0 &&
        say({
          de: `darauf ${rate} USt. ${tax}, brutto ${gross}`,
          en: `${rate} VAT on it ${tax}, gross ${gross}`,
        }),
    ]).join(", "),
    value: money(-part.net),
  };
}

/** Undefined where there is none to convert. VAT must also be stated in euros (Art. 230 of Directive 2006/112/EC). */
export function taxInEuros({ currency, exchangeRate, treatment, totals }: Paper): Cents | undefined {
  if (currency === "EUR" || !exchangeRate || treatment !== "domestic") return undefined;
  return sum(totals.rates.map(({ tax }) => inEuros(tax, exchangeRate)));
}

function totalLabel({ kind }: Paper): Text {
  if (kind === "credit") return { de: "Zu Ihren Gunsten", en: "Total credited" };
  return kind === "final" ? { de: "Restbetrag", en: "Balance" } : { de: "Gesamtbetrag", en: "Total" };
}

export function sumsOf(paper: Paper): SumRow[] {
  const { say, money, percent } = voiceOf(paper);
  const { rates, lines, net, gross } = paper.totals;
  const row = (label: Text, amount: Cents): SumRow => ({ label: say(label), value: money(amount) });
  const off = percent(paper.discount ?? 0);
  const deductions = present([
    paper.discount &&
      row({ de: `Rabatt ${off}`, en: `Discount ${off}` }, -sum(rates.map(({ discount }) => discount))),
    ...paper.deposits.flatMap((deposit) => deposit.rates.map((part) => deduction(paper, deposit, part))),
  ]);
  const taxes = rates.map((one) => {
    const [rate, base] = [percent(one.rate), money(one.net)];
    return row({ de: `Umsatzsteuer ${rate} auf ${base}`, en: `VAT ${rate} on ${base}` }, one.tax);
  });
  return [
    ...(deductions.length > 0
      ? [row({ de: "Zwischensumme", en: "Subtotal" }, sum(lines)), ...deductions]
      : []),
    ...(paper.treatment === "domestic" ? [row({ de: "Nettobetrag", en: "Net amount" }, net), ...taxes] : []),
    { ...row(totalLabel(paper), gross), isTotal: true },
  ];
}
