import {
  filedElsewhereBeside,
  filedElsewhereWords,
  type ListedReturn,
  listReturns,
  loadVatCalendar,
  nextReturn,
  noReturnsWords,
  openingTitle,
  returnPath,
  returnTitle,
  type VatReturn,
  workOutReturn,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Period, periodKey, periodName } from "@prokura/books/period";
import { type Context, dayOf, formatDay } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { RecordTable } from "@/ui/record-table";
import { asMember } from "@/workspace/rooms";
import { Section } from "../section";
import { TaxTabs } from "../tabs";
import { Standing, Summary } from "./summary";

async function load(context: Context) {
  const today = dayOf(new Date());
  const returns = await listReturns(context, today);
  const next = nextReturn(returns);
  return {
    returns,
    next: next && (await workOutReturn(context, next.period, today)),
    calendar: await loadVatCalendar(context),
  };
}

export async function ReturnList({ person }: { person: Person }): Promise<ReactNode> {
  const t = await translator();
  const { returns, next, calendar } = await orNotFound(asMember(person, load));
  const home = `/companies/${person.companyId}`;
  const elsewhere = filedElsewhereBeside(returns, calendar);
  const settings = (
    <Link href={`${home}/taxes/settings`} prefetch={false} className="link">
      {t({ de: "Steuereinstellungen", en: "Tax settings" })}
    </Link>
  );
  return (
    <>
      <TaxTabs companyId={person.companyId} current="returns" />
      <h2 className="title mt-6">{t({ de: "Umsatzsteuer", en: "VAT returns" })}</h2>
      {next ? (
        <Next home={home} next={next} />
      ) : (
        <p className="card mt-6">
          {t(noReturnsWords(calendar))} {settings}
        </p>
      )}
      {returns.length + elsewhere.length > 0 && (
        <Section title={{ de: "Alle Zeiträume", en: "All periods" }}>
          <ReturnTable home={home} returns={returns} elsewhere={elsewhere} />
          {returns.some(({ standing }) => standing === "overdue") && (
            <p className="hint mt-3 px-2">
              {t(filedElsewhere)}{" "}
              <Link href={`${home}/ledger/opening`} prefetch={false} className="link">
                {t(openingTitle)}
              </Link>
            </p>
          )}
        </Section>
      )}
    </>
  );
}

const filedElsewhere = {
  de: "Schon außerhalb von Prokura abgegeben? Dann tragen Sie ein, ab wann Sie hier abgeben:",
  en: "Already filed outside Prokura? Then enter from when you file here:",
};

async function Next({ home, next }: { home: string; next: VatReturn }): Promise<ReactNode> {
  const t = await translator();
  const isPartial = next.status === "data_collection";
  const tasks = next.missing.filter(({ section }) => section !== "period");
  return (
    <section aria-labelledby="next-return" className="card mt-6">
      <p className="hint">{t({ de: "Als Nächstes", en: "Next" })}</p>
      <h3 id="next-return" className="heading mb-4">
        {t(returnTitle(next.period))}
      </h3>
      <Summary of={next} isPartial={isPartial} />
      {isPartial && tasks.length > 0 && (
        <>
          <p className="hint mt-4">{t({ de: "Noch zu tun", en: "Still to do" })}</p>
          <ul className="mt-1 space-y-1.5">
            {tasks.map(({ title, path }) => (
              <li key={title.en}>
                <Link href={home + path} prefetch={false} className="link">
                  {t(title)}
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
      <Link href={home + returnPath(next.period)} prefetch={false} className="button-primary mt-5">
        {t({ de: "Voranmeldung öffnen", en: "Open the return" })}
      </Link>
    </section>
  );
}

interface Listed {
  home: string;
  returns: ListedReturn[];
  elsewhere: Period[];
}

async function ReturnTable({ home, returns, elsewhere }: Listed): Promise<ReactNode> {
  const t = await translator();
  const amount = ({ figures: { payable }, changes }: ListedReturn): ReactNode => {
    const before = changes.find(({ kz }) => kz === "83")?.submitted;
    return (
      <>
        {formatMoney(payable)}
        {payable < 0 && <span className="hint block">{t({ de: "Erstattung", en: "Refund" })}</span>}
        {before !== undefined && (
          <span className="hint block">
            {t({ de: "zuvor", en: "was" })} {formatMoney(before)}
          </span>
        )}
      </>
    );
  };
  const changed = ({ changes }: ListedReturn): string =>
    changes
      .filter(({ kz }) => kz !== "83")
      .map(
        ({ kz, difference }) => `Kz\u00a0${kz}\u00a0${difference > 0 ? "+" : ""}${formatMoney(difference)}`,
      )
      .join(" · ");
  return (
    <RecordTable
      caption={t({ de: "Umsatzsteuer-Voranmeldungen", en: "VAT returns" })}
      columns={[
        { label: t({ de: "Zeitraum", en: "Period" }) },
        { label: t({ de: "Frist", en: "Deadline" }) },
        { label: t({ de: "Stand", en: "Status" }) },
        { label: t({ de: "Zahllast", en: "Payable" }), isFigure: true },
      ]}
      rows={[
        ...returns.toReversed().map((one) => ({
          key: periodKey(one.period),
          href: home + returnPath(one.period),
          cells: [
            t(periodName(one.period)),
            formatDay(one.dueOn),
            <>
              <Standing of={one} />
              <span className="hint block">{changed(one)}</span>
            </>,
            amount(one),
          ],
        })),
        ...elsewhere.toReversed().map((period) => ({
          key: periodKey(period),
          cells: [t(periodName(period)), null, t(filedElsewhereWords), null],
        })),
      ]}
    />
  );
}
