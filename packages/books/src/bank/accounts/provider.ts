import type { BankAccount, Provider } from "@prokura/db";

export const providers: readonly Provider[] = ["Stripe", "PayPal"];

export function providerNamedIn(text: string): Provider | undefined {
  return providers.find((provider) => text.toLowerCase().includes(provider.toLowerCase()));
}

/** By its exports, or until one is imported by its name. */
export function providerOf(
  account: Pick<BankAccount, "name" | "kind"> & Partial<BankAccount>,
): Provider | undefined {
  return account.provider ?? (account.kind === "provider" ? providerNamedIn(account.name) : undefined);
}
