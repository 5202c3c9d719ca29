import { euSalesOf, euSalesPath, euSalesTitle, euSalesWords, mostEuSalesRows } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { periodKey, periodName } from "@prokura/books/period";
import { formatDay } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { RecordTable } from "@/ui/record-table";
import { asMember } from "@/workspace/rooms";
import { Section } from "../section";
import { TaxTabs } from "../tabs";
import { Consumers } from "./consumers";
import { EuSalesRows } from "./rows";

const words = {
  periods: { de: "Alle Meldezeiträume", en: "All periods" },
  download: { de: "CSV-Datei für ELSTER laden", en: "Download the CSV file for ELSTER" },
  how: {
    de: "Importieren Sie sie im Formular „Zusammenfassende Meldung“, oder tippen Sie die Zeilen dort ab.",
    en: "Import it into the form “Zusammenfassende Meldung”, or type the lines in there.",
  },
  untracked: {
    de: "Ob Sie eine Meldung abgegeben haben, weiß Prokura nicht. Ändert sich ein gemeldeter Zeitraum, berichtigen Sie ihn binnen eines Monats (§ 18a Abs. 10 UStG).",
    en: "Prokura does not know whether you have handed one in. If a reported period changes, correct it within a month (§ 18a(10) UStG).",
  },
};

export async function EuSalesPane({ person, typed }: { person: Person; typed?: string }): Promise<ReactNode> {
  const t = await translator();
  const sales = await orNotFound(asMember(person, (context) => euSalesOf(context, typed)));
  const { period, dueOn, rows, periods, consumers } = sales;
  const home = `/companies/${person.companyId}`;
  return (
    <>
      <TaxTabs companyId={person.companyId} current="eu-sales" />
      <h2 className="title mt-6">{t({ de: "EU-Umsätze", en: "EU sales" })}</h2>
      <section aria-labelledby="eu-sales" className="card mt-6">
        <h3 id="eu-sales" className="heading">
          {t(euSalesTitle(period))}
        </h3>
        <p className="mt-2 max-w-prose">{t(euSalesWords(sales))}</p>
        {dueOn && rows.length <= mostEuSalesRows && (
          <div className="mt-5 flex flex-wrap items-center gap-x-4 gap-y-2">
            <a
              href={`/api${home}/taxes/eu-sales?period=${periodKey(period)}`}
              download
              className="button-primary"
            >
              {t(words.download)}
            </a>
            <p className="hint">{t(words.how)}</p>
          </div>
        )}
      </section>
      {rows.length > 0 && <EuSalesRows home={home} sales={sales} />}
      {consumers && <Consumers home={home} sales={consumers} />}
      {periods.length > 0 && (
        <Section title={words.periods}>
          <RecordTable
            caption={t(words.periods)}
            columns={[
              { label: t({ de: "Zeitraum", en: "Period" }) },
              { label: t({ de: "Frist", en: "Deadline" }) },
              { label: t({ de: "Summe", en: "Sum" }), isFigure: true },
            ]}
            rows={periods.toReversed().map((one) => ({
              key: one.period.from,
              href: home + euSalesPath(one.period),
              cells: [t(periodName(one.period)), formatDay(one.dueOn), formatMoney(one.goods + one.services)],
            }))}
          />
          <p className="hint mt-3 px-2">{t(words.untracked)}</p>
        </Section>
      )}
    </>
  );
}
