"use client";

import type { StepId } from "@prokura/formation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { useAction } from "@/workspace/use-action";
import { anchorOf } from "./standing";

/** For a duty that arose after its step was marked. */
export function SettleButton({ step, duty }: { step: StepId; duty: string }): ReactNode {
  const t = useText();
  const run = useAction();
  const words = t({ de: "Als erledigt abhaken", en: "Mark as done" });
  return (
    <RequestButton
      className="button mt-3"
      label={`${words}: ${duty}`}
      request={async () => {
        const reply = await run("roadmap.mark_step", { step });
        if (!reply.problems) document.getElementById(anchorOf(step))?.focus();
        return reply;
      }}
    >
      {words}
    </RequestButton>
  );
}
