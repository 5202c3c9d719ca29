import type { Article, Locale, Text } from "@prokura/core";

export const isAboutProkura = ({ statute }: Article): boolean => statute === "Prokura";

const taxAndInvoices = /^(AO|EStG|GewStG|UStG|BGB § 286)\b/;

const titles = {
  founding: { de: "Gründen", en: "Founding" },
  tax: { de: "Steuern und Rechnungen", en: "Tax and invoices" },
  product: { de: "Mit Prokura arbeiten", en: "Working with Prokura" },
};

function topicOf(article: Article): Text {
  if (isAboutProkura(article)) return titles.product;
  return taxAndInvoices.test(article.statute) ? titles.tax : titles.founding;
}

/** An article's topic follows from the first act that it cites. */
export function byTopic(
  articles: readonly Article[],
  locale: Locale,
): { title: Text; articles: Article[] }[] {
  const sorted = [...articles].sort((one, other) =>
    one.title[locale].localeCompare(other.title[locale], locale),
  );
  return Object.values(titles).map((title) => ({
    title,
    articles: sorted.filter((article) => topicOf(article) === title),
  }));
}
