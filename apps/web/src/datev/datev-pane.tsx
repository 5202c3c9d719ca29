import { type DatevOffer, datevPath, datevWords, offerDatev } from "@prokura/books";
import { type Context, dayOf, isRefusal, type Problem, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { mayWrite } from "@/invoice/record-page";
import { CautionLinks } from "@/reports/caution-links";
import { PeriodPicker } from "@/reports/period-picker";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { TaxTabs } from "@/taxes/tabs";
import { asMember } from "@/workspace/rooms";
import { NumbersForm, type Query } from "./numbers-form";

interface Props {
  person: Person;
  title: Text;
  query: Query;
}

interface Loaded {
  offer: DatevOffer;
  problems: Problem[];
  isBookkeeper: boolean;
}

/** What is refused is named at its field, and the rest is shown without it. */
async function load(context: Context, query: Query, problems: Problem[] = []): Promise<Loaded> {
  try {
    return { offer: await offerDatev(context, query), problems, isBookkeeper: mayWrite(context) };
  } catch (error) {
    const isNew = ({ field }: Problem): boolean => problems.every((known) => known.field !== field);
    const fresh = isRefusal(error) ? error.problems.filter((one) => one.field && isNew(one)) : [];
    if (fresh.length === 0) throw error;
    const today = dayOf(new Date());
    const instead = fresh.map(({ field }) => [field, field === "period" ? `${today}..${today}` : undefined]);
    return load(context, { ...query, ...Object.fromEntries(instead) }, [...problems, ...fresh]);
  }
}

export async function DatevPane({ person, title, query }: Props): Promise<ReactNode> {
  const t = await translator();
  const { offer, problems, isBookkeeper } = await orNotFound(
    asMember(person, (context) => load(context, query)),
  );
  const home = `/companies/${person.companyId}`;
  const path = `${home}/taxes/datev`;
  const { period, ...keeps } = query;
  const aboutPeriod = problems.find(({ field }) => field === "period");
  const isReady = !offer.obstacle && problems.length === 0;

  return (
    <>
      <TaxTabs companyId={person.companyId} current="datev" />
      <h2 className="title mt-6">{t(title)}</h2>
      <p className="mt-2 max-w-2xl">
        {t({
          de: "Alle Buchungen, Rechnungen und Belege eines Zeitraums in einer ZIP-Datei, in dem Format, mit dem Steuerberater arbeiten.",
          en: "All entries, invoices and receipts of a period in one ZIP file, in the format that tax advisors work with.",
        })}
      </p>
      <PeriodPicker
        path={path}
        period={offer.period}
        keeps={keeps}
        problem={aboutPeriod && { typed: period ?? "", message: aboutPeriod.message }}
      />
      <div hidden={Boolean(aboutPeriod)} className="card mt-6 max-w-2xl">
        <dl className="grid grid-cols-3 gap-4">
          {(["entries", "invoices", "receipts"] as const).map((kind) => (
            <div key={kind} className="flex flex-col justify-between">
              <dt className="hint">{t(datevWords[kind])}</dt>
              <dd className="heading">{offer[kind].toLocaleString("de")}</dd>
            </div>
          ))}
        </dl>
        {offer.obstacle && <p className="mt-4">{t(offer.obstacle)}</p>}
        {isReady && (
          <>
            <a href={home + datevPath(offer, "/download")} className="button-primary mt-4">
              {t(datevWords.download)}
            </a>
            <p className="hint mt-4">{offer.remarks.map((remark) => t(remark)).join(" ")}</p>
          </>
        )}
      </div>
      {!aboutPeriod && offer.gaps.length > 0 && (
        <section aria-labelledby="datev-gaps" className="mt-8">
          <h3 id="datev-gaps" className="heading">
            {t({ de: "Das fehlt im Export", en: "Missing from the export" })}
          </h3>
          <CautionLinks home={home} cautions={offer.gaps} />
        </section>
      )}
      <NumbersForm {...{ home, offer, query, problems, isBookkeeper }} />
    </>
  );
}
