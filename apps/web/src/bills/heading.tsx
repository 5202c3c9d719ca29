import Link from "next/link";
import type { ReactNode } from "react";
import { recordTitleId } from "@/invoice/looks";
import { translator } from "@/server/locale";

const lists = {
  bills: { de: "Alle Eingangsrechnungen", en: "All bills" },
  vendors: { de: "Alle Lieferanten", en: "All vendors" },
};

interface Props {
  companyId: string;
  list: keyof typeof lists;
  children: string;
}

export async function RecordHeading({ companyId, list, children }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <Link href={`/companies/${companyId}/${list}`} prefetch={false} className="link hint">
        <span aria-hidden="true">← </span>
        {t(lists[list])}
      </Link>
      <h2 id={recordTitleId} tabIndex={-1} className="title mt-3">
        {children}
      </h2>
    </>
  );
}
