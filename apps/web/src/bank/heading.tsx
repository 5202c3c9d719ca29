import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { recordTitleId } from "@/invoice/looks";
import { translator } from "@/server/locale";

interface Props {
  back: { href: string; label: Text };
  title: string;
  /** Beside the title. */
  children?: ReactNode;
}

export const toBank = (companyId: string): Props["back"] => ({
  href: `/companies/${companyId}/bank`,
  label: { de: "Alle Umsätze", en: "All transactions" },
});

export async function Heading({ back, title, children }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <Link href={back.href} prefetch={false} className="link hint">
        <span aria-hidden="true">← </span>
        {t(back.label)}
      </Link>
      <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 id={recordTitleId} tabIndex={-1} className="title mr-auto scroll-mt-16">
          {title}
        </h2>
        {children}
      </div>
    </>
  );
}
