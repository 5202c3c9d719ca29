import { accountKindWords, balanceBasis, formatAccountId, readBalances, readOutlays } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import Link from "next/link";
import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { Outlays } from "@/bank/outlays";
import { mayWrite } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RecordTable } from "@/ui/record-table";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Konten", en: "Accounts" };
export const generateMetadata = titled(title);

export default async function AccountsPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { isBookkeeper, accounts, outlays } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      isBookkeeper: mayWrite(context),
      accounts: await readBalances(context),
      outlays: await readOutlays(context),
    })),
  );
  const bank = toBank(companyId);
  const rows = accounts.map((account) => ({
    key: account.id,
    href: `${bank.href}?account=${account.id}`,
    cells: [
      account.name,
      <>
        {t(accountKindWords[account.kind])}
        <span className="hint block">{formatAccountId(account.iban ?? account.number)}</span>
      </>,
      <span key="basis" className="hint">
        {t(balanceBasis(account))}
      </span>,
      formatMoney(account.balance, account.currency),
    ],
  }));

  return (
    <RoomPage companyId={companyId} room="bank" title={title} isWide>
      <Heading back={bank} title={t(title)}>
        {isBookkeeper && (
          <ActionButton
            action="bank.add_account"
            input={{}}
            label={t({ de: "Neues Konto", en: "New account" })}
            isGated
          />
        )}
      </Heading>
      <p className="mt-2 mb-6 max-w-2xl text-muted">
        {t({
          de: "Prokura ist mit keiner Bank verbunden. Kontostände folgen aus den importierten Auszügen und aus dem, was Sie von Hand erfassen.",
          en: "Prokura is not connected to any bank. Balances follow from the imported statements and from what you enter by hand.",
        })}{" "}
        <Link href={`${bank.href}/imports`} prefetch={false} className="link">
          {t({ de: "Zu den Kontoauszügen", en: "Open the statements" })}
        </Link>
      </p>
      {rows.length === 0 ? (
        <p className="card">
          {t({
            de: "Es gibt noch kein Konto. Mit dem ersten Kontoauszug wird es angelegt; eine Kasse fügen Sie selbst hinzu.",
            en: "There is no account yet. The first statement adds one; a cash box you add yourself.",
          })}
        </p>
      ) : (
        <RecordTable
          caption={t(title)}
          columns={[
            { label: "Name" },
            { label: t({ de: "Art", en: "Kind" }) },
            { label: t({ de: "Grundlage", en: "Basis" }) },
            { label: t({ de: "Kontostand", en: "Balance" }), isFigure: true },
          ]}
          rows={rows}
        />
      )}
      <Outlays companyId={companyId} outlays={outlays} />
    </RoomPage>
  );
}
