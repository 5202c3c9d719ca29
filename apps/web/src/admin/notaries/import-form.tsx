"use client";

import type { Localized } from "@prokura/core";
import type { ImportCounts, ImportPreview } from "@prokura/formation";
import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { CsvInput } from "@/ui/csv-input";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { type Problems, post } from "@/ui/post";
import { useRequest } from "@/ui/use-request";
import { Preview } from "./import-preview";
import { figure, notaryCount } from "./words";

const url = "/api/admin/notaries/import";

interface Previewed {
  name: string;
  /** As it was when chosen, whatever has been saved over it since. */
  content: Blob;
  preview: Localized<ImportPreview>;
}

export function ImportForm({ limit, mostBytes }: { limit: string; mostBytes: number }): ReactNode {
  const t = useText();
  const { busy, problems, run } = useRequest();
  const [previewed, setPreviewed] = useState<Previewed>();
  const [done, setDone] = useState<ImportCounts>();

  async function show(name: string, content: Blob): Promise<{ problems?: Problems }> {
    const reply = await post<ImportPreview>(url, content);
    setPreviewed(reply.problems ? undefined : { name, content, preview: reply as Previewed["preview"] });
    return reply;
  }

  async function carryOut({ name, content, preview }: Previewed): Promise<{ problems?: Problems }> {
    const reply = await post<ImportCounts>(`${url}?plan=${preview.plan}`, content);
    if (reply.problems?.[0]?.code === "conflict") await show(name, content);
    if (reply.problems) return reply;
    setPreviewed(undefined);
    setDone(reply as ImportCounts);
    focusPath("outcome");
    return reply;
  }

  const toWrite = previewed ? previewed.preview.counts.added + previewed.preview.counts.updated : 0;
  const { de, en } = notaryCount(toWrite);
  return (
    <div className="mt-8">
      <ErrorSummary lines={problems ?? []} occasion={problems} />
      <CsvInput
        limit={limit}
        hint={t({
          de: "Ist eine Zeile fehlerhaft, wird nichts importiert.",
          en: "If one line is faulty, nothing is imported.",
        })}
        mostBytes={mostBytes}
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
        {done &&
          t({
            de: `Importiert: ${figure(done.added)} neu, ${figure(done.updated)} geändert, ${figure(done.unchanged)} unverändert.`,
            en: `Imported: ${figure(done.added)} added, ${figure(done.updated)} updated, ${figure(done.unchanged)} unchanged.`,
          })}
      </p>
      {previewed && (
        <Preview name={previewed.name} preview={previewed.preview}>
          {toWrite > 0 ? (
            <button
              type="button"
              className="button-primary"
              aria-disabled={busy}
              onClick={() => run(() => carryOut(previewed))}
            >
              {t({ de: `${de} importieren`, en: `Import ${en}` })}
            </button>
          ) : (
            <p>
              {t({
                de: "Das steht alles schon so im Verzeichnis.",
                en: "The directory already says all of this.",
              })}
            </p>
          )}
        </Preview>
      )}
    </div>
  );
}
