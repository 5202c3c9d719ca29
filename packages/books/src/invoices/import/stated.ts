import { isDeepStrictEqual } from "node:util";
import type { Cents, Problem, Text } from "@prokura/core";
import type { ReadLine, ReadRate, Terms } from "@prokura/db";
import type { Cells } from "@prokura/services/tables";
import type { Column as ClientColumn } from "../../clients/import/columns";
import type { Told } from "../payments/plan-payment";
import type { Entered } from "./form";

/** Without an amount it pays all that is open then, but for what it `leaves`. */
export interface StatedPayment extends Told {
  leaves?: Cents;
  /** The source says that it was paid, and not when. */
  isDayAssumed?: boolean;
}

/** An invoice or a credit note as its source has it. Amounts have no minus. */
export interface Stated {
  values: Entered;
  /** The following say more than a form can, and stand in for the values that they sum up. */
  rates?: ReadRate[];
  lines?: ReadLine[];
  payments?: StatedPayment[];
  buyer?: Cells<ClientColumn>;
  terms?: Pick<Terms, "suppliedFrom" | "cashDiscountDays" | "cashDiscountPercent" | "orderReference">;
  /** What it says about bearing no VAT. */
  exemption?: Pick<ReadRate, "code" | "exemptionReason">;
  isMarkedCancelled?: boolean;
}

export type VerdictKind = "new" | "unsure" | "faulty" | "known" | "skipped";

export interface Verdict {
  kind: VerdictKind;
  problems: Problem[];
}

/** What a source offers for import, with the verdict that reading it has already reached. */
export interface Candidate extends Stated {
  /** Absent for values that were typed. */
  source?: { id: string; name: string; isDocument: boolean; answers: Record<string, string> };
  /** Its first line in a list, or 0. */
  line: number;
  /** The source that is its document. */
  originalId?: string;
  verdict?: Verdict;
}

export function verdict(kind: VerdictKind, code: string, message: Text, field?: string): Verdict {
  return { kind, problems: [{ code, message, field }] };
}

/** An open question is no fault. */
export function verdictOn(problems: Problem[]): Verdict {
  return { kind: problems.every(({ code }) => code === "unanswered") ? "unsure" : "faulty", problems };
}

/** A person's values settle all doubt. What they left alone keeps the source's detail. */
export function corrected(candidate: Candidate, values: Entered): Candidate {
  const keeps = (...names: (keyof Entered)[]): boolean =>
    names.every((name) => isDeepStrictEqual(values[name] ?? null, candidate.values[name] ?? null));
  return {
    ...candidate,
    values,
    verdict: undefined,
    ...(!keeps("gross", "net", "rate", "netAt7") && { rates: undefined, lines: undefined }),
    ...(!keeps("paidOn", "paid", "paidEuros", "cashDiscount") && { payments: undefined }),
    ...(!keeps("client") && { buyer: undefined }),
    ...(!keeps("suppliedOn") && { terms: { ...candidate.terms, suppliedFrom: undefined } }),
  };
}
