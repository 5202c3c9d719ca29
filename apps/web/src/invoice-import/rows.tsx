import { formatDay, type Text } from "@prokura/core/pure";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { figure } from "@/clients/words";
import { focusPath } from "@/form/focus-field";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { Correction } from "./correction";
import { type Preview, previewTitleId, useChange, useImportApi } from "./use-change";

type Kind = keyof Preview["rows"];
type Row = Preview["rows"][Kind]["first"][number];

const groups: Record<Kind, { title: Text; tone: string }> = {
  unsure: { title: { de: "Zu prüfen", en: "To be checked" }, tone: "text-warn" },
  faulty: { title: { de: "Fehlerhaft", en: "Faulty" }, tone: "text-bad" },
  new: { title: { de: "Kommen hinzu", en: "To be added" }, tone: "text-warn" },
  known: { title: { de: "Schon vorhanden", en: "Already there" }, tone: "text-muted" },
  skipped: { title: { de: "Übersprungen", en: "Skipped" }, tone: "text-muted" },
};

/** A group of up to so many rows starts unfolded. */
const few = 10;

export function RowGroups({
  companyId,
  rows,
  shown,
}: {
  companyId: string;
  rows: Preview["rows"];
  shown: number;
}): ReactNode {
  return (
    <div className="my-6 divide-y divide-line border-line border-y empty:border-0">
      {(Object.keys(groups) as Kind[])
        .filter((kind) => rows[kind].count > 0)
        .map((kind) => (
          <Group key={kind} {...{ companyId, kind, shown }} {...rows[kind]} />
        ))}
    </div>
  );
}

interface GroupProps {
  companyId: string;
  kind: Kind;
  count: number;
  first: Row[];
  shown: number;
}

function Group({ companyId, kind, count, first, shown }: GroupProps): ReactNode {
  const t = useText();
  const [startsOpen] = useState(count <= few || kind === "faulty");
  return (
    <details open={startsOpen}>
      <summary className="py-3 font-medium">
        {t(groups[kind].title)}: {figure(count)}
      </summary>
      <ul className="space-y-3 pb-4 text-sm">
        {first.map((row) => (
          <Line key={`${row.sourceId} ${row.line}`} {...{ companyId, kind, row }} />
        ))}
      </ul>
      {count > first.length && (
        <Link href={`?rows=${shown * 4}`} scroll={false} replace prefetch={false} className="button mb-4">
          {t({ de: "Weitere zeigen", en: "Show more" })}
        </Link>
      )}
    </details>
  );
}

function Line({ companyId, kind, row }: { companyId: string; kind: Kind; row: Row }): ReactNode {
  const [t, api, change] = [useText(), useImportApi(), useChange()];
  const { sourceId, file, line, originalId, storedId, number, client, issuedOn, amount, facts, notes } = row;
  const place = line ? `${file}, ${t({ de: "Zeile", en: "line" })} ${line}` : file;
  const small = "link inline-flex min-h-6 items-center";
  return (
    <li>
      <p className="flex justify-between gap-4 font-medium">
        <span className="min-w-0">{[number, client].filter(Boolean).join(" · ")}</span>
        <span className="whitespace-nowrap">{amount}</span>
      </p>
      <p className="text-muted">{[issuedOn && formatDay(issuedOn), ...facts].filter(Boolean).join(" · ")}</p>
      <p className={groups[kind].tone}>{notes.join(" ")}</p>
      <div className="flex flex-wrap items-center gap-x-4 text-muted">
        <span className="min-w-0">{place}</span>
        {originalId && (
          <a href={`${api}/files/${originalId}`} target="_blank" className={small} rel="noopener">
            {t({ de: "Datei öffnen", en: "Open the file" })}
          </a>
        )}
        {storedId && (
          <Link href={`/companies/${companyId}/invoices/${storedId}`} prefetch={false} className={small}>
            {t({ de: "Zur Rechnung", en: "Go to the invoice" })}
          </Link>
        )}
        {row.mayBeCorrected && (
          <Correction {...{ sourceId, line, originalId }} name={number ?? place} className={small} />
        )}
        {!line && (
          <RequestButton
            className={small}
            label={t({ de: `${file} entfernen`, en: `Remove ${file}` })}
            request={() => change({ remove: [sourceId] }).finally(() => focusPath(previewTitleId))}
          >
            {t({ de: "Entfernen", en: "Remove" })}
          </RequestButton>
        )}
      </div>
    </li>
  );
}
