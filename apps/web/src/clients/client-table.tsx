import type { ClientPage } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Cents } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";

interface Props {
  path: string;
  clients: ClientPage["clients"];
  owed: Map<string, { open: Cents }>;
}

const columns = [
  { label: { de: "Name", en: "Name" } },
  { label: { de: "Ort", en: "Town" } },
  { label: { de: "Kontakt", en: "Contact" } },
  { label: { de: "Nr.", en: "No." } },
  { label: { de: "Offen", en: "Open" }, isFigure: true },
];

export async function ClientTable({ path, clients, owed }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <RecordTable
      caption={t({ de: "Kunden", en: "Clients" })}
      columns={columns.map(({ label, isFigure }) => ({ label: t(label), isFigure }))}
      rows={clients.map(({ id, name, number, contactName, email, city }) => {
        const open = owed.get(id)?.open;
        const contact = [contactName, email].filter(Boolean).join(" · ");
        return {
          key: id,
          href: `${path}/${id}`,
          cells: [
            name,
            city,
            contact && (
              <span key="contact" className="hint">
                {contact}
              </span>
            ),
            <span key="number" className="hint whitespace-nowrap">
              {number}
            </span>,
            open ? formatMoney(open) : null,
          ],
        };
      })}
    />
  );
}
