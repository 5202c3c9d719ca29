import type { ReadLine } from "@prokura/db";
import { adjustment, cents, isTrue, joined, number, text, texts, unitPrice } from "./values";
import { all, type Element, one } from "./xml-tree";

export const percent = "RateApplicablePercent|ApplicablePercent";

export function ciiLines(trade: Element | undefined, settlement: Element | undefined): ReadLine[] {
  return [
    ...all(trade, "IncludedSupplyChainTradeLineItem").flatMap(lineOf),
    ...all(settlement, "SpecifiedTradeAllowanceCharge").flatMap((element) =>
      adjustment(
        isTrue(text(element, "ChargeIndicator/Indicator|IndicatorString")),
        cents(element, "ActualAmount"),
        text(element, "Reason", "ReasonCode"),
        number(element, `CategoryTradeTax/${percent}`),
      ),
    ),
    ...all(settlement, "SpecifiedLogisticsServiceCharge").flatMap((element) =>
      adjustment(
        true,
        cents(element, "AppliedAmount"),
        text(element, "Description"),
        number(element, `AppliedTradeTax/${percent}`),
      ),
    ),
  ];
}

function lineOf(item: Element): ReadLine[] {
  // The profile EXTENDED has lines that only sum up or explain others.
  const role = text(item, "AssociatedDocumentLineDocument/LineStatusReasonCode");
  if (role === "GROUP" || role === "INFORMATION") return [];
  const settlement = one(item, "SpecifiedLineTradeSettlement|SpecifiedSupplyChainTradeSettlement");
  const price = one(
    item,
    "SpecifiedLineTradeAgreement|SpecifiedSupplyChainTradeAgreement/NetPriceProductTradePrice",
  );
  const quantity = "SpecifiedLineTradeDelivery|SpecifiedSupplyChainTradeDelivery/BilledQuantity";
  const totals = "SpecifiedTradeSettlementLineMonetarySummation|SpecifiedTradeSettlementMonetarySummation";
  const words = texts(
    item,
    "SpecifiedTradeProduct/Name|Description",
    "AssociatedDocumentLineDocument/IncludedNote/Content",
  );
  return [
    {
      description: joined(words) ?? "",
      quantity: number(item, quantity),
      unitCode: one(item, quantity)?.attributes.unitCode,
      price: unitPrice(number(price, "ChargeAmount"), number(price, "BasisQuantity")),
      net: cents(settlement, `${totals}/LineTotalAmount`) ?? 0,
      rate: number(settlement, `ApplicableTradeTax/${percent}`),
    },
  ];
}
