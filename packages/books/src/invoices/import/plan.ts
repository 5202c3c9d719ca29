import { type Context, dayOf, type FieldView, isRefusal, refuse, type Text } from "@prokura/core";
import { grouped } from "../../grouped";
import { loadLock } from "../../periods/closed";
import { loadSeller } from "../../settings/load";
import { type Issued, loadClaims } from "../payments/claim";
import type { NewPayment } from "../payments/record";
import { Booking, type Surroundings } from "./booking";
import { Buyers, type Found } from "./buyers";
import { type Complete, completed, creditPaper, type Issuer, invoicePaper } from "./drafts";
import { grossOf } from "./rates";
import { type Candidate, type StatedPayment, type Verdict, verdict, verdictOn } from "./stated";
import { againstEarlier, againstStored, numberKey, type Stored, sameStored, storedLike } from "./twins";

/** What would become of a candidate. */
export interface Planned {
  candidate: Candidate;
  verdict: Verdict;
  buyer?: Found;
  /** The row that it would be, and what would be recorded for it. */
  document?: Issued;
  payments: NewPayment[];
  /** Set where it is in the books already. */
  storedId?: string;
  question?: FieldView;
}

export interface ImportPlan {
  planned: Planned[];
  bookings: Booking[];
  buyers: Buyers;
}

type Ready = Planned & { candidate: Complete; buyer: Found };

/** A refusal in `work` becomes the verdict, so that one invoice holds up no other. */
function attempt(planned: Planned, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    planned.verdict = verdictOn(error.problems);
    return false;
  }
}

const isReady = (planned: Planned): planned is Ready => planned.verdict.kind === "new";

/** Each candidate on its own, and against the numbers that the books and the earlier ones have. */
function sift(
  candidates: readonly Candidate[],
  issuer: Issuer,
  buyers: Buyers,
  stored: Map<string, Stored[]>,
): Planned[] {
  const earlier = new Map<string, Complete>();
  return candidates.map((candidate) => {
    const planned: Planned = {
      candidate,
      verdict: candidate.verdict ?? { kind: "new", problems: [] },
      payments: [],
    };
    if (candidate.verdict) return withoutDoubt(planned, issuer, stored);
    attempt(planned, () => {
      const one = completed(candidate, issuer);
      const key = numberKey(one.values.number);
      const twin = earlier.get(key);
      planned.candidate = one;
      planned.storedId = sameStored(one, stored.get(key))?.id;
      planned.verdict =
        againstStored(one, stored.get(key)) ?? (twin ? againstEarlier(one, twin) : planned.verdict);
      if (planned.verdict.kind !== "new") return;
      planned.buyer = buyers.find(one);
      earlier.set(key, one);
    });
    return planned;
  });
}

/** Nobody is asked to check what is in the books already. */
function withoutDoubt(planned: Planned, { today }: Issuer, stored: Map<string, Stored[]>): Planned {
  const { number = "", gross, issuedOn = today } = planned.candidate.values;
  const same = stored
    .get(numberKey(number))
    ?.find((one) => Math.abs(one.gross) === gross && one.issuedOn === issuedOn);
  if (!same) return planned;
  const message = {
    de: `${same.number} ist schon in den Büchern.`,
    en: `${same.number} is in the books already.`,
  };
  return { ...planned, storedId: same.id, verdict: verdict("known", "alreadyThere", message) };
}

/** The number that a credit note names, or else that of the one invoice which it can be for. */
function numberCorrected({ candidate, buyer }: Ready, invoicesOf: Map<string, Ready[]>): string {
  if (candidate.values.corrects) return candidate.values.corrects;
  const before = (invoicesOf.get(buyer.account.id) ?? [])
    .map((invoice) => invoice.candidate)
    .filter(({ values }) => values.issuedOn <= candidate.values.issuedOn);
  const equal = before.filter(({ rates }) => grossOf(rates) === grossOf(candidate.rates));
  const [only] =
    [equal.filter((one) => one.isMarkedCancelled), equal].find((some) => some.length === 1) ?? [];
  const message = {
    de: "Geben Sie an, zu welcher Rechnung diese Gutschrift gehört.",
    en: "Say which invoice this credit note is for.",
  };
  return only?.values.number ?? refuse("correctsNeeded", message, { field: "corrects" });
}

function refuseAsOrphan(number: string): never {
  const message = {
    de: `Die Rechnung ${number}, zu der sie gehört, kommt nicht hinzu und ist auch keine gültige Rechnung dieses Kunden in den Büchern.`,
    en: `Invoice ${number}, which it is for, is not being added, nor is it a valid invoice to this client in the books.`,
  };
  refuse("unknownInvoice", message, { field: "corrects" });
}

