import type { FilingPart } from "@prokura/core";
import {
  addressRows,
  adviserParts,
  bankParts,
  constructionParts,
  contactRows,
  establishmentParts,
  eurosRow,
  part,
  payrollParts,
  taxNumberRow,
  textRow,
  tickRow,
  vatParts,
} from "../../registrations/tax";
import { type Estimates, estimatesFor, filerOf } from "../derived";
import type { CorporateTax } from "../sections";
import { contributionParts, foundingParts, linkParts } from "./founding";
import { directorParts, shareholderParts } from "./people";

/** In the order of `ElsterFSE_KapG_202401`. */
export function sheet(answers: CorporateTax): FilingPart[] {
  return [
    ...companyParts(answers),
    ...establishmentParts(answers),
    ...directorParts(answers),
    ...adviserParts(answers),
    ...bankParts(answers.bank),
    ...foundingParts(answers),
    ...shareholderParts(answers),
    ...contributionParts(answers),
    ...linkParts(answers),
    ...prepaymentParts(answers),
    ...payrollParts(answers, "company"),
    ...vatParts(answers, filerOf(answers)),
    ...constructionParts(answers),
  ];
}

function companyParts({ company, management, office }: CorporateTax): FilingPart[] {
  return [
    ...part(
      "Finanzamt",
      tickRow("Neue Steuernummer beantragen", !office.taxNumber),
      taxNumberRow(office.taxNumber, "office"),
      textRow("Finanzamt", office.taxOffice, "office.taxOffice"),
      textRow("Finanzamtsnummer", office.taxOfficeNumber, "office.taxOfficeNumber"),
    ),
    ...part(
      "Angaben zum Unternehmen",
      textRow("Firma", company.name, "company.name"),
      textRow("Sitz der Gesellschaft", company.seat, "company.seat"),
      addressRows(company, "company"),
    ),
    ...part("Ort der Geschäftsleitung", addressRows(management, "management")),
    ...part("Kommunikationsverbindungen", contactRows(company, "company")),
    ...part("Art der Tätigkeit", textRow("Genaue Bezeichnung", company.activity, "company.activity")),
  ];
}

const estimateLabels: [keyof Estimates, string][] = [
  ["profit", "Jahresüberschuss oder Steuerbilanzgewinn"],
  ["taxableIncome", "Zu versteuerndes Einkommen"],
  ["taxCredits", "Steueranrechnungsbeträge"],
  ["tradeIncome", "Gewerbeertrag"],
];

function prepaymentParts(answers: CorporateTax): FilingPart[] {
  const years = [
    ["FirstYear", "Gründungsjahr"],
    ["NextYear", "Folgejahr"],
  ] as const;
  const rows = estimateLabels.flatMap(([figure, label]) =>
    years.map(([year, name]) => {
      const source = answers.prepayments.sameAsProfit && figure !== "profit" ? "sameAsProfit" : figure + year;
      return eurosRow(`${label}: ${name}`, estimatesFor(year, answers)[figure], `prepayments.${source}`);
    }),
  );
  return part("Angaben zur Festsetzung der Vorauszahlungen", ...rows);
}
