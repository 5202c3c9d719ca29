import { type ChartView, classOf, classTitles, searchChart } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { AccountTable } from "./account-table";

interface Props {
  companyId: string;
  view: ChartView;
  query: string;
  /** Leaves out the standard accounts that have no balance. */
  isInUse: boolean;
}

/** What a search finds, the best first, or else the accounts by class. */
export async function AccountList({ query, isInUse, ...shared }: Props): Promise<ReactNode> {
  const t = await translator();
  const { chart, accounts, balances } = shared.view;
  if (query) {
    const found = searchChart(query, shared.view);
    const title = t({
      de: `Konten zu „${query}“: ${found.length}`,
      en: `Accounts for “${query}”: ${found.length}`,
    });
    const none = {
      de: `Kein Konto passt zu „${query}“. Versuchen Sie ein anderes Wort, oder legen Sie ein eigenes Konto an.`,
      en: `No account fits “${query}”. Try another word, or add an account of your own.`,
    };
    return (
      <section className="mt-6">
        <p role="status" className={found.length > 0 ? "font-medium" : "card"}>
          {found.length > 0 ? title : t(none)}
        </p>
        {found.length > 0 && <AccountTable {...shared} caption={title} accounts={found} />}
      </section>
    );
  }

  const shown = isInUse ? accounts.filter((one) => one.ownId || balances.has(one)) : accounts;
  if (shown.length === 0)
    return (
      <p className="card mt-6">
        {t({ de: "Noch hat kein Konto einen Saldo.", en: "No account has a balance yet." })}
      </p>
    );
  return Object.entries(classTitles[chart]).map(([digit, { de, en }]) => {
    const within = shown.filter(({ numbers }) => classOf(numbers[chart]) === Number(digit));
    const title = t({ de: `Klasse ${digit}: ${de}`, en: `Class ${digit}: ${en}` });
    return (
      within.length > 0 && (
        <section key={digit} className="mt-8">
          <h3 className="mb-2 font-semibold">{title}</h3>
          <AccountTable {...shared} caption={title} accounts={within} />
        </section>
      )
    );
  });
}
