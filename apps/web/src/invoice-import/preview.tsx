"use client";

import { formatMoney } from "@prokura/books/paper";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { figure } from "@/clients/words";
import { focusPath } from "@/form/focus-field";
import { quietAction, recordTitleId } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import type { Reply } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { useAction } from "@/workspace/use-action";
import { RowGroups } from "./rows";
import { Sources } from "./sources";
import { type Preview, previewTitleId, useChange } from "./use-change";

interface Props {
  companyId: string;
  preview: Preview;
  /** How many rows of each verdict it holds at most. */
  shown: number;
}

const outcomeId = "outcome";

export function ImportPreview({ companyId, preview, shown }: Props): ReactNode {
  const [t, act, change, router] = [useText(), useAction(), useChange(), useRouter()];
  const [done, setDone] = useState<{ count: number; revision?: number }>();
  const { sums, sources, rows } = preview;
  const left = rows.unsure.count + rows.faulty.count;

  async function carryOut(): Promise<Reply<object>> {
    const reply: Reply<{ revision: number }> = await act("invoice.import", { preview: preview.preview });
    if (reply.problems?.[0]?.code === "conflict") router.refresh();
    if (reply.problems) return reply;
    setDone({ count: sums.count, revision: reply.revision });
    focusPath(outcomeId);
    return reply;
  }

  async function undo(): Promise<Reply<object>> {
    const reply = await act("history.undo", { revision: done?.revision });
    if (reply.problems) return reply;
    setDone({ count: 0 });
    focusPath(outcomeId);
    return reply;
  }

  const counted = (count: number): string =>
    count === 1
      ? t({ de: "1 Rechnung", en: "1 invoice" })
      : `${figure(count)} ${t({ de: "Rechnungen", en: "invoices" })}`;
  const totals = [
    [{ de: "Gesamt", en: "Total" }, formatMoney(sums.gross)],
    [{ de: "Umsatzsteuer", en: "VAT" }, formatMoney(sums.tax)],
    [{ de: "Bezahlt", en: "Paid" }, formatMoney(sums.paid)],
    [{ de: "Neue Kunden", en: "New clients" }, figure(sums.newClients)],
  ] as const;
  return (
    <>
      <p id={outcomeId} role="status" tabIndex={-1} className="mt-4 font-medium text-good empty:mt-0">
        {done?.revision && `${counted(done.count)} ${t({ de: "importiert.", en: "imported." })}`}
        {done && !done.revision && t({ de: "Der Import ist zurückgenommen.", en: "The import is undone." })}
      </p>
      {done?.revision && (
        <div className="mt-3 flex flex-wrap gap-2">
          <Link href={`/companies/${companyId}/invoices`} prefetch={false} className="button">
            {t({ de: "Zu den Rechnungen", en: "Go to the invoices" })}
          </Link>
          <RequestButton request={undo}>
            {t({ de: "Import zurücknehmen", en: "Undo the import" })}
          </RequestButton>
        </div>
      )}
      {sources.length > 0 && (
        <section aria-labelledby={previewTitleId} className="mt-8">
          <h3 id={previewTitleId} tabIndex={-1} className="heading scroll-mt-16">
            {t({ de: "Vorschau", en: "Preview" })}
          </h3>
          <Sources sources={sources} />
          <RowGroups companyId={companyId} rows={rows} shown={shown} />
          {preview.preview ? (
            <dl className="card grid grid-cols-2 gap-4 @xl:grid-cols-4">
              {totals.map(([label, value]) => (
                <div key={label.en}>
                  <dt className="hint">{t(label)}</dt>
                  <dd className="font-medium">{value}</dd>
                </div>
              ))}
            </dl>
          ) : (
            <p>
              {t({ de: "So kommt keine Rechnung hinzu.", en: "As it stands, no invoice would be added." })}
            </p>
          )}
          {preview.preview && left > 0 && (
            <p className="hint mt-3">
              {t({
                de: `Was zu prüfen oder fehlerhaft ist (${figure(left)}), kommt nicht mit und bleibt in der Vorschau.`,
                en: `What is to be checked or faulty (${figure(left)}) is left out, and stays in the preview.`,
              })}
            </p>
          )}
          <div className="mt-4 flex flex-wrap items-center gap-x-5 gap-y-2">
            {preview.preview && (
              <RequestButton className="button-primary" request={carryOut}>
                {t({ de: `${counted(sums.count)} importieren`, en: `Import ${counted(sums.count)}` })}
              </RequestButton>
            )}
            <RequestButton
              className={quietAction}
              request={() =>
                change({ remove: sources.map(({ id }) => id) }).finally(() => focusPath(recordTitleId))
              }
            >
              {t({ de: "Vorschau verwerfen", en: "Discard the preview" })}
            </RequestButton>
          </div>
        </section>
      )}
    </>
  );
}
