import type { Line, Paper, VatRate } from "@prokura/db";
import { netOf, rateOf, units } from "../../paper";
import { deduction } from "../../paper/layout/sums";
import { allowance, amounts, type Elements, taxCategory } from "./values";

type Item = Omit<Line, "rate"> & { rate: VatRate };

/** A deposit is a line that takes something off, so that its net is not taxed again. No price is negative (BR-27). */
function depositItems(paper: Paper): Item[] {
  return paper.deposits.flatMap((deposit) =>
    deposit.rates.map((part) => {
      const { label, detail } = deduction(paper, deposit, part);
      const quantity = part.net < 0 ? 1 : -1;
      return {
        description: `${label}\n${detail}`,
        quantity,
        unit: "flat",
        price: Math.abs(part.net),
        rate: part.rate,
      };
    }),
  );
}

export function invoiceLines(paper: Paper): Elements[] {
  const items = [
    ...paper.lines.map((line) => ({ ...line, rate: rateOf(line, paper) })),
    ...depositItems(paper),
  ];
  return items.map((item, index) => {
    const [name, ...more] = item.description.trim().split("\n");
    const [net, undiscounted] = [netOf(item), netOf({ ...item, discount: 0 })];
    return {
      "cbc:ID": `${index + 1}`,
      "cbc:InvoicedQuantity": `${item.quantity}`,
      "cbc:InvoicedQuantity@unitCode": units[item.unit].code,
      ...amounts(paper.currency, { LineExtensionAmount: net }),
      "cac:AllowanceCharge": item.discount
        ? [allowance(paper, item.discount, undiscounted, undiscounted - net)]
        : undefined,
      "cac:Item": {
        "cbc:Name": name,
        "cbc:Description": more.join("\n").trim(),
        "cac:ClassifiedTaxCategory": taxCategory(paper, item.rate),
      },
      "cac:Price": amounts(paper.currency, { PriceAmount: item.price }),
    };
  });
}
