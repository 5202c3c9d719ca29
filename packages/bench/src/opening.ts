import { addDays } from "@prokura/core";
import type { Figure } from "./figures";
import { comparing, installationWith } from "./installation";
import { monthAgo, seedLedger } from "./reports-seed";

const sizes = [1000, 10_000] as const;
const startsOn = monthAgo(2);

/** Stating balances reads the history before the start. A write after it must not. */
export async function* openingFigures(): AsyncGenerator<Figure> {
  const both = [
    await installationWith(sizes[0], seedLedger),
    await installationWith(sizes[1], seedLedger),
  ] as const;
  const [linear, flat] = [
    comparing("booked transactions", 12.5, sizes),
    comparing("booked transactions", 2, sizes),
  ];
  const spend = (bookedOn: string) => ({ bookedOn, amount: 119, direction: "out", category: "office" });
  try {
    let loan = 0;
    yield await linear(both, "stating opening balances", 4, (one) =>
      one.act("ledger.set_opening", { startsOn, balance: 8750, balances: { loan: ++loan } }),
    );
    yield await linear(both, "an expense before the start date", 4, (one) =>
      one.act("transaction.create", spend(addDays(startsOn, -10))),
    );
    yield await flat(both, "an expense after the start date", 4, (one) =>
      one.act("transaction.create", spend(addDays(startsOn, 10))),
    );
  } finally {
    await Promise.all(both.map((one) => one.remove()));
  }
}
