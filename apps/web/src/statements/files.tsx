import type { ImportView } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  companyId: string;
  view: ImportView;
  mayMap: boolean;
}

export async function ImportFiles({ companyId, view: { id, files }, mayMap }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <div className="mt-8">
      <h3 className="font-semibold">{t({ de: "Originale", en: "Originals" })}</h3>
      <ul>
        {files.map(({ id: fileId, name, summary }) => (
          <li key={fileId} className="flex flex-wrap items-baseline gap-x-4 py-1.5">
            <a href={`/api/companies/${companyId}/imports/${id}/files/${fileId}`} className="link">
              {name}
            </a>
            <span className="hint">{summary?.format.replace(/^\w+$/, (short) => short.toUpperCase())}</span>
            {mayMap && summary?.layout && (
              <Link href={`?map=${fileId}`} prefetch={false} className="link hint">
                {t({ de: "Spalten anders zuordnen", en: "Map the columns differently" })}
              </Link>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
