import type { Text } from "@prokura/core";
import type { CasesChanged } from "@prokura/signoff/queue";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { QueueChange } from "@/app/api/admin/queue/route";
import { useText } from "@/ui/locale";
import { type Problems, post } from "@/ui/post";
import { Notice } from "./notice";
import { casesWords } from "./words";

/** `done` is what happened to the cases, such as "assigned". Resolves with what is wrong with the request itself. */
export type Change = (change: QueueChange, done: Text) => Promise<{ problems?: Problems }>;

interface Outcome {
  summary: string;
  skipped: Problems;
}

/** `notice` says what a change did and which cases it skipped. */
export function useChange(onDone?: () => void): { change: Change; notice: ReactNode } {
  const t = useText();
  const router = useRouter();
  const [outcome, setOutcome] = useState<Outcome>();

  const change: Change = async (asked, done) => {
    const {
      problems,
      changed = 0,
      skipped = problems ?? [],
    } = await post<CasesChanged>("/api/admin/queue", asked);
    const isAboutCases = "cases" in asked && asked.cases.some(({ id }) => id === problems?.[0]?.field);
    if (problems && !isAboutCases) return { problems };
    const summary =
      changed > 0
        ? `${t(casesWords(changed))} ${t(done)}.`
        : t({ de: "Nichts wurde geändert.", en: "Nothing was changed." });
    setOutcome({ summary, skipped });
    onDone?.();
    router.refresh();
    return {};
  };

  const notice = (
    <Notice occasion={outcome}>
      {outcome && <p className="font-medium">{outcome.summary}</p>}
      {outcome && outcome.skipped.length > 0 && (
        <>
          <p className="mt-2 font-semibold text-warn">
            {t(casesWords(outcome.skipped.length))} {t({ de: "übersprungen:", en: "skipped:" })}
          </p>
          <ul className="list-disc pl-5">
            {outcome.skipped.map(({ field, message }) => (
              <li key={field}>{message}</li>
            ))}
          </ul>
        </>
      )}
    </Notice>
  );
  return { change, notice };
}
