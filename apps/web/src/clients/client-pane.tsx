import {
  afterDeleting,
  archiveWords,
  clientForm,
  findClient,
  oneInUse,
  readInvoices,
  readOffers,
  warningsAbout,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Context, dayOf, formatDay, localize, orRefused } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { mayWrite } from "./access";
import { ClientForm } from "./client-form";
import { Details } from "./details";
import { LatestInvoices, LatestOffers } from "./documents";
import { ClientsHeading } from "./heading";
import { Removal } from "./removal";

interface Props {
  person: Person;
  clientId: string;
  /** `edit`, or `saved` just after that. */
  view: unknown;
}

const mostListed = 8;

async function load(context: Context, clientId: string, isSaved: boolean) {
  const client = await findClient(context, clientId, { orArchived: true });
  return {
    client,
    invoices: await readInvoices(context, { status: "all", client, today: dayOf(new Date()) }, mostListed),
    offers: await readOffers(context, { client: clientId }, mostListed),
    warnings: isSaved ? await warningsAbout(context, client) : [],
    isInUse: (await oneInUse(context, [clientId])) !== undefined,
    writes: mayWrite(context),
    revision: context.revision,
  };
}

export async function ClientPane({ person, clientId, view }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { companyId } = person;
  const home = `/companies/${companyId}`;
  const found = await orNotFound(
    asMember(person, (context) => orRefused(() => load(context, clientId, view === "saved"))),
  );
  // One who was deleted in the chat leaves the chat, and its Undo, in place.
  if ("outcome" in found) {
    return (
      <ClientsHeading companyId={companyId}>
        {t({ de: "Diesen Kunden gibt es hier nicht", en: "There is no such client here" })}
      </ClientsHeading>
    );
  }
  const { client, invoices, offers, warnings, isInUse, writes, revision } = found;
  const { name, number, archivedOn } = client;
  const path = `${home}/clients/${clientId}`;
  const heading = <ClientsHeading companyId={companyId}>{name}</ClientsHeading>;
  if (view === "edit" && writes) {
    const fields = localize(clientForm.view(client), locale);
    return (
      <>
        {heading}
        <ClientForm fields={fields} stored={{ id: clientId, revision }} back={path} />
      </>
    );
  }

  const { open, overdue } = invoices.totals;
  return (
    <>
      {heading}
      <p className="text-muted">
        {t({ de: `Kundennummer ${number}`, en: `Client number ${number}` })}
        {archivedOn &&
          t({
            de: ` · Archiviert am ${formatDay(archivedOn)}`,
            en: ` · Archived on ${formatDay(archivedOn)}`,
          })}
      </p>
      <div role="status" className="not-empty:mt-4 font-medium text-sm">
        {view === "saved" && <p className="text-good">{t({ de: "Gespeichert", en: "Saved" })}</p>}
        {warnings.map((warning) => (
          <p key={warning.en} className="text-warn">
            {t(warning)}
          </p>
        ))}
      </div>
      {writes && !archivedOn && (
        <div className="mt-6 flex flex-wrap gap-2">
          <Link href={`${home}/invoices/new?client=${clientId}`} prefetch={false} className="button-primary">
            {t({ de: "Neue Rechnung", en: "New invoice" })}
          </Link>
          <Link href={`${home}/offers/new?client=${clientId}`} prefetch={false} className="button">
            {t({ de: "Neues Angebot", en: "New offer" })}
          </Link>
        </div>
      )}
      <div className="mt-8 grid items-start gap-10 @4xl:grid-cols-[1fr_20rem]">
        <div className="min-w-0 space-y-10">
          <p className="card">
            <span className="hint block">{t({ de: "Offen", en: "Open" })}</span>
            <span className="title block">{formatMoney(open.open)}</span>
            {overdue.open > 0 && (
              <span className="font-medium text-bad text-sm">
                {t({
                  de: `Davon ${formatMoney(overdue.open)} überfällig`,
                  en: `${formatMoney(overdue.open)} of it overdue`,
                })}
              </span>
            )}
          </p>
          <LatestInvoices home={home} clientNumber={number} list={invoices} />
          <LatestOffers home={home} clientNumber={number} list={offers} />
        </div>
        <div className="max-w-xl">
          <Details
            client={client}
            edit={writes ? `${path}?view=edit` : undefined}
            history={`${home}/history?recordId=${clientId}`}
          />
          {writes && (
            <Removal
              client={{ id: clientId, name, isArchived: archivedOn !== null }}
              archiving={t(archivedOn ? archiveWords.back : archiveWords.archive)}
              deleting={isInUse ? undefined : t(afterDeleting)}
              list={`${home}/clients`}
            />
          )}
        </div>
      </div>
    </>
  );
}
