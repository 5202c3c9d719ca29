import type { Cents } from "@prokura/core/pure";
import { grouped } from "../../../grouped";

/** What may be one payment: a row, or the rows of a batch. */
export interface Unit<Row> {
  rows: Row[];
  amount: Cents;
}

/** Keeps a day of thousands of equal amounts from taking their square. */
const mostWeighed = 100;

export interface Pairing<Row> {
  /** Only those with one key are weighed. It is the amount unless said. */
  keyOf?(unit: Unit<Row>): unknown;
  /** Higher is better, and undefined is no pair. */
  weigh(mine: Unit<Row>, theirs: Unit<Row>): number | undefined;
}

/** Pairs units that are not yet `paired`, each at most once and the best first, and adds their rows to it. */
export function pairUp<Row>(
  paired: Set<Row>,
  [mine, theirs]: [Unit<Row>[], Unit<Row>[]],
  { keyOf = ({ amount }) => amount, weigh }: Pairing<Row>,
): void {
  const isFree = ({ rows }: Unit<Row>): boolean => !rows.some((row) => paired.has(row));
  const others = grouped(theirs.filter(isFree), keyOf);
  for (const [key, units] of grouped(mine.filter(isFree), keyOf)) {
    for (let from = 0; from < units.length; from += mostWeighed) {
      const free = (others.get(key) ?? []).filter(isFree).slice(0, mostWeighed);
      const pairs = units.slice(from, from + mostWeighed).flatMap((one) =>
        free.flatMap((other) => {
          const weight = weigh(one, other);
          return weight === undefined ? [] : { both: [one, other], weight };
        }),
      );
      for (const { both } of pairs.sort((one, other) => other.weight - one.weight)) {
        if (both.every(isFree)) for (const row of both.flatMap(({ rows }) => rows)) paired.add(row);
      }
    }
  }
}
