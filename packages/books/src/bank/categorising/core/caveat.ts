import { anyOf, wordsOf } from "../known/phrases";
import type { Clues } from "./clues";
import { type Business, isCompany } from "./knowledge";

const outsideProfitIn = anyOf(
  "Privat*|Versehentlich|Irrtümlich|Wohnung|Hausrat*|Urlaub|Entnahme",
  "Lebensversicherung*|Risikoleben*|Krankentagegeld|Rürup|Berufsunfähigkeit*",
  "*darlehen*|Darl|*tilgung*|Tilg|Kreditrate|*kaution*|Deposit|Sicherheitsleistung|Vorschuss|Geliehen|Leihweise",
  "Überbrückung|Liquidität*|Zwischenfinanzierung|*einlage|Anderkonto|Treuhandkonto|Fälligkeit Festgeld|Rückzahlung Festgeld",
  "Umbuchung|Übertrag|Eigenübertrag|Kreditkartenabrechnung|Bargeldauszahlung|Barauszahlung|Barabhebung",
  "Gewerbesteuer|GewSt|Körperschaftsteuer|Einkommensteuer|Steuervorauszahlung|Steuernachzahlung",
);

/** What hints that a payment may lie outside the profit, wholly or in part, whatever its payee usually stands for. */
export function caveatOf({ text, name }: Clues, business: Business): string | undefined {
  // The owner may be known only by the name of the business.
  const own = isCompany(business) ? [] : wordsOf(business.name ?? "");
  const mayBeOwner = name.length > 1 && name.every((word) => own.includes(word));
  return outsideProfitIn(text) ?? (mayBeOwner ? name.join(" ") : undefined);
}
