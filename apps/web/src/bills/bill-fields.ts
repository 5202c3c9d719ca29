import type { ReadDocument } from "@prokura/books";

export const billLayout = {
  wide: ["vendor", "amount", "reference", "category", "vat", "iban", "memo", "note", "vendorCountry"],
  folded:
    "businessShare creditNote collected memo at7 untaxed prepaid currency exchangeRate suppliedOn note vendorCountry".split(
      " ",
    ),
};

/** The field that shows each value read from a document. */
export const pathOfRead: Record<ReadDocument["unsure"][number], string> = {
  merchant: "vendor",
  reference: "reference",
  issuedOn: "issuedOn",
  dueOn: "dueOn",
  currency: "currency",
  gross: "amount",
  rates: "vat",
  iban: "iban",
};
