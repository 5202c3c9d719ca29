import type { Sharing } from "@prokura/agent";
import { useParams } from "next/navigation";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { lastRead, ShareTerms, stillShared } from "./share-terms";

type Standing = Omit<Sharing, "lastReadAt"> & { lastReadAt: string | null };

const quiet = "link min-h-8";

/** Read again on coming back to the tab: it may have been changed in another, or read by staff. */
function useStanding(url: string): [Standing | undefined, (standing: Standing) => void] {
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => {
    async function read(): Promise<void> {
      const response = await fetch(url).catch(() => undefined);
      if (response?.ok) setStanding(await response.json());
    }
    void read();
    window.addEventListener("focus", read);
    return () => window.removeEventListener("focus", read);
  }, [url]);
  return [standing, setStanding];
}

export function ShareControl({
  conversationId,
  isEmpty,
}: {
  conversationId: string;
  isEmpty: boolean;
}): ReactNode {
  const t = useText();
  const url = `/api/companies/${useParams().companyId}/conversations/${conversationId}/sharing`;
  const [standing, setStanding] = useStanding(url);
  const [isAsking, setIsAsking] = useState(false);
  const { busy, problems, run } = useRequest();
  const [toggle, termsId] = [useRef<HTMLButtonElement>(null), useId()];
  if (!standing) return null;
  const { isOffered, isShared, earlier, lastReadAt } = standing;
  const hasToggle = isShared || (isOffered && !isEmpty);
  if (!hasToggle && earlier === 0) return null;

  function close(): void {
    setIsAsking(false);
    toggle.current?.focus();
  }

  const send = (change: "share" | "withdraw" | "withdrawEarlier"): Promise<boolean> =>
    run(async () => {
      const reply = await post<Standing>(url, { change });
      if (reply.problems) return reply;
      setStanding(reply as Standing);
      close();
      return undefined;
    });

  return (
    <div className="mx-auto -mt-2 max-w-2xl px-4 pb-1 text-muted text-sm sm:px-6">
      {hasToggle && (
        <p className="flex flex-wrap items-baseline gap-x-2">
          <span aria-live="polite" className="empty:absolute">
            {isShared && (
              <strong className="font-semibold text-ink">
                {t({ de: "Mit dem Support geteilt. ", en: "Shared with support. " })}
              </strong>
            )}
            {(isShared || lastReadAt) && t(lastRead(lastReadAt))}
          </span>
          <button
            ref={toggle}
            type="button"
            className={quiet}
            aria-disabled={busy}
            aria-expanded={isShared ? undefined : isAsking}
            aria-controls={isAsking ? termsId : undefined}
            onClick={() => (isShared ? send("withdraw") : setIsAsking(!isAsking))}
          >
            {t(
              isShared
                ? { de: "Nicht mehr teilen", en: "Stop sharing" }
                : { de: "Mit dem Support teilen …", en: "Share with support …" },
            )}
          </button>
        </p>
      )}
      {isAsking && !isShared && (
        <div id={termsId} className="card mb-2 max-h-[50dvh] overflow-y-auto text-ink">
          <ShareTerms />
          <div className="mt-3 flex flex-wrap gap-2">
            <button type="button" className="button" aria-disabled={busy} onClick={() => send("share")}>
              {t({ de: "Diesen Chat teilen", en: "Share this chat" })}
            </button>
            <button type="button" className="link min-h-11 px-2" onClick={close}>
              {t({ de: "Abbrechen", en: "Cancel" })}
            </button>
          </div>
        </div>
      )}
      {earlier > 0 && (
        <p className="flex flex-wrap items-baseline gap-x-2">
          {t(stillShared(earlier))}
          <button
            type="button"
            className={quiet}
            aria-disabled={busy}
            onClick={() => send("withdrawEarlier")}
          >
            {t({ de: "Zurückziehen", en: "Withdraw" })}
          </button>
        </p>
      )}
      <ProblemLines problems={problems} />
    </div>
  );
}
