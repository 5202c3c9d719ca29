import type { Context } from "@prokura/core";
import { personalBalances } from "../bank/outlays/owed";
import type { NewPosting } from "../ledger/open-item";
import { portionOf } from "../ledger/shares";
import { eveOf, type Opening } from "./load";
import { postBalances } from "./rules";

/** What brings the outlays to the stated debt, by person. Those whose documents leave them owed something share it. */
export async function outlayPostings(
  context: Context,
  opening: Opening,
): Promise<{ party: string | null; postings: NewPosting[] }[]> {
  const stated = opening.balances.private;
  if (stated === undefined) return [];
  const people = await personalBalances(context, { until: eveOf(opening), withoutOpening: true });
  const creditors = people.flatMap(({ name, owed }) =>
    owed > 0 ? { name, amount: owed, original: owed } : [],
  );
  const shares = creditors.length > 0 ? portionOf(creditors, stated) : [{ name: null, original: stated }];
  return people.map(({ name, owed }) => ({
    party: name,
    postings: postBalances({ private: owed - (shares.find((one) => one.name === name)?.original ?? 0) }),
  }));
}
