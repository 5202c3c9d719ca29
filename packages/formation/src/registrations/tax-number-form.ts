import { type Field, type PlainForm, plainForm } from "@prokura/core";
import { steuernummer } from "./identifiers";

const taxNumber = steuernummer({ label: { de: "Steuernummer", en: "Steuernummer" } });

/** The letter prints the local form, which the tax office in the answers places in its Land. Without them, the field asks. */
export function taxNumberForm(answers?: unknown): PlainForm<{ taxNumber: Field<string> }> {
  const sections: { taxOfficeNumber?: string }[] = Object.values(answers ?? {});
  const office = sections.find((section) => section.taxOfficeNumber)?.taxOfficeNumber;
  const answer = (name: string): unknown => (name === "taxOfficeNumber" ? office : undefined);
  const read: Field<string>["read"] = (given, around) => taxNumber.read(given, { ...around, answer });
  return plainForm({ taxNumber: { ...taxNumber, read } });
}
