import type { BankAccount } from "@prokura/db";
import { friendlyFormatIBAN, isValidIBAN } from "ibantools";

export const formatAccountId = (id: string | null): string | null =>
  id && isValidIBAN(id) ? friendlyFormatIBAN(id) : id;

const withoutZeros = (digits: string): string => digits.replace(/^0+/, "");

/** The same for a German IBAN and the bank code and number inside it, which is how MT940 names an account. */
export function keyOfAccountId(id: string): string {
  const plain = id.toUpperCase().replace(/\s/g, "");
  const [, bank, number] = /^DE\d\d(\d{8})(\d{10})$/.exec(plain) ?? /^(\d{8})\/(\d+)$/.exec(plain) ?? [];
  return bank && number ? `${bank}/${withoutZeros(number)}` : withoutZeros(plain);
}

/** Whether `id` is this account's IBAN or number. A number without its bank code will do. */
export function isKnownAs({ iban, number }: Pick<BankAccount, "iban" | "number">, id: string): boolean {
  const key = keyOfAccountId(id);
  return [iban, number]
    .flatMap((own) => (own ? keyOfAccountId(own) : []))
    .some((own) => own === key || own.endsWith(`/${key}`) || key.endsWith(`/${own}`));
}
