import { type Context, type Day, Refusal, refuse } from "@prokura/core";
import type { Paper, Payment } from "@prokura/db";
import { owedBy, type Unbooked } from "../../ledger/journal";
import { type NewPosting, openItemOf } from "../../ledger/open-item";
import { postCredit, postInvoice } from "../../ledger/rules";
import { shareAt, totalOf } from "../../ledger/shares";
import { formatMoney } from "../../paper";
import { closedDayIn, isClosed, type Lock } from "../../periods/lock";
import { closedProblem } from "../../periods/refusal";
import { seriesIn } from "../issuing/series";
import { taxedOnOf } from "../issuing/taxed-on";
import { type Claim, entryOn, type Issued } from "../payments/claim";
import { planPayment } from "../payments/plan-payment";
import { type NewPayment, postingsFor } from "../payments/record";
import { termsOf } from "./papers";
import type { StatedPayment } from "./stated";

export type NumberedPaper = Paper & { number: string };

export interface Surroundings extends Pick<Context, "url" | "actor"> {
  lock: Lock;
}

function rowOf(around: Surroundings, clientId: string, paper: NumberedPaper, postings: NewPosting[]): Issued {
  const { number, issuedOn, dueOn = null, currency, totals } = paper;
  return {
    ...{ id: crypto.randomUUID(), companyId: around.actor.companyId, clientId, createdAt: new Date() },
    ...{ kind: "invoice", status: "open", open: 0, openEuros: 0, terms: termsOf(paper), paper },
    ...{ number, ...seriesIn(number), issuedOn, dueOn, currency },
    ...{ gross: totals.gross, grossEuros: owedBy(postings).amount },
    ...{ depositIds: [], correctsId: null, replacesId: null, offerId: null, importId: null },
  };
}

/** What an import adds on one invoice, worked out by the ledger's rules and not stored. A step that refuses adds nothing. */
export class Booking {
  readonly documents: Issued[] = [];
  readonly entries: Unbooked[] = [];
  readonly payments: (NewPayment & Pick<Payment, "id" | "invoiceId">)[] = [];

  private constructor(
    private readonly around: Surroundings,
    readonly invoice: Issued,
    private readonly postings: NewPosting[],
  ) {}

  static ofNew(around: Surroundings, clientId: string, paper: NumberedPaper): Booking {
    const postings = postInvoice(paper, [], taxedOnOf(around.lock, paper));
    const booking = new Booking(around, rowOf(around, clientId, paper, postings), []);
    booking.enter({ kind: "invoice", bookedOn: paper.issuedOn, postings });
    booking.documents.push(booking.invoice);
    return booking;
  }

  static onStored(around: Surroundings, { invoice, entries }: Claim): Booking {
    return new Booking(
      around,
      invoice,
      entries.flatMap(({ postings }) => postings),
    );
  }

  get claim(): Claim {
    const item = openItemOf(this.invoice.paper, this.postings);
    return { ...item, entries: [], invoice: { ...this.invoice, open: totalOf(item.open).original } };
  }

  /** Returns the credit note's row. */
  credit(paper: NumberedPaper): Issued {
    const { claim, invoice } = this;
    const isWithin = paper.totals.rates.every((total) =>
      (["net", "tax"] as const).every(
        (part) => -total[part] <= shareAt(claim.billed, total.rate, part).original,
      ),
    );
    if (!isWithin) {
      const left = formatMoney(totalOf(claim.billed).original, invoice.currency);
      const message = {
        de: `Das ist mehr, als von ${invoice.number} zu diesem Steuersatz übrig ist (insgesamt ${left}).`,
        en: `That is more than is left of ${invoice.number} at this VAT rate (${left} in all).`,
      };
      refuse("moreThanLeft", message, { field: "corrects" });
    }
    const postings = postCredit(claim, paper, claim.billed);
    const row = rowOf(this.around, invoice.clientId, paper, postings);
    const credit: Issued = { ...row, kind: "credit", status: "settled", correctsId: invoice.id };
    this.enter({
      kind: "credit",
      bookedOn: paper.issuedOn,
      voucher: paper.number,
      correctionId: row.id,
      postings,
    });
    this.documents.push(credit);
    return credit;
  }

  /** Returns what was recorded. There is nothing to pay where credit notes have settled it. */
  pay({ leaves = 0, ...told }: StatedPayment): NewPayment[] {
    const { open, number } = this.claim.invoice;
    const amount = told.amount ?? open - leaves;
    if (amount <= 0) return [];
    if (open <= 0) {
      const message = {
        de: `Nach den Gutschriften ist auf ${number} nichts mehr zu zahlen, und doch ist eine Zahlung genannt.`,
        en: `After its credit notes nothing is left to pay on ${number}, and yet a payment is stated.`,
      };
      refuse("nothingOpen", message, { field: "paid" });
    }
    return this.record(planPayment(this.claim, { ...told, amount }));
  }

  /** A credit note that was set off is marked as paid too, so only what the client had overpaid goes back. */
  refund(told: StatedPayment, most: number): NewPayment[] {
    const amount = Math.min(told.amount ?? most, -this.claim.invoice.open);
    return amount > 0 ? this.record(planPayment(this.claim, { ...told, amount })) : [];
  }

  private record(planned: NewPayment[]): NewPayment[] {
    for (const payment of planned) {
      const [id, postings] = [crypto.randomUUID(), postingsFor(this.claim, payment)];
      this.enter({ kind: payment.kind, bookedOn: payment.paidOn, paymentId: id, postings });
      this.payments.push({ ...payment, id, invoiceId: this.invoice.id });
    }
    return planned;
  }

  private enter(entry: Pick<Unbooked, "kind" | "bookedOn" | "postings"> & Partial<Unbooked>): void {
    const { lock } = this.around;
    const closed: Day | undefined = isClosed(lock, entry.bookedOn)
      ? entry.bookedOn
      : closedDayIn(lock, entry.postings);
    if (closed) throw new Refusal([closedProblem(this.around, closed)]);
    this.entries.push({ ...entryOn(this.invoice), ...entry });
    this.postings.push(...entry.postings);
  }
}
