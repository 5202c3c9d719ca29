import { type FoundingStanding, foundingWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { FoundingPart } from "./part";

const title = { de: "Gründungskosten", en: "Founding costs" };
const hint = {
  de: "Geben Sie den Rechnungen von Notar und Gericht die Kategorie „Gründungskosten“. Die Gesellschaft trägt die frühesten bis zur Grenze, samt Umsatzsteuer. Den Rest schulden ihr die Gründer; wer ihn privat bezahlt hat, bekommt ihn nicht erstattet.",
  en: "Give the notary's and the court's bills the category “Founding costs”. The company bears the earliest up to the cap, VAT included. The founders owe it the rest; whoever paid that privately is not paid back.",
};

export async function Costs({
  home,
  standing,
}: {
  home: string;
  standing: FoundingStanding;
}): Promise<ReactNode> {
  const t = await translator();
  const { deed, costs, borne, excess } = standing;
  const rows = costs.map(({ id, path, party, voucher, bookedOn, gross, excess }) => ({
    key: id,
    href: path ? home + path : undefined,
    cells: [
      party || voucher,
      <span key="about" className="hint">
        {formatDay(bookedOn)}
        {excess !== 0 && ` · ${t(foundingWords.excess)}: ${formatMoney(excess)}`}
      </span>,
      formatMoney(gross),
    ],
  }));
  return (
    <FoundingPart
      title={title}
      figures={[
        [{ de: "Grenze laut Satzung", en: "Cap in the articles" }, deed.costCap],
        [{ de: "Trägt die Gesellschaft", en: "Borne by the company" }, borne],
        [foundingWords.excess, excess],
      ]}
      hint={hint}
    >
      {rows.length > 0 && (
        <RecordTable
          caption={t(title)}
          columns={[
            { label: t({ de: "Empfänger", en: "Payee" }) },
            { label: t({ de: "Gebucht", en: "Booked" }) },
            { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
          ]}
          rows={rows}
        />
      )}
    </FoundingPart>
  );
}
