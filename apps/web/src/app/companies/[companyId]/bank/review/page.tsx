import { type Day, orRefused } from "@prokura/core";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { reviewPath } from "@/bank/months";
import { Notices, readStanding } from "@/bank/notices";
import { loadMonth, type MonthUnderReview, monthToBegin } from "@/bank/review/load";
import { ReviewList } from "@/bank/review/review-list";
import { monthName, readMonth } from "@/bank/words";
import { quietAction } from "@/invoice/looks";
import { type Params, pickQuery } from "@/invoice-list/address";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Params>;
}

const title = { de: "Umsätze prüfen", en: "Review transactions" };
export const generateMetadata = titled(title);

export default async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, given, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const { after, ...query } = pickQuery(given, ["month", "after"]);
  const [person, month, bank] = [await personAt(companyId), readMonth(query.month), toBank(companyId)];
  if (!month) {
    // The address names the month, or the page would turn to another as its last row is checked.
    const first = await orNotFound(asMember(person, monthToBegin));
    redirect(first ? reviewPath(companyId, first) : bank.href);
  }
  const { standing, found } = await orNotFound(
    asMember(person, async (context) => ({
      standing: await readStanding(context),
      found: await orRefused(() => loadMonth(context, month, after, locale)),
    })),
  );
  const path = reviewPath(companyId, month);
  if (!standing.isBookkeeper) redirect(`${bank.href}?status=unchecked`);
  if ("outcome" in found) redirect(after ? path : bank.href);

  function onwardOf({ resumeAt, months }: MonthUnderReview): { href: string; label: string } {
    if (resumeAt)
      return {
        href: `${path}&after=${resumeAt}`,
        label: t({ de: "Weiter mit den nächsten", en: "On to the next ones" }),
      };
    const open = months.find((one) => one.unchecked > 0 && one.month !== month);
    if (!open) return { href: bank.href, label: t({ de: "Fertig", en: "Done" }) };
    const name = monthName(open.month, locale);
    return {
      href: reviewPath(companyId, open.month),
      label: t({ de: `Weiter mit ${name}`, en: `On to ${name}` }),
    };
  }
  const neighbour = (other: Day | undefined): ReactNode =>
    other && (
      <Link href={reviewPath(companyId, other)} prefetch={false} className={quietAction}>
        {monthName(other, locale)}
      </Link>
    );
  const { rows, drawnAt, elsewhere, months, next } = found;

  return (
    <RoomPage companyId={companyId} room="bank" title={title} isWide>
      <Heading back={bank} title={monthName(month, locale)}>
        {neighbour(months.findLast((one) => one.month < month)?.month)}
        {neighbour(months.find((one) => one.month > month)?.month)}
      </Heading>
      <Notices {...standing} />
      {rows.length === 0 ? (
        <p className="card mt-6">
          {t({ de: "Hier gibt es keine Umsätze.", en: "There are no transactions here." })}
        </p>
      ) : (
        <ReviewList
          key={`${month} ${after}`}
          {...{ rows, drawnAt, elsewhere }}
          onward={onwardOf(found)}
          legalForm={standing.legalForm}
          own={standing.own}
          smallBusiness={standing.smallBusiness}
        />
      )}
      <PageLinks first={after && path} next={next && `${path}&after=${next}`} />
    </RoomPage>
  );
}
