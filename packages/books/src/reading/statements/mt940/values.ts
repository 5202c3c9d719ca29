import { type Day, Refusal } from "@prokura/core/pure";
import { centsOf, signed } from "../cents";
import { dayNearest, dayOf } from "../days";
import { unreadable } from "../faults";
import { currencyOf, ibanOf, referenceOf } from "../identifiers";
import type { Section } from "../sections";
import type { Balance, StatementEntry } from "../statement";
import type { Field } from "./fields";

const dayFrom = (digits = ""): Day | undefined =>
  dayOf(Number(digits.slice(0, 2)), Number(digits.slice(2, 4)), Number(digits.slice(4)));

/** Field :25: is an IBAN, or a bank code or BIC, a slash and the account. The currency may follow. */
export function readAccount({ lines: [text = ""] }: Field): Pick<Section, "id" | "iban" | "bic"> {
  const id = text.trim().replace(/(?<=\d)[ /]?([A-Z]{3})$/, (all, code) => (currencyOf(code) ? "" : all));
  const [bank = "", number = bank] = id.split("/");
  const iban = ibanOf(number);
  return { id: iban ?? id, iban, bic: /^[A-Z]{6}\w{2,5}$/.test(bank) ? bank : undefined };
}

export function readBalance({ lines: [text = ""], line }: Field): { balance: Balance; currency?: string } {
  const match = /^([CD])(\d{6})([A-Z]{3})?(\d+)(?:[,.](\d*))?$/.exec(text.trim());
  const cents = match ? centsOf(match[4] ?? "", match[5]) : undefined;
  if (!match || cents === undefined) throw new Refusal([unreadable(line, "balance", text)]);
  return {
    balance: { date: dayFrom(match[2]), amountCents: signed(cents, match[1] === "D") },
    currency: match[3],
  };
}

const statementLine =
  /^(\d{6})(?:(\d\d)(\d\d)| {4})?([RE]?[CD])[A-Z]?(\d+)(?:[,.](\d*))?(?= *[A-Z/])(?:.*?\/\/(.*))?/;

/** Field :61:. RC takes back a credit, so it is money out, and RD is money in. EC and ED are only expected. */
export function readLine(
  { lines: [text = "", more = ""], line }: Field,
  { id, currency }: Section,
): StatementEntry {
  const [, valueDigits, month, day, mark = "", whole, fraction, reference] =
    statementLine.exec(text.trim()) ?? [];
  const valueDate = dayFrom(valueDigits);
  const cents = whole ? centsOf(whole, fraction) : undefined;
  if (!valueDate || cents === undefined) throw new Refusal([unreadable(line, "entry", text)]);
  const amountCents = signed(cents, mark === "RC" || mark === "D" || mark === "ED");
  const [, code = currency, units = "", decimals] = /\/OCMT\/([A-Z]{3})(\d+),(\d*)/.exec(more) ?? [];
  const original = code !== currency && centsOf(units, decimals);
  return {
    date: dayNearest(valueDate, Number(month), Number(day)) ?? valueDate,
    valueDate,
    amountCents,
    foreign: original ? { amountCents: signed(original, amountCents < 0), currency: code } : undefined,
    currency,
    pending: mark.startsWith("E"),
    account: id,
    bankReference: referenceOf(reference?.trim()),
  };
}
