import Link from "next/link";
import type { ReactNode } from "react";
import { ArticleList } from "@/help/article-list";
import { byTopic } from "@/help/topics";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { titled } from "@/server/page";
import { Page } from "@/ui/page";
import { SearchForm } from "@/ui/search-form";

const title = { de: "Hilfe", en: "Help" };
export const generateMetadata = titled(title);

export default async function Help({
  searchParams,
}: {
  searchParams: Promise<{ q?: string | string[] }>;
}): Promise<ReactNode> {
  const [{ q = "" }, t, locale] = await Promise.all([searchParams, translator(), currentLocale()]);
  const { library } = application().platform;
  const query = [q].flat().join(" ").trim();
  const found = library.search(query, locale);
  return (
    <Page title={t(title)}>
      <p className="mt-2 text-muted">
        {t({
          de: "Kurze Antworten zu Gründung und Steuern, jede mit Gesetz und Stand.",
          en: "Short answers on founding and tax, each with its statute and date.",
        })}
      </p>
      <SearchForm
        action="/help"
        label={{ de: "Frage oder Stichwort", en: "Question or keyword" }}
        query={query}
        maxLength={300}
        isPrimary
        className="mt-8"
      />
      {found.length > 0 ? (
        <>
          <ArticleList
            title={t({ de: "Passende Artikel", en: "Matching articles" })}
            articles={found}
            withAnswers
          />
          <Link href="/help" prefetch={false} className="button mt-8">
            {t({ de: "Alle Artikel zeigen", en: "Show all articles" })}
          </Link>
        </>
      ) : (
        <>
          {query && (
            <p role="status" className="card mt-6">
              {t({
                de: "Dazu haben wir keinen Artikel gefunden. Versuchen Sie ein einzelnes Stichwort wie „Stammkapital“, oder sehen Sie die Liste unten durch.",
                en: "We found no article on that. Try a single keyword such as “capital”, or look through the list below.",
              })}
            </p>
          )}
          {byTopic(library.articles, locale).map((topic) => (
            <ArticleList key={topic.title.en} title={t(topic.title)} articles={topic.articles} />
          ))}
        </>
      )}
    </Page>
  );
}
