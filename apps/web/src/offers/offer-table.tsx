import { type OfferList, offerCount, offerLabels, tooManyOffers } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { tones } from "@/invoice/looks";
import { records } from "@/invoice/record-page";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { offerMark } from "./standing";

export async function OfferTable({
  path,
  list: { offers, totals },
}: {
  path: string;
  list: OfferList;
}): Promise<ReactNode> {
  const t = await translator();
  const { offer, client, status, gross } = offerLabels;
  const rows = offers.map((one) => {
    const { words, tone } = offerMark(one);
    const until = formatDay(one.validUntil);
    return {
      key: one.id,
      href: `${path}/${one.id}`,
      cells: [
        <span key="number" className="whitespace-nowrap">
          {one.number}
        </span>,
        <>
          {one.client}
          <span className="hint line-clamp-1">{one.terms.subject ?? one.terms.lines[0]?.description}</span>
        </>,
        <>
          <span className={tone && tones[tone]}>{t(words)}</span>
          {one.status === "open" && (
            <span className="hint block">{t({ de: `gültig bis ${until}`, en: `valid until ${until}` })}</span>
          )}
        </>,
        formatMoney(one.gross, one.currency),
      ],
    };
  });
  return (
    <>
      <p className="hint my-3">
        {totals
          ?.map((total) => `${t(offerCount(total.count))}: ${formatMoney(total.gross, total.currency)}`)
          .join(" · ") ?? t(tooManyOffers)}
      </p>
      <RecordTable
        caption={t(records.offer.list)}
        columns={[
          { label: t(offer) },
          { label: t(client) },
          { label: t(status) },
          { label: t(gross), isFigure: true },
        ]}
        rows={rows}
      />
    </>
  );
}
