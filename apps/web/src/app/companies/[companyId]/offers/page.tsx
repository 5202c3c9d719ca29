import { offerStatusOptions, readOffers } from "@prokura/books";
import { formatDay, orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite, records } from "@/invoice/record-page";
import { OfferTable } from "@/offers/offer-table";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { TabLinks } from "@/ui/tab-links";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const title = records.offer.list;
const pageSize = 25;
export const generateMetadata = titled(title);

const words = {
  all: { de: "Alle", en: "All" },
  none: {
    de: "Noch gibt es kein Angebot. Sagt der Kunde zu, wird aus einem Angebot mit einem Klick ein Rechnungsentwurf.",
    en: "There are no offers yet. Once the client agrees, one click turns an offer into a draft invoice.",
  },
  noHit: { de: "Dazu gibt es kein Angebot.", en: "There is no such offer." },
};

export default async function Offers({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t] = await Promise.all([params, searchParams, translator()]);
  const { canWrite, found } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      canWrite: mayWrite(context),
      found: await orRefused(() => readOffers(context, query, pageSize)),
    })),
  );
  const path = `/companies/${companyId}/offers`;
  const list = "offers" in found ? found : undefined;
  const { status, ...narrowed } = list?.filter ?? {};
  const address = (more: object): string => `${path}?${new URLSearchParams({ ...narrowed, ...more })}`;
  const [from, to] = [narrowed.from, narrowed.to].map((day) => day && formatDay(day));
  const narrowing = [
    ...("problems" in found ? found.problems.map(({ message }) => t(message)) : []),
    list?.client?.name,
    from && t({ de: `ab ${from}`, en: `from ${from}` }),
    to && t({ de: `bis ${to}`, en: `until ${to}` }),
  ].filter(Boolean);
  const tabs = Object.entries(offerStatusOptions).map(([value, { label }]) => ({
    label: t(label),
    href: address({ status: value }),
    isCurrent: value === status,
  }));

  return (
    <RoomPage companyId={companyId} room={records.offer.room} title={title} isWide>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-5 gap-y-2">
        <h2 className="title">{t(title)}</h2>
        {canWrite && (
          <Link
            href={`${path}/new${list?.client ? `?client=${list.client.id}` : ""}`}
            prefetch={false}
            className="button-primary"
          >
            {t({ de: "Neues Angebot", en: "New offer" })}
          </Link>
        )}
      </div>
      {narrowing.length > 0 && (
        <p className="mb-2">
          {narrowing.join(" · ")} ·{" "}
          <Link href={path} prefetch={false} className="link">
            {t({ de: "Alle Angebote zeigen", en: "Show all offers" })}
          </Link>
        </p>
      )}
      <TabLinks
        label="Status"
        tabs={[{ label: t(words.all), href: address({}), isCurrent: !status }, ...tabs]}
      />
      {list?.offers.length === 0 && (
        <p className="mt-6 text-muted">{t(Object.keys(list.filter).length > 0 ? words.noHit : words.none)}</p>
      )}
      {list && list.offers.length > 0 && <OfferTable path={path} list={list} />}
      <PageLinks
        first={list && query.after ? address(list.filter) : undefined}
        next={list?.next && address({ ...list.filter, after: list.next })}
      />
    </RoomPage>
  );
}
