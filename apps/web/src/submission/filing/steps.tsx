"use client";

import type { Localized } from "@prokura/core";
import type { FilingStepView } from "@prokura/signoff";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SmallForm } from "@/form/small-form";
import { ErrorSummary } from "@/ui/error-summary";
import type { Problems } from "@/ui/post";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import type { Request } from "@/ui/use-request";

type Step = Localized<FilingStepView>;

interface Props {
  api: string;
  formUrl: string;
  steps: Step[];
  /** The step that is due, under its heading. The others are folded. */
  due?: { id: Step["id"]; title: string };
}

export function FilingSteps({ api, formUrl, steps, due }: Props): ReactNode {
  const router = useRouter();
  const send = usePostAndRefresh();
  // Kept here, since the form that was out of date goes with the refresh.
  const [overtaken, setOvertaken] = useState<Problems>();
  const first = steps.find(({ id }) => id === due?.id);
  const folded = steps.filter((step) => step !== first);

  async function take({ id }: Step, values: object): ReturnType<Request> {
    const reply = await send(api, { step: id, values });
    const isOvertaken = reply.problems?.[0]?.code === "conflict";
    setOvertaken(isOvertaken ? reply.problems : undefined);
    if (reply.problems) return isOvertaken ? undefined : reply;
    if (id === "filing.reopen") router.push(formUrl);
    else document.querySelector("h1")?.focus();
    return reply;
  }

  const form = (step: Step): ReactNode => (
    <>
      <p className="mt-2 text-muted">{step.consequence}</p>
      <SmallForm
        name={step.label}
        fields={step.fields}
        button={step.label}
        isPrimary={step.id === due?.id}
        send={(values) => take(step, values)}
      />
    </>
  );

  return (
    <div id="record" className="mt-8 scroll-mt-6">
      <ErrorSummary lines={overtaken ?? []} occasion={overtaken} />
      {due && first && (
        <section key={first.id} className="card mb-4">
          <h2 className="heading">{due.title}</h2>
          {form(first)}
        </section>
      )}
      {folded.map((step) => (
        <details key={step.id} className="open:pb-6">
          <summary className="link py-2.5">{step.label} …</summary>
          {form(step)}
        </details>
      ))}
    </div>
  );
}
