import { formatMoney } from "@prokura/books/paper";
import { formatDay, type Localized, type Text, type Transfer } from "@prokura/core";

export function factsOf(
  { from, executeOn, total }: Localized<Transfer>,
  t: (text: Text) => string,
): string[][] {
  // The IBAN stays on one line.
  const account = from && `${from.name}, ${from.iban.replaceAll(" ", "\u00a0")}`;
  return [
    [t({ de: "Summe", en: "Total" }), formatMoney(total)],
    ...(account ? [[t({ de: "Vom Konto", en: "From the account" }), account]] : []),
    [t({ de: "Ausführen am", en: "Execute on" }), formatDay(executeOn)],
  ];
}
