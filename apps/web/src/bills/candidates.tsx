import type { Candidate } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

/** Transactions that may be the bill's payment, but not surely enough to be matched unasked. */
export async function Candidates({
  home,
  candidates,
}: {
  home: string;
  candidates: Candidate[];
}): Promise<ReactNode> {
  const t = await translator();
  if (candidates.length === 0) return null;
  return (
    <div className="mt-8">
      <Part title={t({ de: "Ist das die Zahlung?", en: "Is this its payment?" })}>
        <ul className="divide-y divide-line border-line border-y">
          {candidates.map(({ id, number, title, path, reasons, action, input }) => (
            <li key={id} className="py-2.5">
              <Link href={home + path} prefetch={false} className="link">
                {title}
              </Link>
              <p className="hint mb-2">{reasons.map(t).join("; ")}</p>
              <ActionButton
                label={t({ de: `${number} zuordnen …`, en: `Match ${number} …` })}
                action={action}
                input={input}
                asks={[]}
                isGated
              />
            </li>
          ))}
        </ul>
      </Part>
    </div>
  );
}
