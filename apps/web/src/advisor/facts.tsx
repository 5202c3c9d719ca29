import { type ClientStanding, standingWords } from "@prokura/books";
import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface ClientFact {
  label: Text;
  words: Text;
  details: (Text | undefined)[];
  /** The client's page with the items behind it. */
  path: string;
  /** Nothing is to be done about it. */
  isCalm: boolean;
  isOverdue?: boolean;
}

const { standingLabels, receiptsWords, receiptsDetail, monthsWords, dueWords } = standingWords;

/** In the order of the table's columns. */
export function factsOf(standing: ClientStanding): ClientFact[] {
  const { missingReceipts, request, openMonths, vat, deadlines } = standing;
  const [due] = deadlines;
  return [
    {
      label: standingLabels.documents,
      words: receiptsWords(standing),
      details: [receiptsDetail(standing), request],
      path: "/receipts/missing",
      isCalm: missingReceipts === 0,
    },
    {
      label: standingLabels.months,
      words: monthsWords(openMonths),
      details: [],
      path: "/taxes/closing",
      isCalm: openMonths.length === 0,
    },
    { label: standingLabels.vat, words: vat.words, details: [], path: vat.path, isCalm: !vat.isOpen },
    {
      label: standingLabels.deadline,
      words: dueWords(due),
      details: [due?.words],
      path: "/taxes/deadlines",
      isCalm: !due,
      isOverdue: due?.isOverdue,
    },
  ];
}

export async function Fact({
  words,
  details,
  href,
  isCalm,
  isOverdue,
}: ClientFact & { href: string }): Promise<ReactNode> {
  const t = await translator();
  const tone = isOverdue ? "font-medium text-bad" : isCalm ? "text-muted" : "";
  return (
    <>
      <Link href={href} prefetch={false} className={`relative underline-offset-4 hover:underline ${tone}`}>
        {t(words)}
      </Link>
      {details.map(
        (detail) =>
          detail && (
            <span key={detail.en} className="hint block">
              {t(detail)}
            </span>
          ),
      )}
    </>
  );
}
