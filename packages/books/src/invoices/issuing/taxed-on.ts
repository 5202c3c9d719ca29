import type { Day } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { taxDayOf } from "../../ledger/tax-days";
import { isClosed, type Lock } from "../../periods/lock";
import type { Claim } from "../payments/claim";
import { taxDayAfter } from "./replacement";

/** When a new invoice counts under Soll. A Kleinunternehmer's bears no VAT, so a closed month need not open for it. */
export function taxedOnOf(lock: Lock, paper: Paper, replaced?: Claim): Day {
  const day = replaced ? taxDayAfter(replaced, paper) : taxDayOf(paper);
  return paper.treatment === "smallBusiness" && isClosed(lock, day) ? paper.issuedOn : day;
}
