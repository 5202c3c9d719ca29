import type { BankAccount } from "../tax";
import { implied, type Placing, text } from "./elements";

/** The part of a `BankKonto` that is the same for a company and a person. */
export function accountNumber({ iban, bic }: BankAccount, at: string): Placing[] {
  return [
    ...implied(`${at}.account`),
    ...text(bic ? "IbanAusland" : "Iban", iban, `${at}.iban`),
    ...text("Bic", bic, `${at}.bic`),
  ];
}
