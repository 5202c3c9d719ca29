import { type Context, guestExpiry, refuseAsNotFound, type Text } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { isOvertaken, type Standing, standingOf, stillStands } from "./delivery";
import { checkWithEric } from "./elster/check";
import { protocol } from "./elster/protocol";
import { type FilingView, viewFiling } from "./filing/view-filing";
import { admitsGuest } from "./guest";
import { guestUrl } from "./guest-token";
import type { Person } from "./person";
import { type Preview, previewOf } from "./preview";
import {
  documentTitles,
  formPageOf,
  type ListedDocument,
  type Signed,
  type Stored,
  withSubmission,
} from "./stored-submission";
import { type PaymentStanding, viewPayments } from "./transfers/view-payments";

export interface Receipt extends Omit<Signed, "data"> {
  stage: "submitted";
  formPage: string;
  isWorkedOut: Preview["isWorkedOut"];
  reference: string;
  submittedAt: Date;
  hash: string;
  /** Absent while staff hold it. */
  delivery?: Standing["delivery"];
  /** Staff send it, so there is nothing for the person to hand over. */
  isStaffs: boolean;
  /** Its answers have been reopened or submitted anew, or it is a mail that has been overtaken. */
  isSuperseded: boolean;
  /** Set where it is a case. */
  caseKind?: string;
  /** The company's page on which what comes of it is followed. */
  followPage?: string;
  canRetry: boolean;
  maySendByHand: boolean;
  documents: (Omit<ListedDocument, "fileName"> & { fileName?: string })[];
  /** `url` is absent once the link has stopped working, and where it is for the recipient's mailbox alone. */
  guest?: { works: boolean; url?: string; expiresAt: Date };
  handOver?: Text;
  /** Set where it goes to an office. */
  filing?: FilingView;
  /** Set where it goes to a bank: where each payment stands, by its end-to-end id. */
  payments?: Record<string, PaymentStanding>;
  nextSteps: Text[];
}

/** One lasting address: the preview until Submit, the receipt from then on. */
export async function viewSubmission(
  platform: Platform,
  person: Person,
  id: string,
): Promise<Preview | Receipt> {
  await checkWithEric(platform, person, id);
  return withSubmission<Preview | Receipt>(platform, person, id, (context, stored) =>
    (stored.row.submittedAt ? receiptOf : previewOf)(platform, context, stored),
  );
}

async function receiptOf(platform: Platform, context: Context, stored: Stored): Promise<Receipt> {
  const { row, submission } = stored;
  const { submittedAt, reference, hash } = row;
  if (!submittedAt || !reference || !hash) refuseAsNotFound();
  const standing = await standingOf(platform, context, stored);
  const isStaffs = standing?.isStaffs ?? row.heldForStaff;
  const isSuperseded = !(await stillStands(context, stored)) || (await isOvertaken(context.tx, stored));
  const filing = await viewFiling(context, stored);
  const { data, ...shown } = row.snapshot as Signed;
  const guestLink = async (): Promise<Receipt["guest"]> => {
    const access = await admitsGuest(context, stored);
    const isShown = access && !("mailedOnly" in access && access.mailedOnly);
    return {
      works: access !== undefined,
      url: isShown ? guestUrl(platform, row, submission.guestPage) : undefined,
      expiresAt: guestExpiry(submittedAt),
    };
  };
  return {
    ...shown,
    stage: "submitted",
    formPage: formPageOf(stored),
    isWorkedOut: submission.pageOf !== undefined,
    reference,
    submittedAt,
    hash,
    recipient: standing?.delivery.redirectedTo ?? shown.recipient,
    delivery: standing?.delivery,
    isStaffs,
    isSuperseded,
    followPage: isSuperseded ? undefined : followPageOf(context, stored),
    caseKind: row.handedOver ? row.kind : undefined,
    canRetry: !isStaffs && (standing?.canRetry ?? false),
    maySendByHand: standing?.maySendByHand ?? false,
    documents: [...(filing?.protocolFileId ? [protocol] : []), ...documentTitles(stored)],
    guest: submission.guest && (await guestLink()),
    handOver:
      submission.goesTo || submission.bank
        ? undefined
        : submission.words.handOver(shown.recipient?.name ?? ""),
    filing,
    payments: await viewPayments(context, stored),
    nextSteps: submission.words.nextSteps,
  };
}

/** A registration is followed on its receipt, and leads back to the roadmap where the company has one. */
function followPageOf({ company }: Context, { submission, room }: Stored): string | undefined {
  if (!submission.goesTo) return submission.desk?.page;
  return room.flow && company.submitted.includes("incorporation") ? "roadmap" : undefined;
}