/** Credit notes and payments in the order of their days, since each takes what the earlier ones have left. */
function settle(booking: Booking, invoice: Ready | undefined, credits: readonly Ready[]): boolean {
  const dayOfPayment = ({ paidOn, isDayAssumed }: StatedPayment): string => (isDayAssumed ? "9999" : paidOn);
  const steps = [
    ...credits.map((one) => ({ one, day: one.candidate.values.issuedOn, payment: undefined })),
    ...[invoice ?? [], credits]
      .flat()
      .flatMap((one) =>
        one.candidate.payments.map((payment) => ({ one, day: dayOfPayment(payment), payment })),
      ),
  ].sort((first, second) => first.day.localeCompare(second.day));
  return steps.every(({ one, payment }) =>
    attempt(one, () => {
      if (!payment) one.document = booking.credit(creditPaper(one.candidate, booking.invoice.paper));
      else if (one === invoice) one.payments.push(...booking.pay(payment));
      else one.payments.push(...booking.refund(payment, grossOf(one.candidate.rates)));
    }),
  );
}

const cancelledThere: Text = {
  de: "Sie ist als storniert gekennzeichnet, und keine Stornorechnung dazu kommt hinzu.",
  en: "It is marked as cancelled, and no cancellation for it is being added.",
};

/** Begins again without a credit note that fails. Where the invoice fails, nothing is booked. */
function bookingOf(
  begin: () => Booking,
  invoice: Ready | undefined,
  credits: readonly Ready[],
): Booking | undefined {
  for (const one of [invoice ?? [], credits].flat()) one.payments = [];
  if (invoice?.candidate.isMarkedCancelled && credits.length === 0) {
    invoice.verdict = verdict("skipped", "cancelled", cancelledThere);
    return undefined;
  }
  const booking = begin();
  if (settle(booking, invoice, credits)) return booking;
  return invoice && !isReady(invoice) ? undefined : bookingOf(begin, invoice, credits.filter(isReady));
}

/** Writes nothing. The preview and the import both call it, and so come to the same. */
export async function planImport(context: Context, candidates: readonly Candidate[]): Promise<ImportPlan> {
  const issuer = { ...(await loadSeller(context)), today: dayOf(new Date()) };
  const around: Surroundings = { ...context, lock: await loadLock(context) };
  const [buyers, stored] = [await Buyers.load(context), await storedLike(context, candidates)];
  const planned = sift(candidates, issuer, buyers, stored);

  const ready = planned.filter(isReady);
  const invoices = ready.filter(({ candidate }) => !candidate.values.creditNote);
  const invoicesOf = grouped(invoices, ({ buyer }) => buyer.account.id);
  const corrects = new Map<Ready, string>();
  for (const credit of ready.filter(({ candidate }) => candidate.values.creditNote))
    attempt(credit, () => corrects.set(credit, numberCorrected(credit, invoicesOf)));
  const keyOf = (number: string, clientId: string): string => `${numberKey(number)} ${clientId}`;
  const creditsOn = grouped([...corrects.keys()], (one) =>
    keyOf(corrects.get(one) ?? "", one.buyer.account.id),
  );

  const bookings: Booking[] = [];
  for (const invoice of invoices) {
    attempt(invoice, () => {
      const { candidate, buyer } = invoice;
      const paper = invoicePaper(candidate, buyer, issuer, (question) =>
        Object.assign(invoice, { question }),
      );
      const credits = creditsOn.get(keyOf(paper.number, buyer.account.id)) ?? [];
      const booking = bookingOf(() => Booking.ofNew(around, buyer.account.id, paper), invoice, credits);
      invoice.document = booking?.invoice;
      if (booking) bookings.push(booking);
    });
  }
  const creditable = [...stored.values()]
    .flat()
    .filter(({ kind, status }) => (kind === "invoice" || kind === "final") && status !== "cancelled")
    .filter(({ number, clientId }) => creditsOn.has(keyOf(number, clientId)));
  const booked = (): Set<Issued> => new Set(bookings.flatMap(({ documents }) => documents));
  const bookedOnNew = booked();
  for (const claim of await loadClaims(
    context,
    creditable.map(({ id }) => id),
  )) {
    const credits = (creditsOn.get(keyOf(claim.invoice.number, claim.invoice.clientId)) ?? []).filter(
      (one) => isReady(one) && !bookedOnNew.has(one.document as Issued),
    );
    const booking = bookingOf(() => Booking.onStored(around, claim), undefined, credits);
    if (booking?.documents.length) bookings.push(booking);
  }
  const all = booked();
  for (const [credit, number] of corrects)
    if (isReady(credit) && !all.has(credit.document as Issued)) attempt(credit, () => refuseAsOrphan(number));
  return { planned, bookings, buyers };
}
