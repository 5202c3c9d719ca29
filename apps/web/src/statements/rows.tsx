import {
  type ImportRowFilter,
  type ImportView,
  importLabels,
  isPreview,
  type readImportRows,
} from "@prokura/books";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { signedMoney } from "@/bank/words";
import { addressOf } from "@/invoice-list/address";
import { translator } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { RecordTable } from "@/ui/record-table";
import { TabLinks } from "@/ui/tab-links";

interface Props extends Awaited<ReturnType<typeof readImportRows>> {
  /** The bank's address. */
  bank: string;
  view: ImportView;
  filter: ImportRowFilter;
}

const reasons = {
  known: {
    de: "Übersprungen, weil das Konto diese Umsätze schon hat: aus einer anderen Datei oder von Hand erfasst.",
    en: "Skipped because the account has these transactions already: from another file, or entered by hand.",
  },
  merged: {
    de: "Eine Ausgabenliste und ein Konto nennen dieselbe Zahlung. Sie zählt einmal: mit Tag und Konto der Bank und der Kategorie der Liste. Jede Zeile führt zu ihrem Umsatz.",
    en: "An expense list and an account name the same payment. It counts once: with the bank's day and account, and the list's category. Each row leads to its transaction.",
  },
  details: {
    de: "Übersprungen, weil eine camt.054-Datei nur aufschlüsselt, was der Kontoauszug dieser Tage schon enthält.",
    en: "Skipped because a camt.054 file only breaks down what the statement of these days has already.",
  },
  pending: {
    de: "Übersprungen, weil die Bank sie noch nicht gebucht hat. Sie kommen mit einem späteren Auszug.",
    en: "Skipped because the bank has not booked them yet. They come with a later statement.",
  },
  closed: {
    de: "Nicht importiert, weil ihr Monat abgeschlossen ist. Sie fehlen in den Büchern, bis er wieder geöffnet und die Datei noch einmal importiert ist.",
    en: "Not imported because their month is closed. The books lack them until it is reopened and the file is imported again.",
  },
  alike: {
    de: "Sie gelten als eigene Zahlungen, obwohl das Konto schon je einen Umsatz mit gleichem Tag und Betrag hat.",
    en: "They count as payments of their own, although the account already has one with the same day and amount.",
  },
};

/** The rows as the files have them, by what becomes of them. */
export async function ImportRows({ bank, view, filter, rows, next }: Props): Promise<ReactNode> {
  const t = await translator();
  const { verdict } = filter;
  const path = `${bank}/imports/${view.id}`;
  const alike = view.accounts.reduce((count, { tally }) => count + tally.alike, 0);
  const kinds = [
    {
      cause: isPreview(view)
        ? { de: "Kommen hinzu", en: "To be added" }
        : { de: "Neu in dieser Datei", en: "New in this file" },
      count: view.added,
      verdict: undefined,
    },
    ...(alike > 0
      ? [{ cause: { de: "Davon ähnlich", en: "Of these alike" }, count: alike, verdict: "alike" }]
      : []),
    ...view.skipped.filter((one) => one.verdict),
  ];
  const tabs = kinds.map((one) => ({
    label: t(one.cause),
    count: one.count,
    href: addressOf(path, { verdict: one.verdict }),
    isCurrent: one.verdict === verdict,
  }));
  const unlisted = view.skipped
    .filter((one) => !one.verdict)
    .map(({ cause, count }) => `${t(cause)} (${count.toLocaleString("de")})`);
  return (
    <section aria-label={t(importLabels.transactions)} className="mt-8">
      <TabLinks label={t({ de: "Zeilen der Datei", en: "Rows of the file" })} tabs={tabs} />
      {verdict && verdict !== "new" && <p className="hint my-3">{t(reasons[verdict])}</p>}
      {rows.length === 0 ? (
        <p className="mt-4 text-muted">{t({ de: "Keine.", en: "None." })}</p>
      ) : (
        <RecordTable
          caption={tabs.find(({ isCurrent }) => isCurrent)?.label ?? t(importLabels.transactions)}
          columns={[
            { label: t({ de: "Gegenpartei", en: "Other party" }) },
            { label: t({ de: "Tag", en: "Day" }) },
            { label: t({ de: "Verwendungszweck", en: "Memo" }) },
            { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
          ]}
          rows={rows.map((row) => ({
            key: row.id,
            href: row.isTransaction ? `${bank}/transactions/${row.id}` : undefined,
            cells: [
              row.party || row.bookingText || t({ de: "Ohne Namen", en: "No name" }),
              <span key="day" className="whitespace-nowrap">
                {formatDay(row.bookedOn)}
              </span>,
              (row.memo || row.bookedAs) && (
                <span key="memo">
                  {row.bookedAs && <span className="block text-sm">{t(row.bookedAs)}</span>}
                  <span className="hint line-clamp-2">{row.memo}</span>
                </span>
              ),
              signedMoney(row.amount, row.currency),
            ],
          }))}
        />
      )}
      <PageLinks
        first={filter.after && addressOf(path, { verdict })}
        next={next && addressOf(path, { verdict, after: next })}
      />
      {unlisted.length > 0 && (
        <p className="hint mt-4">
          {t({ de: "Außerdem übersprungen:", en: "Also skipped:" })} {unlisted.join(", ")}
        </p>
      )}
    </section>
  );
}
