import { submittedReturns, viewReturnFiling } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import type { Address } from "@/submission/address";
import { asMember } from "@/workspace/rooms";
import { ReturnPayment } from "./return-payment";

/** On a return's receipt: the payment, unless a correction has taken its place. */
export async function ReceiptPayment({ companyId, submissionId }: Address): Promise<ReactNode> {
  const [t, person] = await Promise.all([translator(), personAt(companyId)]);
  const filing = await orNotFound(
    asMember(person, async (context) => {
      const periods = await submittedReturns(context);
      const own = periods.find(({ current }) => current?.submissionId === submissionId);
      return own && viewReturnFiling(context, own.period);
    }),
  );
  if (filing) return <ReturnPayment filing={filing} mayCorrect={false} />;
  return (
    <p className="card mt-6">
      {t({
        de: "Auf diese Voranmeldung ist eine Berichtigung gefolgt. Was zu zahlen ist, steht dort.",
        en: "A corrected return has followed this one. It says what there is to pay.",
      })}
    </p>
  );
}
