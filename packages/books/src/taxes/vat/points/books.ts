import { type Context, eachLocale, sum, type Text } from "@prokura/core";
import { missingByMonth } from "../../../bank/list/missing";
import { keptTotals, totalsOf } from "../../../bank/list/totals";
import { type UnbookedRecords, unbookedIn } from "../../../ledger/unbooked";
import { formatMoney } from "../../../paper/money";
import { pathWith } from "../../../path-with";
import type { Period } from "../../../periods/period";
import type { MissingPoint } from "./point";

const unbooked: Record<
  UnbookedRecords["kind"],
  Pick<MissingPoint, "section" | "code" | "title"> & { why: Text }
> = {
  transactions: {
    section: "transactions",
    code: "uncategorized",
    title: { de: "Bankumsätze zuordnen", en: "Categorise transactions" },
    why: {
      de: "Ihre Umsatzsteuer zählt erst, wenn sie gebucht sind. Ein Vorschlag genügt nicht.",
      en: "Their VAT counts only once they are booked. A suggestion is not enough.",
    },
  },
  draftBills: {
    section: "bills",
    code: "draftBills",
    title: { de: "Eingangsrechnungen bestätigen", en: "Confirm bills" },
    why: {
      de: "Bestätigen Sie sie, oder löschen Sie, was nicht in Ihre Bücher gehört.",
      en: "Confirm them, or delete what does not belong in your books.",
    },
  },
  billsWithoutRate: {
    section: "bills",
    code: "exchangeRate",
    title: { de: "Wechselkurse eintragen", en: "Enter exchange rates" },
    why: {
      de: "Die Voranmeldung braucht ihren Wert in Euro (§ 16 Abs. 6 UStG).",
      en: "The return needs their value in euros (§ 16(6) UStG).",
    },
  },
};

/** What would make the figures wrong. Each can be mended without anybody else, so none stands in the way of the deadline. */
export async function missingInBooks(context: Context, period: Period): Promise<MissingPoint[]> {
  const points = (await unbookedIn(context, period)).map(({ kind, words, path }): MissingPoint => {
    const { why, ...point } = unbooked[kind];
    return { ...point, path, message: eachLocale((locale) => `${words[locale]}. ${why[locale]}`) };
  });
  const { unvalued } = totalsOf(await keptTotals(context, { ...period, status: "all" })).all;
  if (unvalued > 0) {
    points.push({
      section: "transactions",
      code: "euroAmount",
      title: { de: "Euro-Beträge eintragen", en: "Enter amounts in euros" },
      message: {
        de: `Umsätze in fremder Währung ohne ihren Wert in Euro: ${unvalued}.`,
        en: `Transactions in another currency without their value in euros: ${unvalued}.`,
      },
      path: pathWith("/bank", { status: "unbooked", ...period }),
    });
  }
  const unproved = sum((await missingByMonth(context, period)).map(({ inputTax }) => inputTax));
  if (unproved > 0) {
    const tax = formatMoney(unproved);
    points.push({
      section: "receipts",
      code: "inputTaxWithoutReceipt",
      title: { de: "Belege nachreichen", en: "Add receipts" },
      message: {
        de: `Für ${tax} Vorsteuer fehlt der Beleg (§ 15 UStG). Laden Sie ihn hoch, oder wählen Sie „Es gibt keinen Beleg“: Dann geben Sie ohne diese Vorsteuer ab.`,
        en: `${tax} of input tax has no receipt (§ 15 UStG). Upload it, or choose “There is no receipt” and submit without that input tax.`,
      },
      path: pathWith("/receipts/missing", { ...period }),
    });
  }
  return points;
}
