import { bookkeepers, listRecurrences } from "@prokura/books";
import { isEntitled } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { RecurrenceLines, SetUpButtons } from "@/recurring/recurrences";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<{ page?: string }>;
}

const title = { de: "Serienrechnungen", en: "Recurring invoices" };
const pageSize = 25;
export const generateMetadata = titled(title);

export default async function Recurring({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, { page }, t] = await Promise.all([params, searchParams, translator()]);
  const { isBookkeeper, list } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      isBookkeeper: isEntitled({ roles: bookkeepers }, context),
      list: await listRecurrences(context, { page }, pageSize),
    })),
  );
  const invoices = `/companies/${companyId}/invoices`;
  const path = `${invoices}/recurring`;

  return (
    <RoomPage companyId={companyId} room="invoices" title={title}>
      <Link href={invoices} prefetch={false} className="link hint">
        {t({ de: "Alle Rechnungen", en: "All invoices" })}
      </Link>
      <h2 className="title mt-2">{t(title)}</h2>
      <p className="mt-2 text-muted">
        {t({
          de: "An jedem Termin entsteht frühmorgens ein Entwurf mit seinem Leistungszeitraum. Ausgestellt und gesendet wird nichts von allein. Um eine Serie zu ändern, beenden Sie sie und richten eine neue ein.",
          en: "Early on each date, a draft is made with its period of supply. Nothing is issued or sent by itself. To change a schedule, stop it and set up another.",
        })}
      </p>
      {isBookkeeper && <SetUpButtons />}
      {list.count === 0 && (
        <p className="card mt-6">
          {t({ de: "Noch ist keine eingerichtet.", en: "None has been set up yet." })}
        </p>
      )}
      <RecurrenceLines recurrences={list.recurrences} isBookkeeper={isBookkeeper} />
      <PageLinks first={page && path} next={list.nextPage ? `${path}?page=${list.nextPage}` : undefined} />
    </RoomPage>
  );
}
