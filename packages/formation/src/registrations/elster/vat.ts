import { type FilerKind, hasCase, type SpecialCase, type VatAnswers } from "../tax";
import { euros, flag, group, impliedIf, type Placing, repeated, text } from "./elements";

const cashGrounds = {
  turnover: "IstVerstUStGrundUmsatz",
  bookkeepingRelief: "IstVerstUStGrundAO",
  liberalProfession: "IstVerstUStGrundFreierBeruf",
};

const placedCases: SpecialCase[] = [
  "exemptSales",
  "reducedRate",
  "farmFlatRate",
  "constructionExemption",
  "buildingReverseCharge",
  "cleaningReverseCharge",
  "ownWebshop",
  "marketplaces",
];

const caseFlag = (at: string, answers: VatAnswers, ...cases: SpecialCase[]): Placing[] =>
  flag(
    at,
    cases.some((one) => hasCase(answers, one)),
    "special.cases",
  );

export function constructionExemption(answers: VatAnswers): Placing[] {
  return caseFlag("Freistellungsbescheinigung/AntragFreistBauabzugsSt", answers, "constructionExemption");
}

/** `waives` is false for a founder who is over the limit, and so has nothing to waive. */
export function vat(answers: VatAnswers, kind: FilerKind, { waives }: { waives: boolean }): Placing[] {
  const { turnover, vat: chosen, special } = answers;
  const isSmall = chosen.scheme === "kleinunternehmer";
  const application = kind === "company" ? "UStIdNr" : "UStIdNr/UStIdAntrag";
  return group(
    "Umsatzsteuer",
    impliedIf(
      (special.cases ?? []).every((one) => placedCases.includes(one)),
      "special.cases",
    ),
    euros("GesUmsatz/GruendJahr", turnover.foundingYear, "turnover.foundingYear"),
    euros("GesUmsatz/FolgeJahr", turnover.nextYear, "turnover.nextYear"),
    text("KleinunternehmerRegelung/KleinUnternUSt", isSmall ? "true" : undefined, "vat.scheme"),
    flag("KleinunternehmerRegelung/KleinUnternUStVerzicht", waives, "vat.scheme"),
    group(
      "ZahllastUeberschuss",
      text("Auswahl", chosen.balance === "refund" ? "2" : "1", "vat.balance"),
      euros("Betrag", chosen.balanceAmount ?? 0, "vat.balanceAmount"),
      flag("VoranmeldungMonatlich", chosen.monthlyReturns, "vat.monthlyReturns"),
    ),
    specialRates(answers),
    group(
      "SollIstVersteuerung",
      text("AuswahlSollIstVerst", chosen.accounting === "cash" ? "2" : "1", "vat.accounting"),
      chosen.cashGround ? flag(cashGrounds[chosen.cashGround], true, "vat.cashGround") : [],
    ),
    flag(`${application}/MerkerAntragUStId`, chosen.vatId === "apply", "vat.vatId"),
    group(
      "SteuerschuldnerschaftLE",
      caseFlag("NachweisBeantragt", answers, "buildingReverseCharge", "cleaningReverseCharge"),
      caseFlag("UmfangBauleistungen", answers, "buildingReverseCharge"),
      caseFlag("UmfangGebaeudereinigung", answers, "cleaningReverseCharge"),
    ),
    onlineTrade(answers),
  );
}

function specialRates(answers: VatAnswers): Placing[] {
  const { exemptNumber, exemptSales, reducedNumber, reducedSales, farmSales } = answers.special;
  return [
    ...group(
      "Steuerbefreiung",
      caseFlag("MerkerSteuerbefreiung", answers, "exemptSales"),
      text("UStGNr", exemptNumber, "special.exemptNumber"),
      text("UmsatzArt", exemptSales, "special.exemptSales"),
    ),
    ...group(
      "ErmSteuersatz/Abs2",
      caseFlag("MerkerSteuersatz", answers, "reducedRate"),
      text("UStGNr", reducedNumber, "special.reducedNumber"),
      text("UmsatzArt", reducedSales, "special.reducedSales"),
    ),
    ...group(
      "Durchschnittssatzbesteuerung",
      caseFlag("MerkerDurchschnittssatzbesteuerung", answers, "farmFlatRate"),
      text("UmsatzArt", farmSales, "special.farmSales"),
    ),
  ];
}

function onlineTrade(answers: VatAnswers): Placing[] {
  return group(
    "Onlinehandel",
    caseFlag("EigenerWebshop", answers, "ownWebshop"),
    text("AdresseEigenerWebshop", answers.special.webshopUrl, "special.webshopUrl"),
    caseFlag("OnlineMarktplaetze", answers, "marketplaces"),
    repeated("OnlineMarktplatz", answers.marketplaces, ({ id, name, account }) => [
      text("NameMarktplatz", name, `marketplaces.${id}.name`),
      text("NameAccount", account, `marketplaces.${id}.account`),
    ]),
  );
}
