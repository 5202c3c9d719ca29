import { type ClientPage, countClients, listWords, mostCounted, owedBy, pageOfClients } from "@prokura/books";
import type { Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { SearchForm } from "@/ui/search-form";
import { TabLinks } from "@/ui/tab-links";
import { asMember } from "@/workspace/rooms";
import { mayWrite } from "./access";
import { ClientTable } from "./client-table";

const [pageSize, longestSearch] = [25, 200];

export const listFilter = z.object({
  q: z.string().trim().catch(""),
  view: z.literal("archived").optional().catch(undefined),
  page: z.coerce.number().int().min(1).max(100_000).catch(1),
});

type Filter = z.infer<typeof listFilter>;

export async function ClientList({ person, filter }: { person: Person; filter: Filter }): Promise<ReactNode> {
  const t = await translator();
  const { q, view, page } = filter;
  const archived = view === "archived";
  const { found, owed, counts, writes } = await orNotFound(
    asMember(person, async (context) => {
      const found = await pageOfClients(context, { search: q, archived, page }, pageSize);
      const counts = {
        active: await countClients(context, false),
        archived: await countClients(context, true),
      };
      const owed = await owedBy(
        context,
        found.clients.map(({ id }) => id),
      );
      return { found, owed, counts, writes: mayWrite(context) };
    }),
  );
  const path = `/companies/${person.companyId}/clients`;
  const address = (changes: Partial<Filter>): string => {
    const given = Object.entries({ q, view, ...changes }).filter(([, value]) => value);
    return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  };
  const tab = (label: Text, count: number, shown?: "archived") => ({
    label: t(label),
    href: address({ view: shown }),
    isCurrent: shown === view,
    count: count > mostCounted || q ? undefined : count,
  });

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="title mr-auto pr-4">{t({ de: "Kunden", en: "Clients" })}</h2>
        {writes && (
          <div className="flex flex-wrap gap-2">
            <Link href={`${path}/import`} prefetch={false} className="button">
              {t({ de: "Importieren", en: "Import" })}
            </Link>
            <Link href={`${path}/new`} prefetch={false} className="button-primary">
              {t({ de: "Neuer Kunde", en: "New client" })}
            </Link>
          </div>
        )}
      </div>
      {counts.active + counts.archived === 0 ? (
        <p className="card mt-6">
          {t(listWords.none)} {writes && t(howToBegin)}
        </p>
      ) : (
        <>
          <SearchForm
            action={path}
            label={{
              de: "Name, Ansprechperson, E-Mail, Ort oder Nummer",
              en: "Name, contact, email, town or number",
            }}
            query={q}
            keeps={{ view }}
            maxLength={longestSearch}
            className="mt-6 mb-4 max-w-xl"
          />
          <TabLinks
            label={t({ de: "Ansichten", en: "Views" })}
            tabs={[
              tab({ de: "Aktiv", en: "Active" }, counts.active),
              tab({ de: "Archiviert", en: "Archived" }, counts.archived, "archived"),
            ]}
          />
          <p role="status" className="px-2 text-muted not-empty:py-4">
            {t(noticeFor(found, filter))}
          </p>
          {found.clients.length > 0 && <ClientTable path={path} clients={found.clients} owed={owed} />}
          <PageLinks
            first={page > 1 ? address({}) : undefined}
            next={found.hasMore ? address({ page: page + 1 }) : undefined}
          />
        </>
      )}
    </>
  );
}

const howToBegin = {
  de: "Legen Sie den ersten an, oder importieren Sie Ihre Liste aus Lexware, sevDesk, Outlook oder einer Tabelle.",
  en: "Add the first one, or import your list from Lexware, sevDesk, Outlook or a spreadsheet.",
};

function noticeFor({ clients, isApproximate }: ClientPage, { q, page }: Filter): Text {
  if (clients.length > 0) return isApproximate ? listWords.approximate : { de: "", en: "" };
  if (page > 1)
    return { de: "Auf dieser Seite steht niemand mehr.", en: "There is nobody left on this page." };
  return q ? listWords.noHit : { de: "Hier steht niemand.", en: "There is nobody here." };
}
