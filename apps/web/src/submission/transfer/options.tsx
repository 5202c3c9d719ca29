"use client";

import type { ReactNode } from "react";
import { SmallForm } from "@/form/small-form";
import type { ShownField } from "@/form/types";
import { useCall } from "@/invoice/action/use-call";
import { useText } from "@/ui/locale";

/** Revises the draft by calling its link again. */
export function TransferOptions({ request, fields }: { request: object; fields: ShownField[] }): ReactNode {
  const [t, call] = [useText(), useCall()];
  const name = t(
    fields.length > 1
      ? { de: "Konto oder Tag ändern", en: "Change the account or day" }
      : { de: "Tag ändern", en: "Change the day" },
  );
  return (
    <details>
      <summary className="link hint w-fit py-3">{name}</summary>
      <SmallForm
        name={name}
        fields={fields}
        button={t({ de: "Übernehmen", en: "Apply" })}
        send={(values) =>
          call({ action: "bill.prepare_payment", input: { ...request, ...values }, opens: true })
        }
      />
    </details>
  );
}
