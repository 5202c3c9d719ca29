import { practicePath, searchByName } from "@prokura/books";
import { type ReactNode, Suspense } from "react";
import { ClientTable } from "@/advisor/client-table";
import { loadMandates } from "@/advisor/mandates";
import { type Params, pickQuery } from "@/invoice-list/address";
import { translator } from "@/server/locale";
import { requireLogin } from "@/server/login";
import { titled } from "@/server/page";
import { Page } from "@/ui/page";
import { SearchForm } from "@/ui/search-form";
import { SubmitButton } from "@/ui/submit-button";

const title = { de: "Ihre Mandanten", en: "Your clients" };
const longestSearch = 200;
export const generateMetadata = titled(title);

export default async function Practice({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactNode> {
  const [{ user }, given, t] = await Promise.all([requireLogin(), searchParams, translator()]);
  const { q = "", page } = pickQuery(given, ["q", "page"]);
  const all = await loadMandates(user.id);
  if (all.length === 0) {
    return (
      <Page title={t(title)}>
        <p className="mt-4 text-muted">
          {t({
            de: `Gerade hat Sie kein Unternehmen als Berater eingeladen. Ein Mandant tut das unter Steuern, Steuerberater, mit Ihrer Adresse ${user.email}.`,
            en: `No company has you as its advisor just now. A client invites you under Taxes, Tax advisor, with your address ${user.email}.`,
          })}
        </p>
      </Page>
    );
  }

  const search = q.slice(0, longestSearch);
  return (
    <main id="main" className="mx-auto max-w-7xl px-4 pt-10 pb-24 sm:px-6">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h1 className="title">{t(title)}</h1>
        <form method="post" action={`${practicePath}/chat`}>
          <SubmitButton className="button">
            {t({ de: "Chat über alle Mandanten", en: "Chat about all clients" })}
          </SubmitButton>
        </form>
      </div>
      <SearchForm
        action={practicePath}
        label={{ de: "Mandanten suchen", en: "Search clients" }}
        query={search}
        maxLength={longestSearch}
        className="mt-6 max-w-md"
      />
      <Suspense
        key={`${search} ${page}`}
        fallback={
          <p role="status" className="hint mt-6">
            {t({
              de: "Der Stand der Mandanten wird geladen …",
              en: "Working out where each client stands …",
            })}
          </p>
        }
      >
        <ClientTable
          userId={user.id}
          mandates={searchByName(all, search)}
          search={search}
          page={Number(page)}
        />
      </Suspense>
    </main>
  );
}
