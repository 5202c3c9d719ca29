import { type Field, refuse } from "@prokura/core";
import type { Category } from "@prokura/db";
import { categoryField } from "../bank/transactions/parts";
import { purposeField } from "../bank/transactions/purpose-field";
import { categories, type OwnPurpose, type Purpose } from "../categories";

const canBeBilled = (id: Category): boolean => categories[id].kind !== "income" && id !== "transfer";

/** What a vendor can charge for. */
export const billCategory: Field<Category> = {
  ...categoryField,
  optional: true,
  schema: {
    type: "string",
    enum: (Object.keys(categories) as Category[]).filter(canBeBilled),
    description: "smallEquipment: up to 800 € net; undeductedGifts: over 50 € a person and year",
  },
  options: (around) =>
    categoryField.options?.(around).filter(({ value }) => canBeBilled(value as Category)) ?? [],
  read(given, around) {
    const category = categoryField.read(given, around);
    if (canBeBilled(category)) return category;
    const { de, en } = categories[category].title;
    refuse("categoryUnsuited", {
      de: `„${de}“ stellt kein Lieferant in Rechnung. Wählen Sie, wofür Sie bezahlen.`,
      en: `No vendor charges for “${en}”. Choose what you are paying for.`,
    });
  },
};

export function billPurpose(own: readonly OwnPurpose[]): Field<Purpose> {
  return purposeField(
    own.filter(({ category }) => canBeBilled(category)),
    billCategory,
  );
}
