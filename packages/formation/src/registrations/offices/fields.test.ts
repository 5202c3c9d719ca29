import { plainForm } from "@prokura/core";
import { expect, it } from "vitest";
import { taxOfficeFields, tradeOfficeFields } from "./fields";

const form = plainForm({ ...taxOfficeFields, ...tradeOfficeFields });

it("takes office numbers as people type them", () => {
  expect(form.read({ taxOfficeNumber: "BuFa-Nr. 11 27", municipalityKey: "14 6 12 000" })).toEqual({
    taxOfficeNumber: "1127",
    municipalityKey: "14612000",
  });
});

it.each([
  ["2501", "notATaxOfficeNumber"],
  ["0127", "notATaxOfficeNumber"],
  ["127", "notATaxOfficeNumber"],
  ["1121081508150", "wrongKindOfNumber"],
])("refuses %s as a tax office's number", (taxOfficeNumber, code) => {
  expect(() => form.read({ taxOfficeNumber })).toThrow(code);
});

it("asks for the number again when the office changes", () => {
  const before = { taxOffice: "Finanzamt Heidau", taxOfficeNumber: "3201" };
  expect(form.read({ taxOffice: "Finanzamt Moorfeld" }, before)).toEqual({ taxOffice: "Finanzamt Moorfeld" });
});
