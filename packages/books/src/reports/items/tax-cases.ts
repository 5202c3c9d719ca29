import type { Text } from "@prokura/core/pure";
import type { Posting, PurchaseCase, Treatment } from "@prokura/db";

export type TaxCase = NonNullable<Posting["taxCase"]>;

const sales: Record<Treatment, Text> = {
  domestic: { de: "Steuerpflichtige Umsätze", en: "Taxable sales" },
  smallBusiness: { de: "Umsätze als Kleinunternehmer", en: "Sales as a small business" },
  exempt: { de: "Steuerfreie Umsätze", en: "Exempt sales" },
  euService: { de: "Leistungen an Unternehmen in der EU", en: "Services to EU businesses" },
  euGoods: { de: "Lieferungen an Unternehmen in der EU", en: "Goods to EU businesses" },
  export: { de: "Ausfuhren", en: "Exports" },
  domesticReverseCharge: {
    de: "Umsätze, deren Steuer der Kunde schuldet",
    en: "Sales on which the client owes the tax",
  },
  nonEuService: { de: "Leistungen außerhalb der EU", en: "Services outside the EU" },
};

const purchases: Record<PurchaseCase, Text> = {
  purchase: { de: "Einkäufe im Inland", en: "Purchases in Germany" },
  import: { de: "Einfuhren", en: "Imports" },
  boughtEuService: { de: "Leistungen aus der EU", en: "Services bought in the EU" },
  boughtForeignService: { de: "Leistungen von außerhalb der EU", en: "Services bought outside the EU" },
  boughtEuGoods: { de: "Waren aus der EU", en: "Goods bought in the EU" },
};

export const taxCaseTitles: Record<TaxCase, Text> = { ...sales, ...purchases };

export const isPurchase = (taxCase: TaxCase): boolean => taxCase in purchases;
