import {
  assetMethodWords,
  assetOrigins,
  assetTitle,
  disposalWords,
  assetLabels as labels,
  purchaseName,
  type ViewedAsset,
  viewAsset,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { monthOf, periodName } from "@prokura/books/period";
import { dayOf, formatDay } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { Cautions, Details } from "@/bills/record-parts";
import { mayWrite } from "@/clients/access";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { FigureTable } from "./figure-table";
import { AssetHeading } from "./heading";

const resting = {
  de: "Dieses Anlagegut ruht und wird nicht abgeschrieben: Sein Kauf wurde gelöscht, zählt inzwischen als etwas anderes oder liegt über der Grenze seiner Abschreibungsart.",
  en: "This asset rests and is not depreciated: its purchase was deleted, now counts as something else, or is over the limit of its method.",
};

export async function AssetPane({ person, id }: { person: Person; id: string }): Promise<ReactNode> {
  const t = await translator();
  const { asset, canWrite } = await orNotFound(
    asMember(person, async (context) => ({
      asset: await viewAsset(context, id),
      canWrite: mayWrite(context),
    })),
  );
  const { holdings, businessShare, isResting, sale, course } = asset;
  const home = `/companies/${person.companyId}`;
  const disposal = disposalWords(asset);
  const link = (path: string, words: string): ReactNode => (
    <Link key={path} href={home + path} prefetch={false} className="link block w-fit">
      {words}
    </Link>
  );
  return (
    <div className="max-w-2xl">
      <AssetHeading back={{ href: `${home}/ledger/assets`, label: t(labels.register) }}>
        {assetTitle(asset)}
      </AssetHeading>
      <Cautions warnings={isResting ? [resting] : []} />
      <div className="mt-6">
        <Details
          rows={[
            asset.origin === "purchase"
              ? [
                  labels.purchase,
                  holdings.length > 0 &&
                    holdings.map(({ purchase }) => link(purchase.path, purchaseName(purchase))),
                ]
              : [labels.origin, t(assetOrigins[asset.origin].label)],
            [labels.acquiredOn, !isResting && formatDay(asset.acquiredOn)],
            [labels.businessShare, businessShare < 100 && `${businessShare.toLocaleString("de")}\u00a0%`],
            [labels.cost, !isResting && formatMoney(asset.cost)],
            [labels.method, t(assetMethodWords(asset))],
            [labels.disposal, disposal && t(disposal)],
            [
              { de: "Restwert beim Abgang", en: "Book value when it went" },
              course.retired > 0 && formatMoney(course.retired),
            ],
            [{ de: "Erlös", en: "Proceeds" }, sale && link(sale.path, sale.number)],
            [{ de: "Buchwert heute", en: "Book value today" }, !isResting && formatMoney(asset.bookValue)],
          ]}
        />
      </div>
      {canWrite && !isResting && !disposal && (
        <Link href={`${home}/ledger/assets/${id}/dispose`} prefetch={false} className="button mt-6">
          {t({ de: "Ausbuchen …", en: "Dispose of it …" })}
        </Link>
      )}
      {!isResting && asset.schedule.length > 0 && <Schedule asset={asset} />}
    </div>
  );
}

async function Schedule({ asset: { schedule, course } }: { asset: ViewedAsset }): Promise<ReactNode> {
  const t = await translator();
  const today = dayOf(new Date());
  const columns = [{ label: t(labels.depreciation) }, { label: t(labels.bookValue) }];
  const planned = t({ de: "Geplant", en: "Planned" });
  let bookValue = course.opensAt;
  const months = course.instalments.map(({ day, amount }) => {
    bookValue -= amount;
    return {
      label: t(periodName(monthOf(day))),
      detail: day > today ? planned : undefined,
      amounts: [amount, bookValue],
    };
  });
  return (
    <>
      <FigureTable
        title={t({ de: "Abschreibungsplan", en: "Schedule" })}
        columns={columns}
        rows={schedule.map(({ period, amount, bookValue }) => ({
          label: t(periodName(period)),
          amounts: [amount, bookValue],
        }))}
      />
      {months.length > 1 && (
        <details className="mt-4">
          <summary className="link hint w-fit py-3">{t({ de: "Nach Monaten", en: "By month" })}</summary>
          <FigureTable title={t({ de: "Monat", en: "Month" })} columns={columns} rows={months} />
        </details>
      )}
    </>
  );
}
