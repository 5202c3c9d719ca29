import type { FilingPart, FilingRow } from "@prokura/core";
import { suffixes } from "../../law/name-suffix";
import { centsRow, dateRow, part, taxNumberRow, textRow, yesNoRow } from "../../registrations/tax";
import type { CorporateTax } from "../sections";

export function foundingParts({ company, founding, capital }: CorporateTax): FilingPart[] {
  const { register, registerNumber } = founding;
  return [
    ...part(
      "Gesellschaftsvertrag und Handelsregister",
      dateRow("Notarieller Vertrag vom", founding.notarisedOn, "founding.notarisedOn"),
      yesNoRow("Eintragung beantragt", register !== "notApplied", "founding.register"),
      dateRow("Beantragt am", founding.appliedOn, "founding.appliedOn"),
      yesNoRow("Eintragung erfolgt", register === "entered", "founding.register"),
      dateRow("Eingetragen am", founding.registeredOn, "founding.registeredOn"),
      textRow("Amtsgericht", founding.registerCourt, "founding.registerCourt"),
      textRow("Register", registerNumber && "HRB", "founding.registerNumber"),
      textRow("Registernummer", registerNumber?.replace("HRB ", ""), "founding.registerNumber"),
      textRow("Notar(in)", founding.notary, "founding.notary"),
    ),
    ...part(
      "Rechtsform, Beginn und Wirtschaftsjahr",
      textRow("Rechtsform", company.legalForm && suffixes[company.legalForm], "company.legalForm"),
      dateRow("Beginn der Tätigkeit", founding.startsOn, "founding.startsOn"),
      yesNoRow(
        "Vom Kalenderjahr abweichendes Wirtschaftsjahr",
        founding.fiscalYear === "other",
        "founding.fiscalYear",
      ),
      dateRow(
        "Beginn des abweichenden Wirtschaftsjahres",
        founding.fiscalYearFrom,
        "founding.fiscalYearFrom",
      ),
    ),
    ...part(
      "Stammkapital",
      centsRow("Höhe des Stammkapitals", capital.amount, "capital.amount"),
      centsRow("Darauf sind eingezahlt", capital.paidIn, "capital.paidIn"),
    ),
  ];
}

const valuations = { marketValue: "Gemeiner Wert", bookValue: "Buchwert", intermediateValue: "Zwischenwert" };

export function contributionParts({ capital }: CorporateTax): FilingPart[] {
  return part(
    "Angaben zur Gründung",
    textRow("Art der Gründung", capital.inKind ? "Sachgründung" : "Bargründung", "capital.inKind"),
    textRow("Eingebracht wurde", capital.contributed, "capital.contributed"),
    dateRow("Steuerlicher Übertragungsstichtag", capital.contributedOn, "capital.contributedOn"),
    textRow("Wertansatz", capital.valuation && valuations[capital.valuation], "capital.valuation"),
  );
}

type LinkKind = NonNullable<CorporateTax["links"][number]["kind"]>;

/** The statement to affirm, and what the other party is called. */
const linkWords: Record<LinkKind, [string, string]> = {
  betriebsaufspaltung: ["Ein Anteilseigner überlässt wesentliche Betriebsgrundlagen", "Besitzunternehmen"],
  generalPartner: ["Die Gesellschaft ist Komplementärin einer KG", "Kommanditgesellschaft"],
  silentPartner: ["An der Gesellschaft besteht eine atypisch stille Beteiligung", "Stille(r) Beteiligte(r)"],
  taxGroupParent: ["Die Gesellschaft ist Organträgerin", "Organgesellschaft"],
  taxGroupMember: ["Die Gesellschaft ist Organgesellschaft", "Organträger"],
};

export function linkParts({ links }: CorporateTax): FilingPart[] {
  function rowsOf(kind: LinkKind): FilingRow[] {
    const [statement, party] = linkWords[kind];
    const linked = links.filter((link) => link.kind === kind);
    return [
      ...yesNoRow(statement, linked.length > 0, "capital.hasLinks"),
      ...linked.flatMap(({ id, name, taxNumber }) => [
        ...textRow(party, name, `links.${id}.name`),
        ...taxNumberRow(taxNumber, `links.${id}`),
      ]),
    ];
  }
  const further = ["generalPartner", "silentPartner", "taxGroupParent", "taxGroupMember"] as const;
  return [
    ...part("Betriebsaufspaltung", rowsOf("betriebsaufspaltung")),
    ...part("Zusatzangaben", ...further.map(rowsOf)),
  ];
}
