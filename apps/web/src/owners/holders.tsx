import { localize, reading } from "@prokura/core";
import { viewHolders } from "@prokura/formation";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { CountriesProvider } from "@/form/countries";
import { Notices } from "@/members/notice";
import { application } from "@/server/application";
import { countryOptions } from "@/server/countries";
import { currentLocale, translator } from "@/server/locale";
import { HolderLists } from "./holder-lists";

/**
 * Who holds the entities among the shareholders. Nothing where all of them are people.
 *
 * A server component: mount `<Holders person={person} />` in the step for the Transparenzregister, below its h3,
 * or hand it to a client component as a prop. It loads its own data, and calls `router.refresh()` after a change.
 */
export async function Holders({ person }: { person: Person }): Promise<ReactNode> {
  const [t, locale] = [await translator(), await currentLocale()];
  const view = await reading(
    application().platform,
    { actor: person, roles: ["owner", "member"] },
    viewHolders,
  );
  if (view.entities.length === 0) return null;
  return (
    <section aria-labelledby="holders" className="mt-6 pb-4">
      <h4 id="holders" className="font-semibold">
        {t({
          de: "Wem gehören die beteiligten Gesellschaften?",
          en: "Who owns the entities that hold shares?",
        })}
      </h4>
      <p className="hint">
        {t({
          de: "Das Register fragt nach den Menschen dahinter. Geburtsdatum, Wohnort und Staatsangehörigkeiten brauchen Sie nur von denen, die zu melden sind.",
          en: "The register asks for the people behind them. You need the date of birth, residence and nationalities only of those who have to be reported.",
        })}
      </p>
      <CountriesProvider value={countryOptions(locale)}>
        <Notices companyId={person.companyId}>
          <HolderLists view={localize(view, locale)} />
        </Notices>
      </CountriesProvider>
    </section>
  );
}
