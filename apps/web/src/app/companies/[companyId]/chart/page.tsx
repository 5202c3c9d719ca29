import { bookkeepers, chartLabels, chartNames, onlyAnExtract, viewChart } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import { isEntitled, orRefused, waitingReviews } from "@prokura/core";
import type { ReactNode } from "react";
import { z } from "zod";
import { AccountList } from "@/chart/account-list";
import { ChartSteps } from "@/chart/chart-steps";
import { recordTitleId } from "@/invoice/looks";
import { PeriodPicker } from "@/reports/period-picker";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { SearchForm } from "@/ui/search-form";
import { TabLinks } from "@/ui/tab-links";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const longestQuery = 100;
const text = z
  .string()
  .trim()
  .transform((typed) => typed.slice(0, longestQuery))
  .catch("");
const address = z.object({ q: text, period: text, view: text });

export const generateMetadata = titled(chartLabels.title);

export default async function ChartPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { q, period: typed, view: tab } = address.parse(await searchParams);
  const { view, fault, isBookkeeper, reviews } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const asked = await orRefused(() => viewChart(context, typed));
      return {
        view: "problems" in asked ? await viewChart(context) : asked,
        fault: "problems" in asked ? asked.problems[0] : undefined,
        isBookkeeper: isEntitled({ roles: bookkeepers }, context),
        reviews: await waitingReviews(context),
      };
    }),
  );
  const [path, period, name] = [
    `/companies/${companyId}/chart`,
    periodKey(view.period),
    chartNames[view.chart],
  ];
  const isInUse = tab === "used";
  const reviewId = reviews.find(({ action }) => action === "chart.switch")?.id;

  return (
    <RoomPage companyId={companyId} room="chart" title={chartLabels.title} isWide>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 id={recordTitleId} tabIndex={-1} className="title mr-auto scroll-mt-16">
          {t(chartLabels.title)} {name}
        </h2>
        {isBookkeeper && <ChartSteps {...{ companyId, reviewId }} chart={view.chart} />}
      </div>
      <p className="mt-2 max-w-2xl">
        {t({
          de: "Unter diesen Nummern sieht Ihre Steuerberatung Ihre Buchungen.",
          en: "These are the numbers under which your tax advisor sees your entries.",
        })}{" "}
        {t(onlyAnExtract)}
      </p>
      <SearchForm
        action={path}
        label={{ de: "Nummer oder Stichwort", en: "Number or keyword" }}
        query={q}
        keeps={{ period }}
        maxLength={longestQuery}
        className="mt-6 max-w-md"
      />
      <PeriodPicker
        path={path}
        period={view.period}
        keeps={{ q, view: tab }}
        problem={fault && { typed, message: fault.message }}
      />
      <p className="hint mt-2 mb-4 max-w-2xl">{view.notes.map(t).join(" ")}</p>
      <TabLinks
        label={t({ de: "Konten", en: "Accounts" })}
        tabs={[
          {
            label: t({ de: "Alle", en: "All" }),
            href: `${path}?period=${period}`,
            isCurrent: !q && !isInUse,
          },
          {
            label: t({ de: "Genutzt", en: "In use" }),
            href: `${path}?period=${period}&view=used`,
            isCurrent: !q && isInUse,
          },
        ]}
      />
      <AccountList {...{ companyId, view, isInUse }} query={q} />
    </RoomPage>
  );
}
