import type { Cents, Day, Text } from "@prokura/core";

export interface TaxDeadline {
  kind:
    | "vatReturn"
    | "vatCorrection"
    | "vatPayment"
    | "euSales"
    | "specialPayment"
    | "prepayment"
    | "tradePrepayment"
    | "annualReturns"
    | "advisedReturns"
    | "disclosure";
  /** With the kind, it names this deadline for good. */
  of: string;
  /** For a correction, which is due without delay: today. */
  day: Day;
  title: Text;
  /** What to do, and where the law says so. */
  rule: Text;
  /** Set where Prokura cannot know whether it applies. */
  condition?: Text;
  /** To pay, as the books stand. */
  amount?: Cents;
  /** It can be seen to now, and Prokura knows that it has not been. */
  isWaiting?: boolean;
  isOverdue?: boolean;
  /** The company's page on which it is dealt with. */
  path: string;
}

export const deadlinesPath = "/taxes/deadlines";
