import type { Candidate } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

interface Props {
  title: string;
  href?: string;
  detail?: string;
  /** On its right: an amount or a button. */
  children?: ReactNode;
}

export function Line({ title, href, detail, children }: Props): ReactNode {
  return (
    <li className="flex min-h-11 flex-wrap items-center gap-x-4 border-line border-b py-2 first:border-t">
      <div className="min-w-40 flex-1">
        {href ? (
          <Link href={href} prefetch={false} className="link">
            {title}
          </Link>
        ) : (
          title
        )}
        {detail && <p className="hint">{detail}</p>}
      </div>
      {children}
    </li>
  );
}

export async function Candidates({
  companyId,
  candidates,
}: {
  companyId: string;
  candidates: Candidate[];
}): Promise<ReactNode> {
  const t = await translator();
  if (candidates.length === 0) return null;
  return (
    <>
      <h4 className="mt-4 mb-1 font-semibold">{t({ de: "Passt vielleicht", en: "May fit" })}</h4>
      <ul>
        {candidates.map(({ id, number, title, path, reasons, action, input }) => (
          <Line
            key={id}
            title={title}
            href={`/companies/${companyId}${path}`}
            detail={reasons.map(t).join(" · ")}
          >
            <ActionButton
              label={t({ de: `${number} zuordnen`, en: `Match ${number}` })}
              {...{ action, input }}
              isGated={action !== "receipt.link_transaction"}
            />
          </Line>
        ))}
      </ul>
    </>
  );
}
