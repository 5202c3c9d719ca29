import {
  additionPath,
  assetLabels as labels,
  type Register,
  readRegister,
  registerBasis,
  registerFile,
  totalsOfLines,
  unclaimedWords,
  unexplainedCautions,
} from "@prokura/books";
import { formatMoney, isIncorporated } from "@prokura/books/paper";
import { periodName } from "@prokura/books/period";
import { type Context, isRefusal, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite } from "@/clients/access";
import { LedgerTabs } from "@/ledger/tabs";
import { CautionLinks } from "@/reports/caution-links";
import { ReportHeading } from "@/reports/heading";
import { PeriodPicker } from "@/reports/period-picker";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { FigureTable } from "./figure-table";

const figures = ["cost", "depreciation", "accumulated", "bookValue"] as const;

/** Where the period cannot be read, the usual one stands below the error. */
async function load(
  context: Context,
  typed?: string,
): Promise<{ register: Register; problem?: { typed: string; message: Text } }> {
  try {
    return { register: await readRegister(context, typed) };
  } catch (error) {
    const [problem] = isRefusal(error) ? error.problems : [];
    if (problem?.field !== "period" || !typed) throw error;
    return { register: await readRegister(context), problem: { typed, message: problem.message } };
  }
}

export async function AssetRegister({
  person,
  typed,
}: {
  person: Person;
  typed: unknown;
}): Promise<ReactNode> {
  const t = await translator();
  const { register, problem, canWrite, company } = await orNotFound(
    asMember(person, async (context) => ({
      ...(await load(context, typeof typed === "string" ? typed.slice(0, 80) : undefined)),
      canWrite: mayWrite(context),
      company: context.company,
    })),
  );
  const { period, groups, totals } = register;
  const home = `/companies/${person.companyId}`;
  const planned = formatMoney(totals.planned);
  return (
    <>
      <LedgerTabs companyId={person.companyId} current="assets" isIncorporated={isIncorporated(company)} />
      <ReportHeading title={t(labels.register)} subtitle={t(periodName(period))}>
        <a href={home + registerFile(period, "pdf")} target="_blank" rel="noreferrer" className="button">
          PDF
        </a>
        <a href={home + registerFile(period, "csv")} className="button">
          CSV
        </a>
        {canWrite && (
          <Link href={`${home}/ledger/assets/new`} prefetch={false} className="button-primary">
            {t({ de: "Neues Anlagegut", en: "New asset" })}
          </Link>
        )}
      </ReportHeading>
      <PeriodPicker path={`${home}/ledger/assets`} period={period} problem={problem} />
      <Waiting {...{ home, register, canWrite }} />
      {groups.length === 0 && (
        <p role="status" className="card mt-6">
          {t(labels.none)}{" "}
          {t({
            de: "Hierher gehört, was länger als ein Jahr dient und über 250 € netto kostet.",
            en: "It is for things that serve for more than a year and cost over 250 € net.",
          })}
        </p>
      )}
      {groups.map(({ title, lines }) => (
        <FigureTable
          key={title.en}
          title={t(title)}
          columns={figures.map((name) => ({
            label: t(labels[name]),
            isMinor: name === "cost" || name === "accumulated",
          }))}
          rows={lines.map((line) => ({
            label: line.title,
            href: home + line.path,
            detail: t(line.detail),
            amounts: figures.map((name) => line[name]),
          }))}
          total={lines.length > 1 ? figures.map((name) => totalsOfLines(lines)[name]) : undefined}
        />
      ))}
      {groups.length > 0 && (
        <p className="hint mt-8 max-w-prose">
          {t(registerBasis)}{" "}
          {totals.planned !== totals.depreciation &&
            t({
              de: `Bis zum Ende des Zeitraums werden es ${planned} Abschreibung.`,
              en: `By the end of the period, depreciation will come to ${planned}.`,
            })}
        </p>
      )}
    </>
  );
}

async function Waiting(props: { home: string; register: Register; canWrite: boolean }): Promise<ReactNode> {
  const { home, register, canWrite } = props;
  const t = await translator();
  const lines = [
    ...register.waiting.map((one) => ({
      words: unclaimedWords(one),
      path: canWrite ? additionPath(one) : one.purchase.path,
    })),
    ...unexplainedCautions(register),
  ];
  if (lines.length === 0) return null;
  return (
    <section aria-labelledby="waiting" className="mt-6 rounded-base bg-tint p-4">
      <h3 id="waiting" className="font-semibold">
        {t(labels.waiting)}
      </h3>
      <p className="hint">
        {t({
          de: "Abgeschrieben wird nur, was im Verzeichnis steht.",
          en: "Only what is in the register is depreciated.",
        })}
      </p>
      <CautionLinks home={home} cautions={lines} />
    </section>
  );
}
