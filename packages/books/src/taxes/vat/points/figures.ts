import { yearOf } from "@prokura/accounts/law";
import { itemsPath, type Selection, totalIn } from "../../../ledger/selection";
import { formatMoney } from "../../../paper/money";
import { termsIn } from "../../settings/calendar";
import { euSalesPath } from "../words";
import type { Checked, ReturnPoint } from "./point";

const exemptSales: Selection = { taxCases: ["exempt"], part: "net" };
const equipment: Selection = { accounts: ["equipment", "smallEquipment"], taxCases: ["purchase"] };

/** Where the ledger cannot tell which of two fields is right, or the form asks for more than it knows. */
export function* figureWarnings(checked: Checked): Iterable<ReturnPoint> {
  const { period, calendar, counted, figures, isSmallBusiness } = checked;
  const year = yearOf(period.from);
  const { method, frequency, hasExtension, specialPayment } = termsIn(calendar, year);

  const exempt = 0 - totalIn(counted, exemptSales);
  if (exempt > 0) {
    const amount = formatMoney(exempt);
    yield {
      code: "exemptSales",
      title: { de: "Steuerfreie Umsätze prüfen", en: "Check exempt sales" },
      message: {
        de: `${amount} gelten als steuerfrei ohne Vorsteuerabzug (Kz 48). Vorsteuer, die auf sie entfällt, rechnet Prokura nicht heraus (§ 15 Abs. 2 UStG). Umsätze mit dem Ausland gehören in andere Kennzahlen: Schreiben Sie dafür hier eine Rechnung.`,
        en: `${amount} counts as exempt without input tax (Kz 48). Prokura does not take out the input tax that belongs to it (§ 15(2) UStG). Sales abroad go in other fields: write an invoice for them here.`,
      },
      path: itemsPath(method, period, exemptSales),
    };
  }
  if (counted.some((one) => totalIn([one], equipment) < 0)) {
    yield {
      code: "equipmentCredited",
      title: { de: "Geräte verkauft?", en: "Did you sell equipment?" },
      message: {
        de: "Geld für Geräte oder Anlagen zählt als Erstattung und mindert die Vorsteuer. Einen Verkauf buchen Sie als „Verkauf und Entnahme von Anlagen“.",
        en: "Money for equipment counts as a refund and lowers input tax. Book a sale as “Assets sold or withdrawn”.",
      },
      path: itemsPath(method, period, equipment),
    };
  }
  if (period.to.endsWith("-12-31") && frequency === "monthly" && hasExtension && specialPayment === 0) {
    yield {
      code: "specialPaymentUnknown",
      title: { de: "Sondervorauszahlung eintragen", en: "Enter the special prepayment" },
      message: {
        de: `Für ${year} ist keine Sondervorauszahlung eingetragen. Haben Sie eine geleistet, wird sie in dieser Voranmeldung abgezogen.`,
        en: `No special prepayment is entered for ${year}. If you made one, this return deducts it.`,
      },
      path: `/taxes/settings?period=${year}`,
    };
  }
  if (!isSmallBusiness && (figures.kennzahlen[21] || figures.kennzahlen[41])) {
    yield {
      code: "euSalesList",
      title: { de: "An die Zusammenfassende Meldung denken", en: "Remember the EC sales list" },
      message: {
        de: "Umsätze mit EU-Unternehmen gehören auch in die Zusammenfassende Meldung. Die geben Sie selbst ab.",
        en: "Sales to EU businesses also go on the EC sales list, which you hand in yourself.",
      },
      path: euSalesPath(period),
    };
  }
}
