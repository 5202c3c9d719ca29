import { type Cents, sum } from "@prokura/core";
import type { ReadLine, ReadRate } from "@prokura/db";
import { grouped } from "../../../grouped";
import { percentOf, scale } from "../../../paper";
import { type Amounts, addedByRate, rateOf } from "../rates";
import type { Cells, Row } from "./cells";
import { amountColumns } from "./columns";
import type { Questions } from "./questions";

export interface Reader {
  cells: Cells;
  questions: Questions;
  isSmallBusiness: boolean;
}

/** Columns for each rate. Where only its tax has one, its net is worked back, and 19 % takes the rest. */
function byRateColumns(row: Row, { cells }: Reader, whole: Amounts): Amounts[] {
  const [full, reduced] = ([19, 7] as const).map((rate) => {
    return {
      rate,
      net: cells.cents(row, `net${rate}`) || undefined,
      tax: cells.cents(row, `tax${rate}`) || undefined,
    };
  }) as [Amounts, Amounts];
  const used = [full, reduced].filter(({ net, tax }) => net ?? tax);
  const [only, second] = used;
  if (!only) return [];
  const tax = sum(used.map((one) => one.tax ?? percentOf(one.net ?? 0, one.rate ?? 0)));
  const net = whole.net ?? (whole.gross === undefined ? undefined : whole.gross - tax);
  if (!second && only.net === undefined) return [{ ...whole, ...only, net: whole.net }];
  if (second) reduced.net ??= scale(reduced.tax ?? 0, [100], [7]);
  if (second && net !== undefined) full.net ??= net - (reduced.net ?? 0);
  // Whatever the row's total has beyond them bears no VAT.
  const rest = (net ?? 0) - sum(used.map((one) => one.net ?? 0));
  return net !== undefined && Math.abs(rest) > 2 ? [...used, { rate: 0, net: rest }] : used;
}

function amountsIn(row: Row, reader: Reader): Amounts[] {
  const { cells, questions, isSmallBusiness } = reader;
  const [net, tax, gross, amount] = (["net", "tax", "gross", "amount"] as const).map((one) =>
    cells.cents(row, one),
  );
  const amounts: Amounts = { net, tax, gross, rate: cells.rate(row) };
  const statesRates = (["net19", "net7", "tax19", "tax7"] as const).some((one) => cells.cents(row, one));
  const stated = [net, tax, gross, amount].filter((one) => one !== undefined).length;
  if (stated === 1 && !statesRates) amounts.rate ??= isSmallBusiness ? 0 : Number(questions.answer("rate"));
  if (amount !== undefined)
    amounts[amounts.rate === 0 || tax === 0 ? "gross" : questions.answer("amountIs")] = amount;
  return statesRates ? byRateColumns(row, reader, amounts) : [amounts];
}

/** The rows that count, where a list may repeat an invoice's total beside each of its lines or payments. */
export function countedRows(rows: Row[], { cells, questions }: Reader): Row[] {
  const priced = rows.filter((row) => amountColumns.some((column) => cells.raw(row, column)));
  const spellings = new Set(
    priced.map((row) => amountColumns.map((column) => cells.raw(row, column)).join("|")),
  );
  const differsInRate = new Set(priced.map((row) => cells.raw(row, "rate"))).size > 1;
  const mayRepeat = priced.length > 1 && spellings.size === 1;
  if (!mayRepeat || questions.answer("equalRows") === "each") return priced;
  // The total then spans several rates, and no row's rate is that of all of it.
  return differsInRate ? priced.slice(0, 1).map((row) => cells.without(row, "rate")) : priced.slice(0, 1);
}

/** Lines at one rate are taxed together, unless they state their own tax. Amounts keep their signs. */
export function ratesIn(rows: Row[], reader: Reader): { rates: ReadRate[]; lines: ReadLine[] } {
  const parts = rows.flatMap((row) =>
    amountsIn(row, reader).map((amounts) => ({ row, amounts, alone: rateOf(amounts) })),
  );
  const shapeOf = ({ amounts, alone }: (typeof parts)[number]): string =>
    [alone.rate, amounts.net === undefined, amounts.tax === undefined, amounts.gross === undefined].join();
  const rates = [...grouped(parts, shapeOf).values()].flatMap((some) => {
    const [first] = some;
    const total = (name: "net" | "gross"): Cents | undefined =>
      first?.amounts[name] === undefined ? undefined : sum(some.map(({ amounts }) => amounts[name] ?? 0));
    const statesTax = first?.amounts.tax !== undefined;
    return statesTax
      ? some.map(({ alone }) => alone)
      : rateOf({ net: total("net"), gross: total("gross"), rate: first?.alone.rate });
  });
  return {
    rates: addedByRate(rates),
    lines: parts.map(({ row, alone: { net, rate } }) => ({
      description: reader.cells.raw(row, "description"),
      net,
      rate,
    })),
  };
}
