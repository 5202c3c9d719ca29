import type { Buyer } from "@prokura/db";

const otherMembers = "AT BE BG CY CZ DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK".split(
  " ",
);

/** Monaco counts as France. */
export const otherEuCountries: readonly string[] = [...otherMembers, "MC"];

/** Where a buyer is for VAT. Northern Ireland (XI) belongs to the EU for goods. */
export function regionOf(
  { country, vatId }: Pick<Buyer, "country" | "vatId">,
  supplies?: "services" | "goods",
): "germany" | "eu" | "world" {
  if (country === "DE") return "germany";
  const isNorthernIrish = supplies === "goods" && country === "GB" && vatId?.startsWith("XI");
  return otherEuCountries.includes(country) || isNorthernIrish ? "eu" : "world";
}

/** Whether another member state issued it. Greece's begin with EL. */
export function isEuVatId(vatId = ""): boolean {
  return [...otherMembers, "EL", "XI"].includes(vatId.slice(0, 2));
}
