import { languageNames, type NotaryPage } from "@prokura/formation";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { figure, notaryCount } from "./words";

const cell = "py-2 pr-4 text-left align-top";
const wide = `${cell} max-md:hidden`;

const empty = {
  de: "Das Verzeichnis ist leer. Solange es das ist, nennen Gründer ihr Notariat selbst.",
  en: "The directory is empty. For as long as it is, founders name their own notary.",
};

export async function Directory({
  listing,
  query,
}: {
  listing: NotaryPage;
  query: string;
}): Promise<ReactNode> {
  const t = await translator();
  const { found, total, page, pages } = listing;
  const turn = (to: number, label: string): ReactNode => (
    <Link href={{ query: { ...(query && { q: query }), page: to } }} prefetch={false} className="button">
      {label}
    </Link>
  );
  const all = query && (
    <Link href="/admin/notaries" prefetch={false} className="link ml-3">
      {t({ de: "Alle zeigen", en: "Show all" })}
    </Link>
  );
  if (total === 0) {
    return (
      <p className="card mt-8">
        {t(query ? { de: "Zu dieser Suche passt niemand.", en: "Nobody matches this search." } : empty)}
        {all}
      </p>
    );
  }
  return (
    <>
      <p className="hint mt-8">
        {t(notaryCount(total))}
        {all}
      </p>
      <table className="mt-2 w-full table-fixed text-sm">
        <thead>
          <tr className="border-line border-b text-muted *:font-medium">
            <th className={cell}>Name</th>
            <th className={cell}>{t({ de: "Anschrift", en: "Address" })}</th>
            <th className={`${wide} w-44`}>{t({ de: "Telefon", en: "Phone" })}</th>
            <th className={wide}>{t({ de: "Sprachen", en: "Languages" })}</th>
            <th className={`${wide} w-20`}>Video</th>
          </tr>
        </thead>
        <tbody>
          {found.map(({ id, name, email, street, postcode, city, phone, languages, offersVideo }) => (
            <tr key={id} className="border-line border-b">
              <th scope="row" className={`${cell} font-normal`}>
                <Link href={`/admin/notaries/${id}`} prefetch={false} className="link font-medium">
                  {name}
                </Link>
                <span className="block text-muted">{email}</span>
              </th>
              <td className={cell}>
                {postcode} {city}
                <span className="block text-muted">{street}</span>
              </td>
              <td className={wide}>{phone}</td>
              <td className={wide}>{t(languageNames(languages))}</td>
              <td className={wide}>{t(offersVideo ? { de: "Ja", en: "Yes" } : { de: "Nein", en: "No" })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pages > 1 && (
        <nav aria-label={t({ de: "Seiten", en: "Pages" })} className="mt-6 flex items-center gap-4">
          {page > 1 && turn(page - 1, t({ de: "Zurück", en: "Previous" }))}
          <span className="hint">
            {t({
              de: `Seite ${figure(page)} von ${figure(pages)}`,
              en: `Page ${figure(page)} of ${figure(pages)}`,
            })}
          </span>
          {page < pages && turn(page + 1, t({ de: "Weiter", en: "Next" }))}
        </nav>
      )}
    </>
  );
}
