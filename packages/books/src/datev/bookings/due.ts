import { type Day, sum } from "@prokura/core/pure";
import type { VatTerms } from "@prokura/db";
import { grouped } from "../../grouped";
import { type Due, type Exported, taxAfter } from "./entry";

// DATEV reads a sale off its account. It is not left to work out from open items what has been received, since its
// cents would not be the return's. A sale that counts in no return yet waits on a plain account, and is moved from there.

export type MethodOn = (day: Day) => VatTerms["method"];

export interface Sorted {
  /** The entry's own postings. */
  posted: Due[];
  /** What it moves between waiting and counted sales. They balance among themselves. */
  moved: Due[];
}

/** A sale stays under the method of the year of its supply, as in the return. */
function dueDay(
  entry: Exported,
  { sollOn, istOn }: Exported["postings"][number],
  methodOn: MethodOn,
): Day | null {
  if (sollOn === istOn) return sollOn;
  if (sollOn && methodOn(entry.suppliedOn ?? sollOn) === "soll") return sollOn;
  return istOn && methodOn(entry.suppliedOn ?? istOn) === "ist" ? istOn : null;
}

/** `reports`: whether DATEV can tell a return about this net from its account or a key. */
export function sortByDue(entry: Exported, methodOn: MethodOn, reports: (net: Due) => boolean): Sorted {
  const posted = entry.postings.map(
    (posting): Due => ({ ...posting, dueOn: dueDay(entry, posting, methodOn) }),
  );
  const counted: Due[] = [];
  for (const [at, line] of posted.entries()) {
    if (line.account === "depositsReceived" && line.taxCase === "domestic" && !line.dueOn) {
      // Under Ist too, a deposit is taxed on its own account. What counts there does not count among the sales.
      for (const half of [line, taxAfter(posted, at) ?? []].flat()) {
        half.dueOn = entry.bookedOn;
        counted.push({ ...half, amount: 0 - half.amount });
      }
    } else if (line.dueOn && (line.account === "receivables" || (line.part === "net" && !reports(line)))) {
      counted.push({ ...line });
      line.dueOn = null;
    }
  }
  return { posted, moved: movesFor(counted) };
}

function movesFor(counted: readonly Due[]): Due[] {
  const kinds = grouped(counted, ({ dueOn, taxCase, rate }) => `${dueOn} ${taxCase} ${rate}`);
  const sales = [...kinds.values()].flatMap((lines) =>
    (["net", "tax"] as const).map(
      (part): Due => ({
        ...(lines[0] as Due),
        account: part === "net" ? "sales" : "outputVat",
        ownAccountId: null,
        part,
        amount: sum(lines.filter((line) => line.part === part).map(({ amount }) => amount)),
      }),
    ),
  );
  return [...sales, ...sales.map((line) => ({ ...line, amount: 0 - line.amount, dueOn: null }))];
}
