import { type FoundingStanding, foundingWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { FoundingPart } from "./part";

const title = { de: "Stammkapital", en: "Share capital" };
const hints = {
  usual: {
    de: "Als eingezahlt zählt jeder Umsatz mit der Kategorie „Stammkapital“, für den Gesellschafter, der als Gegenpartei genannt ist.",
    en: "Each transaction with the category “Share capital” counts as paid in, for the shareholder who is named as its counterparty.",
  },
  overpaid: {
    de: "Es ist mehr eingezahlt als gezeichnet. Ohne Kapitalerhöhung ist der Rest kein Stammkapital: Teilen Sie den Umsatz auf, etwa in ein Gesellschafterdarlehen.",
    en: "More has been paid in than was subscribed. Without a capital increase the rest is no share capital: split the transaction, into a shareholder loan for example.",
  },
};

export async function Capital({
  home,
  standing,
}: {
  home: string;
  standing: FoundingStanding;
}): Promise<ReactNode> {
  const t = await translator();
  const { deed, paidIn, owed, shareholders, unassigned } = standing;
  const href = `${home}/bank?category=shareCapital`;
  const rows = shareholders.map(({ name, nominal, paid }) => {
    const [own, whole] = [paid, nominal].map((amount) => formatMoney(amount));
    const progress = t({ de: `${own} von ${whole}`, en: `${own} of ${whole}` });
    return { key: name, href, cells: [name, progress, formatMoney(Math.max(0, nominal - paid))] };
  });
  const others = [
    t({ de: "Keinem Gesellschafter zugeordnet", en: "Not assigned to a shareholder" }),
    formatMoney(unassigned),
    "",
  ];
  return (
    <FoundingPart
      title={title}
      figures={[
        [{ de: "Gezeichnet", en: "Subscribed" }, deed.capital],
        [foundingWords.paidIn, paidIn],
        [foundingWords.owed, owed],
      ]}
      hint={paidIn > deed.capital ? hints.overpaid : hints.usual}
    >
      {rows.length > 0 && (
        <RecordTable
          caption={t(title)}
          columns={[
            { label: t({ de: "Gesellschafter", en: "Shareholder" }) },
            { label: t(foundingWords.paidIn) },
            { label: t(foundingWords.owed), isFigure: true },
          ]}
          rows={unassigned === 0 ? rows : [...rows, { key: "", href, cells: others }]}
        />
      )}
    </FoundingPart>
  );
}
