"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { localPath, type Reply } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { useAction } from "@/workspace/use-action";

const tickBoxes = (form: HTMLFormElement | null): HTMLInputElement[] => [
  ...(form?.querySelectorAll<HTMLInputElement>("tbody input[type=checkbox]") ?? []),
];

/** Around a table whose tick boxes hold invoices' ids, and are named `overdue` where that is so. */
export function Selection({ children }: { children: ReactNode }): ReactNode {
  const [t, run, router] = [useText(), useAction(), useRouter()];
  const [ticked, setTicked] = useState<{ name: string; value: string }[]>([]);
  const overdue = ticked.filter(({ name }) => name === "overdue");

  async function prepare(action: string, chosen: typeof ticked): Promise<Reply<object>> {
    const reply: Reply<{ data: { url: string } }> = await run(action, {
      invoices: chosen.map(({ value }) => value),
    });
    if (reply.data) router.push(localPath(reply.data.url));
    return reply;
  }

  return (
    <form
      autoComplete="off"
      onChange={({ currentTarget }) => setTicked(tickBoxes(currentTarget).filter(({ checked }) => checked))}
    >
      {children}
      <div aria-live="polite" className="sticky bottom-4 z-20">
        {ticked.length > 0 && (
          <div className="mt-4 flex flex-wrap items-center gap-2 rounded-base border border-edge bg-page p-3 shadow-lg">
            <p className="mr-auto @max-xl:basis-full pl-1">
              {t({ de: `${ticked.length} ausgewählt`, en: `${ticked.length} selected` })}
            </p>
            <RequestButton request={() => prepare("invoice.prepare_send", ticked)}>
              {t({ de: "Versand vorbereiten", en: "Prepare to send" })}
            </RequestButton>
            {overdue.length > 0 && (
              <RequestButton request={() => prepare("invoice.prepare_reminder", overdue)}>
                {overdue.length === 1
                  ? t({ de: "Eine Mahnung vorbereiten", en: "Prepare one reminder" })
                  : t({
                      de: `${overdue.length} Mahnungen vorbereiten`,
                      en: `Prepare ${overdue.length} reminders`,
                    })}
              </RequestButton>
            )}
          </div>
        )}
      </div>
    </form>
  );
}

export function TickAll(): ReactNode {
  const t = useText();
  return (
    <label className="grid size-11 place-items-center">
      <span className="sr-only">
        {t({ de: "Alle auf dieser Seite auswählen", en: "Select all on this page" })}
      </span>
      <input
        type="checkbox"
        className="size-5"
        onChange={({ target }) => {
          for (const box of tickBoxes(target.form)) box.checked = target.checked;
        }}
      />
    </label>
  );
}
