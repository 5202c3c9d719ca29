import { type ChartView, chartNames, otherChart } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

interface Props extends Pick<ChartView, "chart"> {
  companyId: string;
  /** Of a switch that waits. */
  reviewId?: string;
}

export async function ChartSteps({ companyId, chart, reviewId }: Props): Promise<ReactNode> {
  const t = await translator();
  const other = otherChart(chart);
  return (
    <>
      {reviewId ? (
        <Link
          href={`/companies/${companyId}/reviews/${reviewId}`}
          prefetch={false}
          className="link font-medium"
        >
          {t({ de: "Der Wechsel wartet auf eine Freigabe", en: "The switch waits for a review" })}
        </Link>
      ) : (
        <ActionButton
          label={t({ de: `Zum ${chartNames[other]} wechseln`, en: `Switch to ${chartNames[other]}` })}
          action="chart.switch"
          input={{ chart: other }}
          isGated
        />
      )}
      <ActionButton
        label={t({ de: "Eigenes Konto", en: "New account" })}
        className="button-primary"
        action="chart.create_account"
        input={{}}
        opens
        isGated
      />
    </>
  );
}
