import { formatDay, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Due } from "./due";
import { anchorOf, awaitsConfirmation, type ShownStep } from "./standing";

/** All that a folded step shows: where it stands, who is to act or who has, and by when. */
export async function StepHeading({
  step,
  isCurrent,
}: {
  step: ShownStep;
  isCurrent: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  const { title, status, deadline } = step;
  const [words, look] = statusOf(step);
  const isRunning = status !== "done" || awaitsConfirmation(step);
  return (
    <summary
      id={anchorOf(step.id)}
      aria-current={isCurrent ? "step" : undefined}
      className="-mx-1.5 grid scroll-my-6 list-none grid-cols-[1fr_auto_auto] items-baseline gap-x-3 rounded-base p-1.5 [&::-webkit-details-marker]:hidden"
    >
      <h3 className={`font-semibold text-lg ${status === "later" ? "text-muted" : ""}`}>{title}</h3>
      <span className={`whitespace-nowrap text-sm ${look}`}>{t(words)}</span>
      <span
        aria-hidden="true"
        className="mr-1 size-2 -translate-y-0.5 rotate-45 border-muted border-r border-b transition-transform duration-150 group-open:translate-y-0.5 group-open:-rotate-135"
      />
      <span className="hint col-span-full">
        {linesOf(step).map(t).join(" · ")}
        {isRunning && deadline && <Due deadline={deadline} />}
      </span>
    </summary>
  );
}

function statusOf(step: ShownStep): [Text, string] {
  if (awaitsConfirmation(step))
    return [{ de: "Bitte bestätigen", en: "Please confirm" }, "font-medium text-warn"];
  if (step.status === "done") return [{ de: "Erledigt", en: "Done" }, "text-good"];
  if (step.status === "later") return [{ de: "Später", en: "Later" }, "text-muted"];
  if (step.registration?.status === "ready_to_hand_in" && step.turn?.isOwn)
    return [{ de: "Bereit zur Abgabe", en: "Ready to hand in" }, "font-semibold"];
  return step.turn?.isOwn
    ? [{ de: "Sie sind dran", en: "Your turn" }, "font-semibold"]
    : [{ de: "Warten", en: "Waiting" }, "text-muted"];
}

function linesOf({ turn, mark, passedByStaff, registration }: ShownStep): Text[] {
  const lines: Text[] = [];
  if (turn) lines.push({ de: `Wer? ${turn.who}`, en: `Who? ${turn.who}` });
  if (mark) {
    const day = formatDay(mark.at);
    lines.push(
      mark.byAgent
        ? { de: `Aus dem Chat abgehakt am ${day}`, en: `Marked from the chat on ${day}` }
        : { de: `Von Ihnen abgehakt am ${day}`, en: `Marked by you on ${day}` },
    );
  }
  if (passedByStaff) lines.push({ de: "Von unserem Team bestätigt", en: "Confirmed by our team" });
  if (registration?.handedIn) {
    const day = formatDay(registration.handedIn.on);
    lines.push({ de: `Abgegeben am ${day}`, en: `Handed in on ${day}` });
  }
  return lines;
}
