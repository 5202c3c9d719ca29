import type { Cents } from "@prokura/core/pure";
import type { Transaction } from "@prokura/db";
import { grouped } from "../../grouped";
import { eurosOf } from "../../ledger/transaction-rules";
import { canBeWorth, roughEuros } from "../matching/conversion";

/** One side of a transfer between own accounts. */
export type Side = Pick<
  Transaction,
  | "id"
  | "accountId"
  | "bookedOn"
  | "amount"
  | "currency"
  | "euros"
  | "monthRate"
  | "foreignAmount"
  | "foreignCurrency"
>;

export const daysInTransit = 7;

const daysBetween = (one: Side, other: Side): number =>
  Math.abs(Date.parse(one.bookedOn) - Date.parse(other.bookedOn)) / 86_400_000;

/** Its euros are what a bank or a person said, and no average. */
const isFirm = (side: Side): boolean => eurosOf(side) !== null && side.monthRate === null;

const names = (one: Side, other: Side): boolean =>
  one.foreignCurrency === other.currency && one.foreignAmount === -other.amount;

/** How far two sides are from being the same money. Undefined where they cannot be. */
function distance(side: Side, other: Side): number | undefined {
  const [euros, days] = [eurosOf(other), daysBetween(side, other)];
  if (euros === null || days > daysInTransit || side.amount * other.amount > 0) return undefined;
  if (side.currency === other.currency) return side.amount === -other.amount ? days / 1000 : undefined;
  if (names(side, other) || names(other, side)) return 0;
  if (!canBeWorth(side.amount, side.currency, -euros)) return undefined;
  const off = Math.abs(-euros / (side.euros ?? roughEuros(side.amount, side.currency)) - 1) || 0;
  return side.euros !== null && off > mostSpread ? undefined : 0.01 + off + days / 100;
}

/** How far a bank's rate may be from the average of its month. */
const mostSpread = 0.06;

/** The firm sides that no other firm one offsets. */
function unsettled(firm: readonly Side[]): Side[] {
  const waiting = grouped(
    firm.filter(({ amount }) => amount > 0),
    eurosOf,
  );
  const outward = firm.filter((side) => {
    if (side.amount > 0) return false;
    const others = waiting.get(0 - (eurosOf(side) ?? 0)) ?? [];
    const at = others.findIndex((other) => daysBetween(side, other) <= daysInTransit);
    if (at >= 0) others.splice(at, 1);
    return at < 0;
  });
  return [...outward, ...[...waiting.values()].flat()];
}

/** The euros that sides without a firm value take from their other sides, so that nothing stays in transit. */
export function pairTransfers(sides: readonly Side[]): Map<string, Cents> {
  const soft = sides.filter((side) => !isFirm(side));
  const free = unsettled(sides.filter(isFirm));
  // Where neither is firm, the money arrives at the value at which it left.
  const pairs = soft
    .flatMap((side) =>
      [...free, ...(side.amount > 0 ? soft : [])].flatMap((other) => {
        const apart = distance(side, other);
        return apart === undefined ? [] : [{ side, other, apart }];
      }),
    )
    .sort((one, other) => one.apart - other.apart);
  const [values, used] = [new Map<string, Cents>(), new Set<Side>()];
  for (const { side, other } of pairs) {
    if (used.has(side) || used.has(other)) continue;
    used.add(side).add(other);
    values.set(side.id, 0 - (eurosOf(other) ?? 0));
  }
  return values;
}
