import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";

export interface Beginning {
  url: string;
  summary: string;
}

/** For a company that has yet to choose: the other forms that it could begin with. */
export function Beginnings({ others }: { others: Beginning[] }): ReactNode {
  const t = useText();
  return (
    <nav aria-labelledby="beginnings" className="card mt-6">
      <h3 id="beginnings" className="font-semibold">
        {t({ de: "Oder beginnen Sie woanders", en: "Or begin somewhere else" })}
      </h3>
      <ul className="mt-2 space-y-2">
        {others.map(({ url, summary }) => (
          <li key={url}>
            <Link href={url} prefetch={false} className="link">
              {summary}
            </Link>
          </li>
        ))}
      </ul>
      <Link href="/help/legal-forms" prefetch={false} className="link hint mt-3 block w-fit">
        {t({ de: "Welche Rechtsform passt zu mir?", en: "Which legal form suits me?" })}
      </Link>
    </nav>
  );
}
