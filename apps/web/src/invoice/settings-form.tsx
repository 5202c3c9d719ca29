"use client";

import type { Text } from "@prokura/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { focusPath } from "@/form/focus-field";
import { Notes } from "@/form/notes";
import { PlainField } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  fields: ShownField[];
  revision: number;
  mayWrite: boolean;
  /** Stands beside the button. */
  children?: ReactNode;
}

/** By the field with which each part begins. */
const headings: Record<string, Text> = {
  smallBusiness: { de: "Ihr Unternehmen", en: "Your business" },
  iban: { de: "Zahlung", en: "Payment" },
  footer: { de: "Fußzeile und Nummern", en: "Footer and numbers" },
  baseRate: { de: "Mahnungen", en: "Reminders" },
};

export function InvoiceSettingsForm({ fields, revision, mayWrite, children }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const router = useRouter();
  const { busy, problems, run } = useRequest();
  const [entered, setEntered] = useState<Record<string, Value>>({});
  // The page follows the chat, so it is the revision at the first keystroke that was seen.
  const [seen, setSeen] = useState<number>();
  const [isSaved, setSaved] = useState(false);
  const [, startTransition] = useTransition();

  function enter(path: string, value: Value): void {
    setEntered((before) => ({ ...before, [path]: value }));
    setSeen((before) => before ?? revision);
    setSaved(false);
  }

  async function save(): ReturnType<typeof act> {
    const reply = await act("invoice.update_settings", entered, seen);
    if (!reply.problems || reply.problems[0]?.code === "conflict") setSeen(undefined);
    if (reply.problems) return reply;
    startTransition(() => {
      router.refresh();
      setEntered((now) =>
        Object.fromEntries(Object.entries(now).filter(([path, typed]) => typed !== entered[path])),
      );
      setSaved(true);
    });
    return reply;
  }

  const lines = (problems ?? []).map(({ message, field }) => ({
    message,
    go: field ? () => focusPath(field) : undefined,
  }));
  return (
    <form
      noValidate
      className="mt-8"
      onSubmit={(event) => {
        event.preventDefault();
        void run(save);
      }}
    >
      <ErrorSummary lines={lines} occasion={problems} />
      <fieldset disabled={!mayWrite} className="max-w-lg space-y-5 **:scroll-my-28">
        {fields.map((field) => {
          const heading = headings[field.path];
          return (
            <div key={field.path}>
              {heading && <h3 className="heading mt-10 mb-4">{t(heading)}</h3>}
              <PlainField {...{ field, fields, entered, problems, enter }} hasSummary>
                {mayWrite && !(field.path in entered) && (
                  <Notes notes={field.notes} take={(value) => enter(field.path, value)} />
                )}
              </PlainField>
            </div>
          );
        })}
      </fieldset>
      {mayWrite && (
        <div className="sticky bottom-0 mt-8 -mb-16 flex flex-wrap items-center gap-x-4 border-line border-t bg-page py-2.5">
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {t({ de: "Speichern", en: "Save" })}
          </button>
          <span role="status" className="font-medium text-good text-sm">
            {isSaved && Object.keys(entered).length === 0 && t({ de: "Gespeichert", en: "Saved" })}
          </span>
          {children}
        </div>
      )}
    </form>
  );
}
