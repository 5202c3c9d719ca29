import { type Cents, sum } from "@prokura/core/pure";
import { type MethodOn, type Sorted, sortByDue } from "./due";
import { type Booking, type Due, type Exported, taxAfter } from "./entry";
import { hubOf, type Numbering, type Place, placeOf, standardPlace } from "./numbering";
import { taxedBookings, taxKeyOf } from "./tax-keys";

export interface Rules extends Numbering {
  methodOn: MethodOn;
}

function sorted(entry: Exported, rules: Rules): Sorted {
  const reports = (net: Due): boolean =>
    placeOf(rules, entry, net).isAutomatic || taxKeyOf(net) !== undefined;
  return sortByDue(entry, rules.methodOn, reports);
}

/** What its rows come to on each account, with clients and vendors on their collective ones. */
export function balancesOf(entry: Exported, rules: Rules): Map<number, Cents> {
  const { posted, moved } = sorted(entry, rules);
  const balances = new Map<number, Cents>();
  for (const line of [...posted, ...moved]) {
    const isPersonal = line.account === "receivables" || line.account === "payables";
    const { number } = isPersonal ? standardPlace(rules, line) : placeOf(rules, entry, line);
    balances.set(number, (balances.get(number) ?? 0) + line.amount);
  }
  return new Map([...balances].filter(([, amount]) => amount !== 0));
}

/** The rows from which DATEV arrives at the entry's balances and at its VAT, both to the cent. */
export function bookingsOf(entry: Exported, rules: Rules): Booking[] {
  const place = (line: Due): Place => placeOf(rules, entry, line);
  const { posted, moved } = sorted(entry, rules);
  return [
    ...around(hubOf(rules, entry), posted, rules, place),
    ...around(standardPlace(rules, { account: "sales" }).number, moved, rules, place),
  ];
}

/** Each taxed net gets a row on which DATEV works out the tax. Whatever that leaves of an account is booked plainly. */
function around(hub: number, lines: Due[], numbering: Numbering, place: (line: Due) => Place): Booking[] {
  const left = new Map<string, Booking>();
  function leave(account: number, amount: number, dueOn: Due["dueOn"] = null): Booking {
    const key = `${account} ${dueOn}`;
    const rest = left.get(key) ?? { account, against: hub, amount: 0, dueOn };
    rest.amount += amount;
    left.set(key, rest);
    return rest;
  }

  function againstOf(net: Due): number {
    if (net.account === "depositsReceived")
      return standardPlace(numbering, { account: "depositsBilled" }).number;
    // No row may name one account twice, as the private share of what was paid privately would.
    return place(net).number === hub ? standardPlace(numbering, { account: "moneyInTransit" }).number : hub;
  }

  const taxed: Booking[] = [];
  for (const [at, line] of lines.entries()) {
    if (!line.dueOn || line.part !== "net") {
      leave(place(line).number, line.amount, line.dueOn);
    } else if (line.amount !== 0) {
      const against = againstOf(line);
      const sides = { chart: numbering.chart, place: place(line), against };
      const { bookings, alongside } = taxedBookings(line, taxAfter(lines, at), sides);
      taxed.push(...bookings);
      leave(against, line.amount + sum(alongside.map(({ amount }) => amount)));
      for (const { account, amount } of alongside) {
        if (account === line.account) leave(sides.place.number, 0 - amount);
        else leave(place({ ...line, account }).number, 0 - amount, line.dueOn).isRounding = true;
      }
    }
  }
  return [...taxed, ...[...left.values()].filter(({ account, amount }) => account !== hub && amount !== 0)];
}
