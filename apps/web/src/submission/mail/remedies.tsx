import type { Localized } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { SubmitButton } from "@/ui/submit-button";
import { pressRetry } from "../actions";
import { type Address, filesOf } from "../address";
import { pressByHand } from "./actions";

/** What is left to do about a mail that we did not get through. */
export async function Remedies({
  view,
  ...address
}: Address & { view: Localized<Receipt> }): Promise<ReactNode> {
  const t = await translator();
  const { maySendByHand, canRetry, isSuperseded, handOver, delivery } = view;
  if (delivery?.byHandAt && delivery.state !== "sent") {
    return (
      <form action={pressByHand.bind(null, address, false)} className="mt-2">
        <SubmitButton className="link min-h-11">
          {t({ de: "Doch nicht versandt", en: "It was not sent after all" })}
        </SubmitButton>
      </form>
    );
  }
  if (!maySendByHand && !canRetry) return null;
  const isUncertain = delivery?.state === "uncertain";
  const overtaken = {
    de: "Diese E-Mail ist inzwischen überholt. Senden Sie sie nicht mehr.",
    en: "This email is out of date by now. Do not send it any more.",
  };
  return (
    <>
      {maySendByHand && !isUncertain && (
        <p className="mt-2 font-medium">{isSuperseded ? t(overtaken) : handOver}</p>
      )}
      <div className="mt-4 flex flex-wrap gap-3">
        {!isSuperseded && (
          <a href={`${filesOf(address)}/package`} className="button">
            {t({ de: "Text und Anhang herunterladen (ZIP)", en: "Download text and attachment (ZIP)" })}
          </a>
        )}
        {canRetry && (
          <form action={pressRetry.bind(null, address)}>
            <SubmitButton className="button">
              {t(
                isUncertain
                  ? { de: "Trotzdem noch einmal senden", en: "Send it again all the same" }
                  : { de: "Noch einmal versuchen", en: "Try again" },
              )}
            </SubmitButton>
          </form>
        )}
        {maySendByHand && (
          <form action={pressByHand.bind(null, address, true)}>
            <SubmitButton className="button">
              {t({ de: "Ich habe es selbst versandt", en: "I have sent it myself" })}
            </SubmitButton>
          </form>
        )}
      </div>
    </>
  );
}
