import {
  importLabels,
  importStateOf,
  isPreview,
  isWorking,
  listImports,
  periodInWords,
} from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { Heading, toBank } from "@/bank/heading";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { KeepCurrent } from "@/statements/keep-current";
import { statementsTitle as title } from "@/statements/words";
import { formatInstant } from "@/ui/instant";
import { PageLinks } from "@/ui/page-links";
import { RecordTable } from "@/ui/record-table";
import { DropZone } from "@/uploads/drop-zone";
import { Uploads } from "@/uploads/uploads";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<{ before?: unknown }>;
}

export const generateMetadata = titled(title);

export default async function ImportsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const before = z.guid().safeParse(query.before).data;
  const { imports, next } = await orNotFound(
    asMember(await personAt(companyId), (context) => listImports(context, before)),
  );
  const path = `/companies/${companyId}/bank/imports`;
  const rows = imports.map((one) => ({
    key: one.id,
    href: `${path}/${one.id}`,
    cells: [
      one.name,
      <>
        {one.period && t(periodInWords(one.period))}
        <span className="hint block">{one.accounts.join(", ")}</span>
      </>,
      <>
        <span className={isPreview(one) ? "text-warn" : undefined}>{t(importStateOf(one))}</span>
        <span className="hint block">
          {t({ de: "Hochgeladen", en: "Uploaded" })} {formatInstant(one.createdAt, locale)}
        </span>
      </>,
      isPreview(one) && one.status !== "waiting" ? null : one.count.toLocaleString("de"),
    ],
  }));

  return (
    <RoomPage companyId={companyId} room="bank" title={title} isWide>
      <Heading back={toBank(companyId)} title={t(title)} />
      <KeepCurrent isWorking={imports.some(isWorking)} />
      <DropZone place="bank" isPrimary className="mt-6" />
      <p className="mt-2">
        <Link href={`${path}/expenses`} prefetch={false} className="link inline-flex min-h-11 items-center">
          {t({
            de: "Ausgaben bisher in Excel geführt? Ausgabenliste übernehmen",
            en: "Kept your expenses in Excel? Bring in an expense list",
          })}
        </Link>
      </p>
      <Uploads place="bank" />
      <div className="mt-6">
        {rows.length === 0 ? (
          <p className="card">
            {t({
              de: "Es gibt noch keinen Kontoauszug. Zu jedem sehen Sie zuerst eine Vorschau; Zeiträume dürfen sich überschneiden.",
              en: "There is no statement yet. You see a preview of each first, and periods may overlap.",
            })}
          </p>
        ) : (
          <RecordTable
            caption={t(title)}
            columns={[
              { label: t({ de: "Datei", en: "File" }) },
              { label: t(importLabels.period) },
              { label: t({ de: "Stand", en: "State" }) },
              { label: t(importLabels.transactions), isFigure: true },
            ]}
            rows={rows}
          />
        )}
      </div>
      <PageLinks first={before && path} next={next && `${path}?before=${next}`} />
    </RoomPage>
  );
}
