import { type Cents, type Day, Refusal } from "@prokura/core/pure";
import { signed } from "../cents";
import { unreadable } from "../faults";
import { finishEntry } from "../finish-entry";
import { currencyOf, ibanOf } from "../identifiers";
import type { ColumnMeaning } from "../mapping";
import type { Dialect } from "../providers/dialect";
import type { StatementEntry } from "../statement";
import { centsWith, figureOf, isOutward, loneCents } from "./amounts";
import type { Cells } from "./body";
import type { Row } from "./rows";
import type { Spelling } from "./spelling";
import type { FigureMeaning, Survey } from "./survey";
import { addTexts } from "./texts";

/** All that was settled for the table as a whole. */
export interface Plan extends Spelling {
  cells: Cells;
  survey: Survey;
  dayIn(row: Row, meaning: ColumnMeaning): Day | undefined;
  account?: string;
  currency: string;
  /** Beside a gross amount a fee has its own sign, and may be a refund. Elsewhere it is a charge. */
  hasSignedFees: boolean;
  dialect?: Dialect;
}

interface Money {
  cents: Cents;
  currency?: string;
}

function moneyIn(row: Row, meaning: FigureMeaning, { cells, marks }: Plan): Money | undefined {
  const text = cells.text(row, meaning);
  if (!text) return undefined;
  const figure = figureOf(text);
  const cents = figure && centsWith(figure, marks[meaning]);
  if (cents === undefined) throw new Refusal([unreadable(row.line, "amount", text)]);
  return { cents, currency: figure?.currency };
}

function amountIn(row: Row, plan: Plan): Money {
  const { cells, survey, moneyOut } = plan;
  const amount = moneyIn(row, "amount", plan);
  if (!amount) {
    const [debit, credit] = [moneyIn(row, "debit", plan), moneyIn(row, "credit", plan)];
    if (!debit && !credit) throw new Refusal([unreadable(row.line, "amount")]);
    // Debits come with or without a minus. One that differs from the rest is a reversal.
    const { negatives, positives } = survey.figures.debit;
    const isSigned = negatives > 0 && (negatives >= positives || !!credit);
    const out = (debit?.cents ?? 0) * (isSigned ? 1 : -1);
    return { cents: out + (credit?.cents ?? 0), currency: debit?.currency ?? credit?.currency };
  }
  if (survey.figures.amount.negatives === 0) {
    const mark = cells.text(row, cells.has("direction") ? "direction" : "bookingText");
    const isOut = isOutward(mark);
    if (isOut !== undefined) return { ...amount, cents: signed(amount.cents, isOut) };
    if (cells.has("direction") && amount.cents !== 0)
      throw new Refusal([unreadable(row.line, "direction", mark)]);
  }
  return moneyOut === "positive" ? { ...amount, cents: 0 - amount.cents } : amount;
}

function foreignIn(row: Row, entry: StatementEntry, { cells, marks }: Plan): StatementEntry["foreign"] {
  const text = cells.text(row, "foreignAmount");
  const figure = text ? figureOf(text) : undefined;
  const currency = figure && (figure.currency ?? currencyOf(cells.text(row, "foreignCurrency")));
  const cents = figure && loneCents(figure, marks.foreignAmount);
  if (!cents || !currency || currency === entry.currency) return undefined;
  return { amountCents: signed(cents, entry.amountCents < 0), currency };
}

/** A balance only checks the rows, so one that cannot be read stops nothing. */
export function balanceIn(row: Row, { cells, marks, moneyOut }: Plan): Cents | undefined {
  const text = cells.text(row, "balance");
  const figure = text ? figureOf(text) : undefined;
  const cents = figure && centsWith(figure, marks.balance);
  return cents !== undefined && moneyOut === "positive" ? 0 - cents : cents;
}

export function readEntry(row: Row, date: Day, pending: boolean, plan: Plan): StatementEntry {
  const { cells } = plan;
  const amount = amountIn(row, plan);
  const stated = cells.text(row, "currency");
  const currency = stated ? currencyOf(stated) : (amount.currency ?? plan.currency);
  if (!currency) throw new Refusal([unreadable(row.line, "currency", stated)]);
  const account = cells.text(row, "account").replaceAll("'", "");
  const fee = moneyIn(row, "fee", plan)?.cents;
  const entry: StatementEntry = {
    date,
    valueDate: plan.dayIn(row, "valueDate"),
    amountCents: amount.cents,
    currency,
    pending,
    account: ibanOf(account) ?? (account || plan.account),
    feeCents: fee ? signed(fee, fee < 0 || !plan.hasSignedFees) : undefined,
  };
  entry.foreign = foreignIn(row, entry, plan);
  return finishEntry(addTexts(entry, row, cells));
}
