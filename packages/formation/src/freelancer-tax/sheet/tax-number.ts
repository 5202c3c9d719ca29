import type { FilingRow } from "@prokura/core";
import { laender, landOfOffice, localSteuernummer } from "../../registrations/identifiers";
import { textRow } from "../../registrations/tax";

/** Mein ELSTER asks for the Land, and then for the local form. `at` is the path of the section or item. */
export function taxNumberRow(number: string | undefined, at: string): FilingRow[] {
  const land = number && landOfOffice(number);
  if (!land) return [];
  return [
    ...textRow("Steuernummer: Land", laender[land].de, `${at}.taxNumber`),
    ...textRow("Steuernummer", localSteuernummer(number), `${at}.taxNumber`),
  ];
}
