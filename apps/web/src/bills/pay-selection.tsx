"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { Ticking } from "@/ui/ticking";

/** Around a table whose tick boxes hold bills' ids. */
export function PaySelection({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Ticking
      buttons={(ticked) => (
        <ActionButton
          label={label}
          action="bill.prepare_payment"
          input={{ bills: ticked.map(({ value }) => value) }}
          opens
          className="button-primary"
        />
      )}
    >
      {children}
    </Ticking>
  );
}
