import type { Colleague, SeenCase } from "@prokura/signoff/queue";
import type { FormEvent, ReactNode } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { assignedWords, ColleagueSelect, chosenColleague } from "./colleague-select";
import type { Change } from "./use-change";
import { casesWords } from "./words";

interface Props {
  cases: SeenCase[];
  colleagues: Colleague[];
  staffId: string;
  change: Change;
  clear(): void;
}

export function BulkBar({ cases, colleagues, staffId, change, clear }: Props): ReactNode {
  const t = useText();
  const { busy, problems, run } = useRequest();

  function assign(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const assigneeId = chosenColleague(new FormData(event.currentTarget), "assigneeId");
    run(() => change({ cases, assigneeId }, assignedWords(colleagues, assigneeId)));
  }

  function setFollowUp(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const day = String(new FormData(event.currentTarget).get("day"));
    run(() => change({ cases, day }, { de: "auf Wiedervorlage gelegt", en: "given a new follow-up day" }));
  }

  const removeFollowUp = (): unknown =>
    run(() =>
      change({ cases, day: null }, { de: "jetzt ohne Wiedervorlage", en: "now without a follow-up" }),
    );

  return (
    <section
      aria-label={t({ de: "Auswahl bearbeiten", en: "Change the selection" })}
      className="sticky bottom-2 mt-3 rounded-base border border-edge bg-page px-3 pt-1 pb-3 shadow-lg"
    >
      <div className="flex flex-wrap items-end gap-x-8 gap-y-1 lg:pt-1">
        <p className="flex grow items-center gap-4 max-lg:basis-full">
          <span className="font-semibold">
            {t(casesWords(cases.length))} {t({ de: "ausgewählt", en: "selected" })}
          </span>
          <button type="button" onClick={clear} className="link min-h-11 text-sm">
            {t({ de: "Auswahl aufheben", en: "Clear the selection" })}
          </button>
        </p>
        <form onSubmit={assign} className="flex items-end gap-2 max-sm:basis-full">
          <ColleagueSelect
            name="assigneeId"
            label={{ de: "Zuweisen an", en: "Assign to" }}
            colleagues={colleagues}
            initial={staffId}
          />
          <button type="submit" aria-disabled={busy} className="button-primary shrink-0">
            {t({ de: "Zuweisen", en: "Assign" })}
          </button>
        </form>
        <form onSubmit={setFollowUp} className="flex items-end gap-2 max-sm:basis-full">
          <label className="min-w-0 grow">
            <span className="hint block">{t({ de: "Wiedervorlage am", en: "Follow up on" })}</span>
            <input type="date" name="day" required className="input" />
          </label>
          <button type="submit" aria-disabled={busy} className="button shrink-0">
            {t({ de: "Setzen", en: "Set" })}
          </button>
          <button
            type="button"
            aria-disabled={busy}
            aria-label={t({ de: "Wiedervorlage entfernen", en: "Remove the follow-up" })}
            onClick={removeFollowUp}
            className="link min-h-11 shrink-0 text-sm"
          >
            {t({ de: "Entfernen", en: "Remove" })}
          </button>
        </form>
      </div>
      <ProblemLines problems={problems} />
    </section>
  );
}
