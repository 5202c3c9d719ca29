import { isDeepStrictEqual } from "node:util";
import type { Day } from "@prokura/core/pure";
import { monthStart } from "../paper/months";
import type { AnyEntry, Unbooked } from "./journal";
import { postReversal } from "./rules";
import { later } from "./tax-days";

// What brings one record's entries of one kind in line with it. An entry with a day in a closed month is never
// reversed: it stands, and a counter-entry and the new one follow on the first open day. After reopening, a change
// therefore still finds every entry, and reverses each on its own days.

type Either = AnyEntry | Unbooked;

const heading = ["voucher", "vendorId"] as const;
const figures = ["bookedOn", "currency", "bankAccountId", "postings"] as const;

function agree(keys: readonly (keyof Unbooked)[], one: Either, other: Either): boolean {
  return keys.every((key) => isDeepStrictEqual(one[key] ?? null, other[key] ?? null));
}

function reachesBefore(day: Day | undefined, { bookedOn, postings }: Either): boolean {
  if (!day) return false;
  const days = postings.flatMap(({ sollOn, istOn, cashOn }) => [sollOn, istOn, cashOn]);
  return [bookedOn, ...days].some((one) => one !== null && one < day);
}

/** With none of its days before `from`. */
export function countedFrom(entry: Unbooked, from: Day | undefined, taxFrom = from): Unbooked {
  const postings = entry.postings.map(({ sollOn, istOn, cashOn, ...posting }) => ({
    ...posting,
    sollOn: sollOn && later(sollOn, taxFrom),
    istOn: istOn && later(istOn, taxFrom),
    cashOn: cashOn && later(cashOn, from),
  }));
  return { ...entry, bookedOn: later(entry.bookedOn, from), postings };
}

function moved(entry: Unbooked, from: Day | undefined, taxFrom = from): Unbooked {
  const next = countedFrom(entry, from, taxFrom);
  return agree(figures, next, entry) ? entry : { ...next, notBefore: taxFrom };
}

/** Whether these cancel each other out, where all that lies before `from` counts as one day, and VAT by its month. */
function cancelOut(entries: readonly Unbooked[], from: Day | undefined): boolean {
  const sums = new Map<string, number>();
  for (const { bookedOn, postings } of entries.map((entry) => moved(entry, from))) {
    for (const { account, ownAccountId, taxCase, rate, part, sollOn, cashOn, amount } of postings) {
      const key = [
        bookedOn,
        account,
        ownAccountId,
        taxCase,
        rate,
        part,
        sollOn && monthStart(sollOn),
        cashOn,
      ].join();
      sums.set(key, (sums.get(key) ?? 0) + amount);
    }
  }
  return [...sums.values()].every((sum) => sum === 0);
}

export function counterTo({ id, companyId, revision, createdAt, postings, ...entry }: AnyEntry): Unbooked {
  return { ...entry, postings: postReversal(postings) };
}

/** Without those that an earlier correction has answered. */
function unanswered(held: readonly AnyEntry[], from: Day | undefined): AnyEntry[] {
  const left = new Set<AnyEntry>();
  for (const entry of held) {
    const answered = [...left].find((one) => cancelOut([one, entry], from));
    if (answered) left.delete(answered);
    else left.add(entry);
  }
  return [...left];
}

/** Whether `stale` differs from `missing` only by what the lock has moved, or would. */
function isMovedAlready(
  stale: readonly AnyEntry[],
  missing: readonly Unbooked[],
  isHeld: (entry: Either) => boolean,
  horizon: Day | undefined,
): boolean {
  const [last, wanted] = [stale.at(-1), missing.at(-1)];
  if (!last || ![...stale, ...missing].some((entry) => entry.notBefore || reachesBefore(horizon, entry)))
    return false;
  const isSameRecord = wanted
    ? (isHeld(last) || agree(heading, last, wanted)) &&
      (last.kind !== "transaction" || stale.some((one) => agree(["bookedOn", "bankAccountId"], one, wanted)))
    : stale.some(isHeld);
  return isSameRecord && cancelOut([...stale.map(counterTo), ...missing], horizon);
}

/** `standing` is oldest first, and `openFrom` the first day that is not closed. */
export function correctionsFor(
  standing: readonly AnyEntry[],
  wanted: readonly Unbooked[],
  openFrom?: Day,
): Unbooked[] {
  const isHeld = (entry: Either): boolean => reachesBefore(openFrom, entry);
  const left = new Set(standing);
  const missing = wanted.filter((entry) => {
    const there = [...left].find(
      (one) => agree(figures, one, entry) && (isHeld(one) || agree(heading, one, entry)),
    );
    return there ? !left.delete(there) : entry.postings.length > 0;
  });
  const stale = [...left];

  // What was moved stays where it is, also once its month has been reopened.
  const horizon =
    [openFrom, ...stale.map(({ notBefore }) => notBefore)].filter(Boolean).sort().at(-1) ?? undefined;
  if (isMovedAlready(stale, missing, isHeld, horizon)) return [];

  const inTime = stale.filter(({ notBefore }) => !notBefore);
  const from = stale[0]?.kind === "bill" && inTime.length === 0 ? horizon : openFrom;
  const wasTaxedInTime = inTime.some(({ postings }) => postings.some(({ sollOn }) => sollOn));
  return [
    ...stale
      .filter((entry) => !isHeld(entry))
      .map((entry) => ({ ...counterTo(entry), reversesId: entry.id })),
    ...unanswered(stale.filter(isHeld), openFrom).map((entry) => moved(counterTo(entry), openFrom)),
    ...missing.map((entry) => moved(entry, from, wasTaxedInTime ? from : horizon)),
  ];
}
