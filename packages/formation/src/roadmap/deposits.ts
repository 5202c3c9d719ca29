import { type Cents, formatEuros, type Report, sum, type Text, verbatim } from "@prokura/core";
import { nameOf } from "../incorporation/people";
import type { Incorporation } from "../incorporation/sections";
import { cashDue, cashPart, numberedShares } from "../incorporation/shares";
import { sentences } from "./duties";

export interface Deposit {
  name: string;
  /** Before the application to the register. */
  dueCents: Cents;
  /** Stays owed until the company calls for it. */
  owedCents: Cents;
  /** Absent where nothing is paid in cash. */
  reference?: string;
  asset?: string;
}

/** What a SEPA transfer carries. */
const longestReference = 140;

export function depositsOf(answers: Incorporation): Deposit[] {
  const cashLots = numberedShares(answers).filter(({ inKind }) => !inKind);
  return answers.shareholders.map((holder) => {
    const name = nameOf(holder);
    const dueCents = cashDue(holder, answers);
    const lots = cashLots.filter((lot) => lot.holder === holder);
    const numbers = [...new Set([lots[0]?.first, lots.at(-1)?.last])].join("-");
    const reference = [...`Stammeinlage Anteil Nr. ${numbers} ${name}`].slice(0, longestReference).join("");
    return {
      name,
      dueCents,
      owedCents: cashPart(holder) - dueCents,
      reference: dueCents > 0 ? reference : undefined,
      asset: holder.asset,
    };
  });
}

export const exactEuros = (cents: Cents): string => formatEuros(cents, { alwaysCents: true });

export function depositsReport(deposits: Deposit[]): Report {
  const owed = sum(deposits.map(({ owedCents }) => owedCents));
  const stillOwed = {
    de: `${exactEuros(owed)} bleiben geschuldet, bis das Unternehmen sie einfordert.`,
    en: `${exactEuros(owed)} stays owed until the company calls for it.`,
  };
  return {
    title: { de: "Vor der Anmeldung einzuzahlen", en: "To pay in before the application" },
    rows: [
      ...deposits.map((deposit) => ({
        label: verbatim(deposit.name),
        detail: particularsOf(deposit),
        value: verbatim(exactEuros(deposit.dueCents)),
      })),
      {
        label: { de: "Zusammen", en: "Total" },
        value: verbatim(exactEuros(sum(deposits.map(({ dueCents }) => dueCents)))),
        total: true,
      },
    ],
    remarks: owed > 0 ? [stillOwed] : [],
  };
}

function particularsOf({ reference, owedCents, asset }: Deposit): Text {
  return sentences(
    reference !== undefined && {
      de: `Verwendungszweck: „${reference}“.`,
      en: `Payment reference: “${reference}”.`,
    },
    owedCents > 0 && {
      de: `Offen bleiben ${exactEuros(owedCents)}.`,
      en: `${exactEuros(owedCents)} stays owed.`,
    },
    asset !== undefined && { de: `Als Sacheinlage: ${asset}`, en: `In kind: ${asset}` },
  );
}
