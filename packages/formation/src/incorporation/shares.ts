import { type Cents, sum } from "@prokura/core";
import type { Incorporation, Shareholder } from "./sections";
import type { Lot } from "./sections/share-sizes";

/** Who holds how much of the capital, in whichever flow. */
export interface Holdings {
  capital: { amount?: Cents };
  shareholders: Pick<Shareholder, "id" | "nominal" | "firstName" | "lastName" | "entityName">[];
}

export function allotted(shareholders: Holdings["shareholders"]): Cents {
  return sum(shareholders.map((holder) => holder.nominal ?? 0));
}

export function inKindPart({ contribution, nominal = 0, inKindNominal = 0 }: Shareholder): Cents {
  return contribution === "inKind" ? nominal : Math.min(inKindNominal, nominal);
}

export function cashPart(holder: Shareholder): Cents {
  return (holder.nominal ?? 0) - inKindPart(holder);
}

/** The cash that this shareholder pays before the application. */
export function cashDue(holder: Shareholder, { capital }: Incorporation): Cents {
  if (capital.payIn === "individual") return holder.paidIn ?? 0;
  return capital.payIn === "half" ? cashPart(holder) / 2 : cashPart(holder);
}

export interface NumberedLot extends Lot {
  holder: Shareholder;
  inKind: boolean;
  first: number;
  last: number;
}

/** Every share with its running number: whole, consecutive and in ranges per holder (§ 1 GesLV). */
export function numberedShares({ shareholders }: Incorporation): NumberedLot[] {
  let last = 0;
  return shareholders.flatMap((holder) => {
    const cash = holder.shareSizes ?? [{ count: 1, nominal: cashPart(holder) }];
    const lots = [
      { count: 1, nominal: inKindPart(holder), inKind: true },
      ...cash.map((lot) => ({ ...lot, inKind: false })),
    ];
    return lots
      .filter((lot) => lot.nominal > 0)
      .map((lot) => {
        const first = last + 1;
        last += lot.count;
        return { ...lot, holder, first, last };
      });
  });
}
