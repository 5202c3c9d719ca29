"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { useText } from "@/ui/locale";
import { type Ticked, Ticking } from "@/ui/ticking";

/** Around a table whose tick boxes hold invoices' ids, and are named `overdue` where that is so. */
export function Selection({ children }: { children: ReactNode }): ReactNode {
  const t = useText();

  function buttons(ticked: Ticked): ReactNode {
    const overdue = ticked.filter(({ name }) => name === "overdue");
    const inputOf = (chosen: Ticked) => ({ invoices: chosen.map(({ value }) => value) });
    const remind =
      overdue.length === 1
        ? { de: "Eine Mahnung vorbereiten", en: "Prepare one reminder" }
        : { de: `${overdue.length} Mahnungen vorbereiten`, en: `Prepare ${overdue.length} reminders` };
    return (
      <>
        <ActionButton
          label={t({ de: "Versand vorbereiten", en: "Prepare to send" })}
          action="invoice.prepare_send"
          input={inputOf(ticked)}
          opens
        />
        {overdue.length > 0 && (
          <ActionButton label={t(remind)} action="invoice.prepare_reminder" input={inputOf(overdue)} opens />
        )}
      </>
    );
  }

  return <Ticking buttons={buttons}>{children}</Ticking>;
}
