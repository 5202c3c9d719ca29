import { journalLabels, type ShownEntry, withSide } from "@prokura/books";
import { formatAmount, formatDay } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  home: string;
  entries: ShownEntry[];
  /** Of the sheets that its accounts open. By default that of the entry's own year. */
  period?: string;
  /** On a record's own page, its entries link nowhere. */
  isOwn?: boolean;
}

const figure = "w-20 py-0.5 pl-2 text-right align-top @md:w-28";
const shown = (cents: number): string => (cents > 0 ? formatAmount(cents, { alwaysCents: true }) : "");

/** Each entry is a group of rows: what it is, and then its debits and credits. */
export async function EntryList({ home, entries, period, isOwn }: Props): Promise<ReactNode> {
  const t = await translator();
  const { title, account, debit, credit, balance } = journalLabels;
  return (
    <div className="@container">
      <table className="w-full text-left">
        <caption className="sr-only">{t(title)}</caption>
        <thead>
          <tr className="hint border-line border-b">
            <th scope="col" className="py-2 font-normal">
              {t(account)}
            </th>
            {[debit, credit].map((side) => (
              <th key={side.en} scope="col" className="py-2 text-right font-normal">
                {t(side)}&nbsp;€
              </th>
            ))}
          </tr>
        </thead>
        {entries.map((entry) => (
          <tbody key={entry.entry} className="border-line border-b [&>tr:last-child>td]:pb-3">
            <tr>
              <th scope="rowgroup" colSpan={3} className="pt-3 pb-1 font-normal">
                <span className="flex flex-wrap items-baseline gap-x-3">
                  <span>{formatDay(entry.day)}</span>
                  {entry.path && !isOwn ? (
                    <Link href={home + entry.path} prefetch={false} className="link font-medium">
                      {t(entry.name)}
                    </Link>
                  ) : (
                    <span className="font-medium">{t(entry.name)}</span>
                  )}
                  {entry.balance !== undefined && (
                    <span className="hint ml-auto">
                      {t(balance)} {t(withSide(entry.balance))}
                    </span>
                  )}
                </span>
                {!isOwn && <span className="hint wrap-anywhere line-clamp-2">{entry.text}</span>}
              </th>
            </tr>
            {entry.lines.length === 0 && (
              <tr>
                <td colSpan={3} className="hint">
                  {t({ de: "Ändert keinen Saldo.", en: "Changes no balance." })}
                </td>
              </tr>
            )}
            {entry.lines.map(({ number, account, amount }) => (
              <tr key={`${number} ${amount}`} className="text-sm">
                <td className="wrap-anywhere py-0.5">
                  <Link
                    href={`${home}/ledger?account=${number}&period=${period ?? entry.day.slice(0, 4)}`}
                    prefetch={false}
                    className="inline-block min-h-6 hover:underline"
                  >
                    {t(account)}
                  </Link>
                </td>
                <td className={figure}>{shown(amount)}</td>
                <td className={figure}>{shown(0 - amount)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
