import { formatMoney } from "@prokura/books/paper";
import { formatDay, type Localized, type Text, type Transfer } from "@prokura/core";

export function factsOf(
  { from, executeOn, total }: Localized<Transfer>,
  t: (text: Text) => string,
): string[][] {
  return [
    [t({ de: "Summe", en: "Total" }), formatMoney(total)],
    ...(from ? [[t({ de: "Vom Konto", en: "From the account" }), `${from.name}, ${from.iban}`]] : []),
    [t({ de: "Ausführen am", en: "Execute on" }), formatDay(executeOn)],
  ];
}
