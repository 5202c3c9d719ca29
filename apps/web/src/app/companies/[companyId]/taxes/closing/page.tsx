import { periodKey, viewClosing } from "@prokura/books";
import { dayOf } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite } from "@/clients/access";
import { MonthRow, Points } from "@/closing/month-row";
import { recordTitleId } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { TaxTabs } from "@/taxes/tabs";
import { TabLinks } from "@/ui/tab-links";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Abschluss", en: "Closing" };
export const generateMetadata = titled(title);

export default async function ClosingPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t] = await Promise.all([params, searchParams, translator()]);
  const named = String(query.period ?? "");
  const { years, year, months, earlierObstacles, reviews, isBookkeeper } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      ...(await viewClosing(context, dayOf(new Date()), Number.parseInt(named, 10))),
      isBookkeeper: mayWrite(context),
    })),
  );
  const home = `/companies/${companyId}`;
  const next = months.find(({ state }) => state === "ready");

  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <TaxTabs companyId={companyId} current="closing" />
      <h2 id={recordTitleId} tabIndex={-1} className="title mt-6 scroll-mt-16">
        {t(title)}
      </h2>
      <p className="mt-2 max-w-2xl">
        {t({
          de: "Die Zahlen eines abgeschlossenen Monats ändern sich nicht mehr. Mit ihm schließen alle Monate davor. Was danach an Belegen kommt, zählt im ersten offenen Monat.",
          en: "The figures of a closed month no longer change. All months before it close with it. Bills and receipts that come afterwards count in the first open month.",
        })}
      </p>
      {reviews.map(({ id, title: asked, canOpen }) => {
        const words = t({
          de: `Wartet auf eine Freigabe: ${asked.de}`,
          en: `Waiting for a review: ${asked.en}`,
        });
        return (
          <p key={id} role="status" className="mt-4 rounded-base bg-tint p-4 font-medium">
            {canOpen ? (
              <Link href={`${home}/reviews/${id}`} prefetch={false} className="link">
                {words}
              </Link>
            ) : (
              words
            )}
          </p>
        );
      })}
      <div className="mt-6">
        {years.length > 1 && (
          <TabLinks
            label={t({ de: "Jahre", en: "Years" })}
            tabs={years.toReversed().map((one) => ({
              label: String(one),
              href: `${home}/taxes/closing?period=${one}`,
              isCurrent: one === year,
            }))}
          />
        )}
        <ul aria-label={t({ de: `Monate ${year}`, en: `Months of ${year}` })}>
          {months.map((month) => (
            <MonthRow
              key={month.period.from}
              month={month}
              isNamed={periodKey(month.period) === named}
              isNext={month === next}
              mayClose={isBookkeeper}
              mayReopen={isBookkeeper && reviews.length === 0}
            />
          ))}
        </ul>
      </div>
      {earlierObstacles.length > 0 && (
        <section className="mt-6 px-2">
          <h3 className="font-medium">
            {t({
              de: `Vor ${year} ist noch nicht alles gebucht`,
              en: `Not everything before ${year} is booked`,
            })}
          </h3>
          <Points points={earlierObstacles} blocks />
        </section>
      )}
    </RoomPage>
  );
}
