import type { FilingPart } from "@prokura/core";
import {
  constructionParts,
  part,
  payrollParts,
  taxNumberRow,
  textRow,
  vatParts,
} from "../../registrations/tax";
import { filerOf } from "../facts";
import type { FreelancerTax } from "../sections";
import { businessParts } from "./business";
import { generalParts } from "./general";
import { incomeParts } from "./income";

function ownVatParts({
  vatStatus,
  taxGroup,
}: FreelancerTax): Record<"earlierStatus" | "taxGroup", FilingPart[]> {
  return {
    earlierStatus: part(
      "Umsatzsteuer: bisherige Verhältnisse",
      taxNumberRow(vatStatus.taxNumber, "vatStatus"),
    ),
    taxGroup: taxGroup.flatMap(({ id, name, taxNumber, vatId }, index) =>
      part(
        `Umsatzsteuer: Organgesellschaft ${index + 1}`,
        textRow("Name und Rechtsform", name, `taxGroup.${id}.name`),
        taxNumberRow(taxNumber, `taxGroup.${id}`),
        textRow("USt-IdNr.", vatId, `taxGroup.${id}.vatId`),
      ),
    ),
  };
}

/** Where the form has this among the VAT questions is unverified, so it comes last. */
function socialMediaParts({ socialMedia }: FreelancerTax): FilingPart[] {
  return part(
    "Umsatzsteuer: Umsätze in sozialen Medien",
    ...socialMedia.flatMap(({ id, platform, account }, index) => [
      textRow(`Konto ${index + 1}: Plattform`, platform, `socialMedia.${id}.platform`),
      textRow(`Konto ${index + 1}: Name`, account, `socialMedia.${id}.account`),
    ]),
  );
}

/** In the order of ELSTER's form for one person, schema 202401. */
export function freelancerSheet(answers: FreelancerTax): FilingPart[] {
  return [
    ...generalParts(answers),
    ...businessParts(answers),
    ...incomeParts(answers),
    ...constructionParts(answers),
    ...payrollParts(answers, "person"),
    ...vatParts(answers, filerOf(answers), ownVatParts(answers)),
    ...socialMediaParts(answers),
  ];
}
