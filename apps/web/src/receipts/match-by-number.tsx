"use client";

import type { ReactNode } from "react";
import { SmallForm } from "@/form/small-form";
import { useText } from "@/ui/locale";
import { useAction } from "@/workspace/use-action";

export function MatchByNumber({ receiptId }: { receiptId: string }): ReactNode {
  const t = useText();
  const act = useAction();
  const name = t({ de: "Einen Umsatz selbst angeben", en: "Name a transaction yourself" });
  const label = t({ de: "Nummer des Umsatzes", en: "Transaction's number" });
  const help = t({ de: "Etwa U-12.", en: "Such as U-12." });
  return (
    <details className="mt-1 open:mb-4">
      <summary className="link hint w-fit py-3">{name}</summary>
      <SmallForm
        name={name}
        fields={[
          { path: "transaction", control: "text", label, help, optional: false, value: null, notes: [] },
        ]}
        button={t({ de: "Zuordnen", en: "Match" })}
        send={(values) => act("receipt.link_transaction", { receipt: receiptId, ...values })}
      />
    </details>
  );
}
