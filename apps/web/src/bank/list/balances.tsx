import { type AccountBalance, balanceBasis } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import Link from "next/link";
import type { ReactNode } from "react";
import { addressOf } from "@/invoice-list/address";
import { translator } from "@/server/locale";

export async function Balances({
  path,
  accounts,
}: {
  path: string;
  accounts: AccountBalance[];
}): Promise<ReactNode> {
  const t = await translator();
  if (accounts.length === 0) return null;
  return (
    <dl className="card mt-2 grid @2xl:grid-cols-3 @md:grid-cols-2 gap-4">
      {accounts.map((account) => (
        <div key={account.id} className="relative">
          <dt className="hint">
            <Link
              href={addressOf(path, { account: account.id })}
              prefetch={false}
              className="link after:absolute after:inset-0"
            >
              {account.name}
            </Link>
          </dt>
          <dd className="heading whitespace-nowrap">{formatMoney(account.balance, account.currency)}</dd>
          <dd className="hint">{t(balanceBasis(account))}</dd>
        </div>
      ))}
    </dl>
  );
}
