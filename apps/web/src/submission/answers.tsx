import type { AnswerRow, AnswerSection, Localized } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { carriedOver } from "@/form/carried-over";
import { translator } from "@/server/locale";

type ChangeUrl = (path: string) => string;

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-12">
      <h2 className="heading">{title}</h2>
      {children}
    </section>
  );
}

/** With `changeUrl`, each answer has a Change link. */
export function Answers({
  sections,
  changeUrl,
  errors = [],
}: {
  sections: Localized<AnswerSection>[];
  /** An office's, in German. Each is shown under its answer. */
  errors?: { path?: string; message: string }[];
  changeUrl?: ChangeUrl;
}): ReactNode {
  return sections.map(({ title, entries }) => (
    <Part key={title} title={title}>
      {entries.map((entry) => (
        <div key={entry.rows[0]?.path} className={entry.title ? "card mt-4 pb-2 sm:pb-3" : "mt-2"}>
          {entry.title && <h3 className="font-semibold">{entry.title}</h3>}
          <dl className="divide-y divide-line">
            {entry.rows.map((row) => (
              <Row
                key={row.path}
                row={row}
                whose={entry.title}
                changeUrl={changeUrl}
                objections={errors.filter(({ path }) => path === row.path).map(({ message }) => message)}
              />
            ))}
          </dl>
        </div>
      ))}
    </Part>
  ));
}

async function Row({
  row,
  whose,
  changeUrl,
  objections,
}: {
  row: Localized<AnswerRow>;
  objections: string[];
  whose?: string;
  changeUrl?: ChangeUrl;
}): Promise<ReactNode> {
  const t = await translator();
  const absent = row.optional ? (
    <span className="text-muted">{t({ de: "Nicht angegeben", en: "Not given" })}</span>
  ) : (
    <span className="font-medium text-bad">{t({ de: "Fehlt noch", en: "Still missing" })}</span>
  );
  return (
    <div className="grid grid-cols-[1fr_auto] gap-x-4 py-2.5 sm:grid-cols-[2fr_3fr_3.5rem]">
      <dt className="text-muted max-sm:col-span-2 max-sm:text-sm">{row.label}</dt>
      <dd>
        {row.value ?? absent}
        {row.isCarried && <span className="hint block">{t(carriedOver)}</span>}
        {objections.length > 0 && (
          <span lang="de" className="block font-medium text-bad text-sm">
            {objections.join(" ")}
          </span>
        )}
      </dd>
      {changeUrl && (
        <dd className="text-right">
          <Link href={changeUrl(row.path)} prefetch={false} className="link whitespace-nowrap text-sm">
            {t({ de: "Ändern", en: "Change" })}
            <span className="sr-only">: {whose ? `${row.label} (${whose})` : row.label}</span>
          </Link>
        </dd>
      )}
    </div>
  );
}

export function Documents({
  files,
  documents,
}: {
  files: string;
  documents: { kind: string; title: string; fileName?: string }[];
}): ReactNode {
  return (
    <ul className="mt-4 space-y-2 empty:hidden">
      {documents.map(({ kind, title, fileName }) => (
        <li key={kind}>
          <a href={`${files}/documents/${kind}`} target="_blank" rel="noreferrer" className="link">
            {title} · {fileName?.endsWith(".xml") ? "XML" : "PDF"}
          </a>
        </li>
      ))}
    </ul>
  );
}
