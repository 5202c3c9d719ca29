"use client";

import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { RequestButton } from "@/ui/request-button";
import { recordTitleId } from "../looks";
import { CardForm } from "./card-form";
import { Dialog } from "./dialog";
import { type Call, useCall } from "./use-call";

export interface Offered extends Call {
  label: string;
}

interface Props extends Offered {
  className?: string;
  /** Runs first, and may call the press off. */
  mayGoOn?(): Promise<boolean>;
}

export function ActionButton({ label, className, mayGoOn, ...call }: Props): ReactNode {
  const run = useCall();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <RequestButton
        className={className}
        request={async () => {
          if (mayGoOn && !(await mayGoOn())) return undefined;
          if (!call.isGated) return run(call);
          setOpen(true);
          return undefined;
        }}
      >
        {label}
      </RequestButton>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          <CardForm call={call} run={run} close={close} onDone={() => focusPath(recordTitleId)} />
        </Dialog>
      )}
    </>
  );
}
