"use client";

import type { PreviewChange } from "@prokura/books";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { focusPath } from "@/form/focus-field";
import { recordTitleId } from "@/invoice/looks";
import { RequestButton } from "@/ui/request-button";
import { useAction } from "@/workspace/use-action";
import { useChange } from "./use-change";

interface ChangeProps {
  change: PreviewChange;
  next?: string;
  className?: string;
  children: ReactNode;
}

export function ChangeButton({ change, next, ...button }: ChangeProps): ReactNode {
  const send = useChange();
  return <RequestButton {...button} request={() => send(change, next)} />;
}

/** It names the version that is on screen, so that no other can be committed by it. */
export function CommitButton({
  id,
  version,
  children,
}: {
  id: string;
  version: number;
  children: ReactNode;
}): ReactNode {
  const [run, router] = [useAction(), useRouter()];
  return (
    <RequestButton
      className="button-primary"
      request={async () => {
        const reply = await run("bank.import_statement", { import: id, version });
        if (!reply.problems) focusPath(recordTitleId);
        else if (reply.problems[0]?.code !== "unreachable") router.refresh();
        return reply;
      }}
    >
      {children}
    </RequestButton>
  );
}

/** Asks for a preview that is out of date to be made anew. */
export function Renew(): null {
  const send = useChange();
  const renew = useEffectEvent(() => send({ do: "renew" }));
  useEffect(() => void renew(), []);
  return null;
}
