import { type SubmittedReturn, viewReturnFiling } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Period } from "@prokura/books/period";
import { dayOf, formatDay, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite } from "@/clients/access";
import { translator } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { localPath } from "@/ui/post";
import { asMember } from "@/workspace/rooms";
import { ReturnPayment } from "./return-payment";

const sending = { de: "Wird über ELSTER gesendet", en: "Being sent through ELSTER" };
const states: Record<SubmittedReturn["state"], Text> = {
  ready: { de: "Bereit zur Abgabe", en: "Ready to hand in" },
  queued: sending,
  sending,
  rejected: { de: "Nicht abgegeben", en: "Not filed" },
  uncertain: { de: "Unklar, ob sie angekommen ist", en: "We do not know whether it arrived" },
  filed: { de: "Abgegeben", en: "Handed in" },
  withdrawn: { de: "Gilt nicht mehr", en: "No longer stands" },
};

function stateOf({ state, way, handedInOn }: SubmittedReturn): Text {
  if (handedInOn)
    return { de: `Abgegeben am ${formatDay(handedInOn)}`, en: `Handed in on ${formatDay(handedInOn)}` };
  if (state === "ready" && way === "desk")
    return { de: "Bei unserem Team zur Abgabe", en: "With our team to hand in" };
  return states[state];
}

/** What was submitted for a period, what became of it, and its payment. Nothing before the first Submit. */
export async function FilingState({
  companyId,
  period,
}: {
  companyId: string;
  period: Period;
}): Promise<ReactNode> {
  const [t, person] = await Promise.all([translator(), personAt(companyId)]);
  const { filing, writes } = await orNotFound(
    asMember(person, async (context) => ({
      filing: await viewReturnFiling(context, period),
      writes: mayWrite(context),
    })),
  );
  if (!filing) return null;
  return (
    <>
      <section className="card mt-6">
        <h2 className="font-semibold">{t({ de: "Abgabe", en: "Handing in" })}</h2>
        <ul className="divide-y divide-line">
          {filing.submissions.toReversed().map((one) => {
            const state = t(stateOf(one));
            const kind = one.isCorrection
              ? { de: "Berichtigung", en: "Correction" }
              : { de: "Voranmeldung", en: "Return" };
            const made = `${t(kind)} ${t({ de: "vom", en: "of" })} ${formatDay(dayOf(one.submittedAt))}`;
            return (
              <li key={one.submissionId} className="flex justify-between gap-4 py-2.5">
                <p className="min-w-0">
                  {writes ? (
                    <Link href={localPath(one.url)} prefetch={false} className="link">
                      {state}
                    </Link>
                  ) : (
                    state
                  )}
                  <span className="hint block [overflow-wrap:anywhere]">
                    {made}
                    {one.proof && ` · Transferticket ${one.proof}`}
                  </span>
                </p>
                <p className={`whitespace-nowrap ${one === filing.current ? "font-semibold" : "text-muted"}`}>
                  {formatMoney(one.payable)}
                </p>
              </li>
            );
          })}
        </ul>
      </section>
      <ReturnPayment filing={filing} mayCorrect={writes} />
    </>
  );
}
