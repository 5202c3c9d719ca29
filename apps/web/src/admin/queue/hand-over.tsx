"use client";

import type { Colleague } from "@prokura/signoff/queue";
import type { FormEvent, ReactNode } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { assignedWords, ColleagueSelect, chosenColleague } from "./colleague-select";
import { useChange } from "./use-change";

export function HandOver({ colleagues }: { colleagues: Colleague[] }): ReactNode {
  const t = useText();
  const { busy, problems, run } = useRequest();
  const { change, notice } = useChange();

  function handOver(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const asked = {
      fromId: chosenColleague(form, "fromId"),
      assigneeId: chosenColleague(form, "assigneeId"),
    };
    run(() => change(asked, assignedWords(colleagues, asked.assigneeId)));
  }

  return (
    <details className="mt-8 max-w-3xl">
      <summary className="link w-fit py-2">
        {t({ de: "Alle offenen Fälle einer Person übergeben", en: "Hand over all of someone's open cases" })}
      </summary>
      <p className="hint">
        {t({
          de: "Etwa vor dem Urlaub. Das gilt unabhängig von Filter und Auswahl; geschlossene Fälle bleiben, wo sie sind.",
          en: "Before a holiday, say. This ignores the filter and the selection, and closed cases stay where they are.",
        })}
      </p>
      <form onSubmit={handOver} className="mt-2 flex flex-wrap items-end gap-2">
        <ColleagueSelect name="fromId" label={{ de: "Von", en: "From" }} colleagues={colleagues} />
        <ColleagueSelect name="assigneeId" label={{ de: "An", en: "To" }} colleagues={colleagues} />
        <button type="submit" aria-disabled={busy} className="button">
          {busy
            ? t({ de: "Einen Moment …", en: "One moment …" })
            : t({ de: "Alle übergeben", en: "Hand over all" })}
        </button>
      </form>
      <ProblemLines problems={problems} />
      {notice}
    </details>
  );
}
