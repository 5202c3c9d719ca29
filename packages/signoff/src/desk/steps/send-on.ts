import { type Context, isHeldBack } from "@prokura/core";
import type { Case, Delivery } from "@prokura/db";
import { queueDelivery } from "../../deliver";
import type { Signed } from "../../stored-submission";
import type { Situation } from "../situation";

const namedRecipient = ({ stored }: Situation): Signed["recipient"] =>
  (stored.row.snapshot as Signed).recipient;

/** Whom it has gone to or is on its way to, by our mail or by the founder's hand. */
export function addressee(situation: Situation): Case["recipient"] | undefined {
  const { delivery } = situation;
  if (!delivery || delivery.state === "failed" || isHeldBack(delivery)) return undefined;
  return delivery.redirectedTo ?? namedRecipient(situation);
}

/** Null where the recipient is the one whom the submission names. */
export function redirection(
  named: Signed["recipient"],
  { name, email }: Case["recipient"],
): Delivery["redirectedTo"] {
  return !email || email === named?.email ? null : { name, email };
}

/** Mails the submission, unless this recipient has it already. */
export async function sendOn(
  context: Context,
  situation: Situation,
  recipient: Case["recipient"],
): Promise<void> {
  const { current, sendsMail } = situation;
  if (!sendsMail || addressee(situation)?.email === recipient.email) return;
  const redirectedTo = redirection(namedRecipient(situation), recipient);
  await queueDelivery(
    context,
    { submissionId: current.submissionId, caseId: current.id, redirectedTo },
    { sendsMail },
  );
}
