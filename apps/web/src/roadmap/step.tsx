import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { PaneReport } from "@/workspace/pane-report";
import { MarkControls } from "./mark-controls";
import { awaitsConfirmation, type ShownStep } from "./standing";
import { StepHeading } from "./step-heading";

interface Props {
  step: ShownStep;
  number: number;
  revision: number;
  isCurrent: boolean;
  /** What else is edited in this step. */
  children?: ReactNode;
}

const markers = {
  done: "border-good bg-good text-page",
  open: "border-ink bg-page",
  later: "border-edge bg-page text-muted",
};

export async function Step({ step, number, revision, isCurrent, children }: Props): Promise<ReactNode> {
  const t = await translator();
  const { status, bring, deadline } = step;
  const isDone = status === "done";
  const controls = <MarkControls step={step} revision={revision} isCurrent={isCurrent} />;
  return (
    <li className="group/step relative pb-4 pl-11 last:pb-0 sm:pl-12">
      <span
        aria-hidden="true"
        className="absolute top-9 -bottom-1 left-4 border-line border-l group-last/step:hidden"
      />
      <span
        aria-hidden="true"
        className={`absolute top-1 left-0 flex size-8 items-center justify-center rounded-full border font-semibold text-sm ${isCurrent ? "border-ink bg-ink text-page" : markers[status]}`}
      >
        {isDone ? "✓" : number}
      </span>
      <details open={isCurrent || awaitsConfirmation(step)} className="group">
        <StepHeading step={step} isCurrent={isCurrent} />
        <div className="space-y-4 pt-1 pb-4">
          {isDone && controls}
          <p>{step.summary}</p>
          {step.reports.map((report) => (
            <PaneReport key={report.title} report={report} seen={revision} />
          ))}
          {children}
          {bring.length > 0 && (
            <Part title={t({ de: "Das brauchen Sie", en: "What to bring" })}>
              <ul className="list-disc space-y-1 pl-5 marker:text-edge">
                {bring.map((item) => (
                  <li key={item}>{item}</li>
                ))}
              </ul>
            </Part>
          )}
          {deadline && (
            <Part title={t({ de: "Frist", en: "Deadline" })}>
              <p>{deadline.rule}</p>
              {step.id === "tradeOffice" && !deadline.day && (
                <a href="#details" className="link inline-block py-1">
                  {t({ de: "Beginn angeben", en: "Enter the start of business" })}
                </a>
              )}
            </Part>
          )}
          <div className="border-warn border-l-2 pl-3">
            <Part title={t({ de: "Vorsicht", en: "Watch out" })}>
              <p>{step.trap}</p>
            </Part>
          </div>
          {!isDone && controls}
        </div>
      </details>
    </li>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h4 className="font-semibold">{title}</h4>
      {children}
    </div>
  );
}
