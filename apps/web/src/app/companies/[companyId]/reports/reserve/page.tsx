import {
  assumptionFields,
  limitTitle,
  reserveParts,
  reserveTitle,
  reserveTotals,
  workOutReserve,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { dayOf, localize, orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Part } from "@/home/lines";
import { type Params, pickQuery } from "@/invoice-list/address";
import { ReportTabs } from "@/reports/tabs";
import { AssumptionForm } from "@/reserve/assumption-form";
import { Figures } from "@/reserve/figures";
import { LimitBar } from "@/reserve/limit-bar";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { Points } from "@/settings/deletion-words";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Params>;
}

export const generateMetadata = titled(reserveTitle);

export default async function ReservePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const { reserve, fields, given, problems } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const [fields, today] = [assumptionFields(context), dayOf(new Date())];
      const given = pickQuery(
        query,
        fields.map(({ path }) => path),
      );
      const tried = await orRefused(() => workOutReserve(context, given, today));
      return "problems" in tried
        ? { fields, given, problems: tried.problems, reserve: await workOutReserve(context, {}, today) }
        : { fields, given, problems: undefined, reserve: tried };
    }),
  );

  return (
    <RoomPage companyId={companyId} room="taxes" title={reserveTitle} isWide>
      <ReportTabs companyId={companyId} current="reserve" />
      <h2 className="title mt-6">{t(reserveTitle)}</h2>
      <dl aria-live="polite" className="card mt-6 grid @xl:grid-cols-3 gap-4">
        {reserveTotals(reserve).map(({ label, amount, isTotal }) => (
          <div key={label.en}>
            <dt className="hint">{t(label)}</dt>
            <dd className={`whitespace-nowrap ${isTotal ? "title" : "heading"}`}>{formatMoney(amount)}</dd>
          </div>
        ))}
      </dl>
      {reserve.unbooked.map(({ kind, words, path }) => (
        <p key={kind} className="mt-2 text-sm text-warn">
          {t({ de: "Nicht enthalten", en: "Not included" })}:{" "}
          <Link href={`/companies/${companyId}${path}`} prefetch={false} className="link">
            {t(words)}
          </Link>
        </p>
      ))}
      {reserve.smallBusiness && (
        <Part id="limit" title={limitTitle}>
          <LimitBar companyId={companyId} standing={reserve.smallBusiness} />
        </Part>
      )}
      <div className="grid @3xl:grid-cols-2 gap-x-10">
        <div>
          {reserveParts(reserve).map(({ title, lines }, index) => (
            <Part key={title.en} id={`part-${index}`} title={title}>
              <Figures {...{ companyId, lines }} />
            </Part>
          ))}
        </div>
        <Part id="assumptions" title={{ de: "Annahmen", en: "Assumptions" }}>
          <AssumptionForm
            key={JSON.stringify(given)}
            {...localize({ fields, problems }, locale)}
            given={given as Record<string, string>}
          />
          <div className="hint">
            <Points points={reserve.assumptions} />
          </div>
        </Part>
      </div>
    </RoomPage>
  );
}
