import type { Evaluation, StoredValues } from "@prokura/core";
import { existingGmbh } from "@prokura/testing";
import { evaluateIn } from "../incorporation/fixtures";
import { corporateTaxFlow } from "./flow";
import type { CorporateTax } from "./sections";

// For tests. Everyone here is invented.

type Typed = Record<string, StoredValues | StoredValues[]>;

const sample: Typed = Object.assign({}, ...existingGmbh.map(([, input]) => input));

/** The sample GmbH, with answers changed by path. The items of each list count from 1. */
export function gmbhWith(changes: StoredValues = {}, sections: Typed = {}): Evaluation<CorporateTax> {
  return evaluateIn(corporateTaxFlow, { ...sample, ...sections }, changes);
}

const address = { street: "Lerchengasse 7", postcode: "01796", city: "Pirna" };

/** Opens every section that the sample leaves closed. */
export function intricateGmbh(): Evaluation<CorporateTax> {
  const cases = corporateTaxFlow.declaration.sections.special?.fields.cases?.schema.items as {
    enum: string[];
  };
  return gmbhWith(
    {
      "company.managedElsewhere": true,
      "company.furtherEstablishments": true,
      "company.website": "example.com",
      "founding.fiscalYear": "other",
      "founding.fiscalYearFrom": "1.7.2027",
      "founding.musterprotokoll": false,
      "capital.inKind": true,
      "capital.contributed": "Ein Lieferwagen (Łukasz Wiśniewski)",
      "capital.contributedOn": "7.12.2026",
      "capital.valuation": "marketValue",
      "capital.hasLinks": true,
      "trust.heldInTrust": true,
      "vat.balance": "refund",
      "vat.balanceAmount": 12_000,
      "vat.monthlyReturns": true,
      "vat.vatId": "existing",
      "vat.vatIdNumber": "DE136695976",
    },
    {
      management: address,
      establishments: [
        { name: "Lager Wien", country: "AT", street: "Lerchengasse 7", postcode: "1080", city: "Wien" },
      ],
      links: [{ kind: "betriebsaufspaltung", name: "Wiśniewski Vermietung" }],
      representation: { hasTaxAdviser: true, postTo: "someoneElse" },
      adviser: { kind: "firm", firmName: "Sommer Steuerberatung", ...address, phone: "+49 3501 000000" },
      recipient: { kind: "person", firstName: "Ida", lastName: "Sommer", ...address },
      prepayments: {
        profitFirstYear: -4000,
        profitNextYear: 18_000,
        sameAsProfit: false,
        taxableIncomeFirstYear: -3500,
        taxableIncomeNextYear: 14_500,
        taxCreditsFirstYear: 0,
        taxCreditsNextYear: 250,
        tradeIncomeFirstYear: -3000,
        tradeIncomeNextYear: 15_000,
      },
      payroll: {
        employees: 3,
        related: 1,
        miniJobs: 1,
        wagesFrom: "1.2.2027",
        yearlyWageTax: 4800,
        runElsewhere: true,
      },
      payrollSite: address,
      special: {
        cases: cases.enum,
        exemptSales: "Unterricht",
        exemptNumber: "21",
        reducedSales: "Bücher",
        reducedNumber: "1",
        farmSales: "Honig",
        webshopUrl: "shop.example.com",
      },
      marketplaces: [{ name: "Beispielmarkt", account: "elbwabe" }],
      bank: {
        account: "someoneElses",
        iban: "AT61 1904 3002 3457 3201",
        bic: "BKAUATWW",
        holder: "Ida Sommer",
      },
    },
  );
}
