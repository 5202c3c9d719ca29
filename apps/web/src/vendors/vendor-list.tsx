import { billLabels, noVendors, readVendors } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { billQuery } from "@/bills/bill-list";
import { mayWrite } from "@/clients/access";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { RecordTable } from "@/ui/record-table";
import { SearchForm } from "@/ui/search-form";
import { asMember } from "@/workspace/rooms";

const [pageSize, longestSearch] = [25, 200];

export const vendorQuery = z.object({
  q: billQuery.shape.q,
  page: z.coerce.number().int().min(1).max(100_000).catch(1),
});

const firstUse = {
  de: "Hier gibt es noch keine Lieferanten. Mit ihrer ersten Rechnung werden sie von selbst angelegt.",
  en: "There are no vendors here yet. Each is added with their first bill.",
};

export async function VendorList({
  person,
  query: { q, page },
}: {
  person: Person;
  query: z.infer<typeof vendorQuery>;
}): Promise<ReactNode> {
  const t = await translator();
  const { vendors, hasMore, writes } = await orNotFound(
    asMember(person, async (context) => ({
      ...(await readVendors(context, { search: q, page }, pageSize)),
      writes: mayWrite(context),
    })),
  );
  const home = `/companies/${person.companyId}`;
  const path = `${home}/vendors`;
  const address = (page: number): string => `${path}?${new URLSearchParams({ q, page: String(page) })}`;
  const title = t({ de: "Lieferanten", en: "Vendors" });
  const rows = vendors.map(({ id, name, city, iban, isIbanChecked, open }) => ({
    key: id,
    href: `${path}/${id}`,
    cells: [
      name,
      city,
      iban && (
        <span key="iban" className={`text-sm ${isIbanChecked ? "text-muted" : "text-warn"}`}>
          …{iban.slice(-4)} ·{" "}
          {t(isIbanChecked ? { de: "geprüft", en: "checked" } : { de: "nicht geprüft", en: "not checked" })}
        </span>
      ),
      open ? formatMoney(open) : null,
    ],
  }));

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <h2 className="title mr-auto">{title}</h2>
        <Link href={`${home}/bills`} prefetch={false} className="link">
          {t({ de: "Eingangsrechnungen", en: "Bills" })}
        </Link>
        {writes && (
          <Link href={`${path}/new`} prefetch={false} className="button-primary">
            {t({ de: "Neuer Lieferant", en: "New vendor" })}
          </Link>
        )}
      </div>
      {rows.length === 0 && !q && page === 1 ? (
        <p className="card mt-6">{t(firstUse)}</p>
      ) : (
        <>
          <SearchForm
            action={path}
            label={{ de: "Name, Ort, E-Mail, Nummer oder IBAN", en: "Name, town, email, number or IBAN" }}
            query={q}
            maxLength={longestSearch}
            className="mt-6 mb-4 max-w-xl"
          />
          {rows.length === 0 ? (
            <p role="status" className="px-2 py-4 text-muted">
              {t(noVendors)}
            </p>
          ) : (
            <RecordTable
              caption={title}
              columns={[
                { label: "Name" },
                { label: t({ de: "Ort", en: "Town" }) },
                { label: "IBAN" },
                { label: t(billLabels.open), isFigure: true },
              ]}
              rows={rows}
            />
          )}
          <PageLinks
            first={page > 1 ? address(1) : undefined}
            next={hasMore ? address(page + 1) : undefined}
          />
        </>
      )}
    </>
  );
}
