import { loadCompany } from "@prokura/accounts";
import {
  figuresOfClient,
  isTrading,
  ownRequestDraft,
  standingOfClient,
  viewRequestForm,
  viewRequests,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { periodName } from "@prokura/books/period";
import { dayOf, localize } from "@prokura/core";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Fact, factsOf } from "@/advisor/facts";
import { RequestForm } from "@/advisor/request-controls";
import { RequestCard } from "@/advisor/requests";
import { Part } from "@/home/lines";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Stand des Mandanten", en: "Where the client stands" };
export const generateMetadata = titled(title);

export default async function ClientPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const today = dayOf(new Date());
  const home = `/companies/${companyId}`;
  const found = await orNotFound(
    asMember(await personAt(companyId), async (context) =>
      context.role === "advisor" && isTrading(context.company)
        ? {
            company: await loadCompany(context),
            standing: await standingOfClient(context, today),
            figures: await figuresOfClient(context, today),
            requests: await viewRequests(context),
            form: viewRequestForm(await ownRequestDraft(context)),
          }
        : undefined,
    ),
  );
  const { company, standing, figures, requests, form } = found ?? redirect(home);

  return (
    <RoomPage companyId={companyId} room="advisor" title={title} isWide>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h2 className="title">{company.name ?? t(title)}</h2>
        <Link href={`${home}/taxes/datev`} prefetch={false} className="button">
          {t({ de: "DATEV-Export", en: "DATEV export" })}
        </Link>
      </div>
      <dl className="mt-6 grid @3xl:grid-cols-4 @sm:grid-cols-2 gap-x-8 gap-y-4">
        {factsOf(standing).map((fact) => (
          <div key={fact.label.en} className="border-line border-t pt-2">
            <dt className="hint">{t(fact.label)}</dt>
            <dd>
              <Fact {...fact} href={home + fact.path} />
            </dd>
          </div>
        ))}
      </dl>

      <Part
        id="figures"
        title={{
          de: `Zahlen ${periodName(figures.period).de}`,
          en: `Figures for ${periodName(figures.period).en}`,
        }}
      >
        <dl className="mt-3 max-w-md divide-y divide-line border-line border-y">
          {figures.lines.map(({ key, label, amount, path }) => (
            <div key={key} className="flex justify-between gap-4 py-2">
              <dt>{t(label)}</dt>
              <dd>
                <Link href={home + path} prefetch={false} className="link whitespace-nowrap">
                  {formatMoney(amount)}
                </Link>
              </dd>
            </div>
          ))}
        </dl>
        <p className="hint mt-2">{t(figures.basis)}</p>
        {figures.unbooked.map(({ kind, words, path }) => (
          <p key={kind} className="hint">
            {t({ de: "Noch in keiner Zahl", en: "In no figure yet" })} ·{" "}
            <Link href={home + path} prefetch={false} className="link">
              {t(words)}
            </Link>
          </p>
        ))}
      </Part>

      {requests.length > 0 && (
        <Part id="requests" title={{ de: "Angeforderte Unterlagen", en: "Requested documents" }}>
          {requests.map((request) => (
            <RequestCard key={request.id} companyId={companyId} request={request} isClient={false} />
          ))}
        </Part>
      )}
      <Part id="request" title={{ de: "Unterlagen anfordern", en: "Request documents" }}>
        <p className="mt-2 max-w-xl text-muted">
          {t({
            de: "Die fehlenden Belege stehen von selbst darin. Sie sehen die Anforderung, bevor sie hinausgeht.",
            en: "It lists the missing receipts by itself. You see the request before it goes out.",
          })}
        </p>
        <div className="max-w-xl">
          <RequestForm companyId={companyId} fields={localize(form, locale)} />
        </div>
      </Part>
    </RoomPage>
  );
}
