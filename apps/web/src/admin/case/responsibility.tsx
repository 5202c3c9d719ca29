"use client";

import type { Day } from "@prokura/core";
import type { Colleague, SeenCase } from "@prokura/signoff/queue";
import type { FormEvent, ReactNode } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { assignedWords, ColleagueSelect, chosenColleague } from "../queue/colleague-select";
import { useChange } from "../queue/use-change";
import { words } from "../queue/words";

interface Props {
  seen: SeenCase;
  colleagues: Colleague[];
  assigneeId: string | null;
  /** Left out once the case is closed. */
  followUpOn?: Day | null;
}

export function Responsibility({ seen, colleagues, assigneeId, followUpOn }: Props): ReactNode {
  const t = useText();
  const { change, notice } = useChange();
  const { busy, problems, run } = useRequest();
  const cases = [seen];

  const sending =
    (send: (form: FormData) => ReturnType<typeof change>) => (event: FormEvent<HTMLFormElement>) => {
      event.preventDefault();
      const form = new FormData(event.currentTarget);
      run(() => send(form));
    };
  const assign = sending((form) => {
    const chosen = chosenColleague(form, "assigneeId");
    return change({ cases, assigneeId: chosen }, assignedWords(colleagues, chosen));
  });
  const followUp = sending((form) =>
    change(
      { cases, day: String(form.get("day")) },
      { de: "mit neuer Wiedervorlage", en: "with a new follow-up" },
    ),
  );

  return (
    <div className="space-y-3">
      <form key={assigneeId} onSubmit={assign} className="flex items-end gap-2">
        <ColleagueSelect
          name="assigneeId"
          label={words.assignee}
          colleagues={colleagues.filter(({ id, isActive }) => isActive || id === assigneeId)}
          initial={assigneeId ?? undefined}
        />
        <button type="submit" className="button shrink-0" aria-disabled={busy}>
          {t({ de: "Zuweisen", en: "Assign" })}
        </button>
      </form>
      {followUpOn !== undefined && (
        <form onSubmit={followUp} className="flex items-end gap-2">
          <label className="hint min-w-0 grow">
            {t(words.followUp)}
            <input
              key={followUpOn}
              type="date"
              name="day"
              defaultValue={followUpOn ?? ""}
              className="input text-base text-ink"
            />
          </label>
          <button type="submit" className="button shrink-0" aria-disabled={busy}>
            {t({ de: "Festlegen", en: "Set" })}
          </button>
        </form>
      )}
      <ProblemLines problems={problems} />
      {notice}
    </div>
  );
}
