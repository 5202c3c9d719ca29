"use client";

import type { ImportPreview } from "@prokura/books";
import type { Localized } from "@prokura/core";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { CsvInput } from "@/ui/csv-input";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { type Problems, post, type Reply } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";
import { Preview } from "./import-preview";
import { clientCount, figure } from "./words";

interface Props {
  companyId: string;
  limits: { megabytes: number; rows: number };
}

interface Previewed {
  name: string;
  content: Blob;
  preview: Localized<ImportPreview>;
}

export function ImportForm({ companyId, limits: { megabytes, rows } }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const { busy, problems, run } = useRequest();
  const [previewed, setPreviewed] = useState<Previewed>();
  const [done, setDone] = useState<{ added: number; revision?: number; isUndone?: boolean }>();

  async function show(name: string, content: Blob): Promise<{ problems?: Problems }> {
    const reply = await post<ImportPreview>(`/api/companies/${companyId}/clients/preview`, content);
    setPreviewed(reply.problems ? undefined : { name, content, preview: reply as Previewed["preview"] });
    return reply;
  }

  async function carryOut({ name, content, preview }: Previewed): Promise<{ problems?: Problems }> {
    const reply: Reply<{ revision: number }> = await act("client.import", { upload: preview.upload });
    if (reply.problems?.[0]?.code === "conflict") await show(name, content);
    if (reply.problems) return reply;
    setPreviewed(undefined);
    setDone({ added: preview.added.length, revision: reply.revision });
    focusPath("outcome");
    return reply;
  }

  async function undo(): Promise<{ problems?: Problems }> {
    const reply = await act("history.undo", { revision: done?.revision });
    if (!reply.problems) setDone({ added: 0, isUndone: true });
    focusPath("outcome");
    return reply;
  }

  const count = clientCount(done?.added ?? previewed?.preview.added.length ?? 0);
  const outcome = done?.isUndone
    ? { de: "Der Import ist zurückgenommen.", en: "The import is undone." }
    : { de: `${count.de} importiert.`, en: `${count.en} imported.` };
  return (
    <div className="mt-8">
      <ErrorSummary lines={problems ?? []} occasion={problems} />
      <CsvInput
        limit={t({
          de: `Höchstens ${megabytes} MB und ${figure(rows)} Zeilen.`,
          en: `At most ${megabytes} MB and ${figure(rows)} rows.`,
        })}
        mostBytes={megabytes * 1024 * 1024}
        busy={busy}
        run={(request) => {
          setDone(undefined);
          setPreviewed(undefined);
          return run(request);
        }}
        read={show}
      />
      <p
        id="outcome"
        role="status"
        tabIndex={-1}
        className={`mt-4 min-h-6 ${done ? "font-medium text-good" : "hint"}`}
      >
        {busy && t({ de: "Einen Moment …", en: "One moment …" })}
        {done && t(outcome)}
      </p>
      {done?.revision && (
        <div className="mt-4 flex flex-wrap gap-2">
          <Link href={`/companies/${companyId}/clients`} prefetch={false} className="button-primary">
            {t({ de: "Zu den Kunden", en: "Go to the clients" })}
          </Link>
          <RequestButton request={undo}>
            {t({ de: "Import zurücknehmen", en: "Undo the import" })}
          </RequestButton>
        </div>
      )}
      {previewed && (
        <Preview name={previewed.name} preview={previewed.preview}>
          {previewed.preview.upload ? (
            <button
              type="button"
              className="button-primary"
              aria-disabled={busy}
              onClick={() => run(() => carryOut(previewed))}
            >
              {t({ de: `${count.de.replace(/Kunde$/, "Kunden")} importieren`, en: `Import ${count.en}` })}
            </button>
          ) : (
            <p>
              {t({
                de: "Aus dieser Datei kommt niemand hinzu.",
                en: "Nobody would be added from this file.",
              })}
            </p>
          )}
        </Preview>
      )}
    </div>
  );
}
