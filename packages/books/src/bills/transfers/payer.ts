import { type Context, type Transfer, verbatim } from "@prokura/core";
import { accountChoice, allAccounts } from "../../bank/accounts/find";
import { loadSeller } from "../../settings/load";
import { formatIban } from "../../vendors/iban-standing";
import { longest, sepaText } from "./spelling";

/** Unless one is chosen by its IBAN: the account that the company's invoices name, or else its oldest. */
export async function payerOf(
  context: Context,
  chosen?: string,
): Promise<Pick<Transfer, "from" | "accounts">> {
  const { company, settings } = await loadSeller(context);
  const accounts = (await allAccounts(context)).flatMap((account) =>
    account.iban && account.kind === "bank" && account.currency === "EUR"
      ? { ...accountChoice(account), value: account.iban }
      : [],
  );
  const among = (iban?: string | null): string | undefined =>
    accounts.find(({ value }) => value === iban)?.value;
  if (settings.iban && !among(settings.iban))
    accounts.push({ value: settings.iban, label: verbatim(formatIban(settings.iban)) });
  const iban = among(chosen) ?? among(settings.iban) ?? accounts[0]?.value;
  const name = sepaText(settings.accountHolder ?? company.name ?? "", longest.name);
  return { accounts, ...(iban && name && { from: { name, iban: formatIban(iban) } }) };
}
