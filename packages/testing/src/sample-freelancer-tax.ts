// Sample data: everyone here is invented, and the identifiers are published specimens.

type Calls = [action: string, input: object][];

const office = { taxOffice: "Dresden-Süd", taxOfficeNumber: "3203" };
const unadvised = { hasTaxAdviser: false, postTo: "us" };

/** Calls to the freelancer_tax room, without its prefix: single, working from home, a Kleinunternehmer. */
export const freelanceTranslator: Calls = [
  ["create_registration", {}],
  [
    "update_activity",
    {
      work: {
        activity: "Übersetzerin für Polnisch und Deutsch",
        legalForm: "freelancer",
        startsOn: "4.1.2027",
      },
      business: { atHome: true, furtherEstablishments: false, origin: "new", cases: [] },
    },
  ],
  [
    "update_person",
    {
      person: {
        firstName: "Małgorzata",
        lastName: "Brückner",
        salutation: "ms",
        birthDate: "14.3.1991",
        occupation: "Übersetzerin",
        religion: "none",
        taxId: "86 095 742 719",
        maritalStatus: "single",
        street: "Ostra-Allee 9a",
        postcode: "01067",
        city: "Dresden",
        movedRecently: false,
        phone: "0351 1234567",
        email: "malgorzata@example.com",
      },
      taxHistory: { hasTaxNumber: false },
      office,
      representation: unadvised,
    },
  ],
  [
    "update_income",
    {
      income: {
        profitFoundingYear: 15_000,
        profitNextYear: 19_000,
        hasOtherIncome: false,
        hasDeductions: false,
      },
      profit: { method: "cashBasis" },
      payroll: { employees: 0 },
    },
  ],
  [
    "update_vat",
    {
      vatStatus: { cases: [] },
      turnover: { foundingYear: 18_000, nextYear: 23_000 },
      vat: {
        scheme: "kleinunternehmer",
        accounting: "cash",
        cashGround: "liberalProfession",
        vatId: "apply",
      },
      special: { cases: [] },
    },
  ],
  ["update_bank", { bank: { account: "own", iban: "DE89 3704 0044 0532 0130 00", secondAccount: false } }],
];

/** The same room for a trader who is married, has premises and staff, and sells online. */
export const marriedShopkeeper: Calls = [
  ["create_registration", {}],
  [
    "update_activity",
    {
      work: {
        activity: "Einzelhandel mit Tee und Teegeschirr",
        legalForm: "soleTrader",
        startsOn: "1.2.2027",
      },
      business: {
        tradeName: "Teekontor Albrecht",
        atHome: false,
        furtherEstablishments: false,
        origin: "new",
        cases: ["earlierBusiness"],
      },
      premises: { street: "Schützengasse 12", postcode: "01067", city: "Dresden" },
      earlierBusinesses: [
        { activity: "Kurierdienst", city: "Leipzig", from: "1.5.2021", until: "31.12.2024" },
      ],
    },
  ],
  [
    "update_person",
    {
      person: {
        firstName: "Jonas",
        lastName: "Albrecht",
        salutation: "mr",
        birthName: "Voigt",
        birthDate: "2.9.1986",
        occupation: "Einzelhändler",
        religion: "protestant",
        taxId: "47036892816",
        maritalStatus: "married",
        maritalStatusSince: "18.6.2016",
        street: "Hohe Straße 27",
        postcode: "01069",
        city: "Dresden",
        movedRecently: false,
      },
      taxHistory: { hasTaxNumber: true, taxNumber: "248/815/08156" },
      office,
      representation: unadvised,
    },
  ],
  [
    "update_spouse",
    {
      spouse: {
        firstName: "Nele",
        lastName: "Albrecht",
        salutation: "ms",
        birthDate: "30.11.1988",
        occupation: "Lehrerin",
        religion: "romanCatholic",
        sameAddress: true,
        taxId: "65929970489",
      },
    },
  ],
  [
    "update_income",
    {
      income: {
        profitFoundingYear: -4_000,
        profitNextYear: 28_000,
        hasOtherIncome: true,
        hasDeductions: true,
      },
      otherIncome: [{ kind: "employment", whose: "spouse", foundingYear: 52_000, nextYear: 54_000 }],
      deductions: [{ kind: "specialExpenses", whose: "self", foundingYear: 4_800, nextYear: 6_000 }],
      profit: { method: "cashBasis" },
      payroll: {
        employees: 1,
        related: 0,
        miniJobs: 1,
        wagesFrom: "1.3.2027",
        yearlyWageTax: 0,
        runElsewhere: false,
      },
    },
  ],
  [
    "update_vat",
    {
      vatStatus: { cases: [] },
      turnover: { foundingYear: 70_000, nextYear: 120_000 },
      vat: {
        scheme: "standard",
        balance: "payable",
        balanceAmount: 1_500,
        accounting: "cash",
        cashGround: "turnover",
        vatId: "apply",
      },
      special: {
        cases: ["reducedRate", "ownWebshop"],
        reducedSales: "Tee",
        webshopUrl: "teekontor.example.com",
      },
    },
  ],
  [
    "update_bank",
    {
      bank: { account: "own", iban: "DE89370400440532013000", secondAccount: true },
      businessBank: { account: "own", iban: "AT611904300234573201", bic: "BKAUATWW" },
    },
  ],
];
