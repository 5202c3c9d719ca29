// Sample data: everyone here is invented.

type Calls = [action: string, input: object][];

const office = { taxOffice: "Finanzamt Dresden-Süd", taxOfficeNumber: "3203" };
const noAdviser = { hasTaxAdviser: false, postTo: "us" };

const figures: Calls = [
  [
    "update_financials",
    {
      prepayments: { profitFirstYear: -4000, profitNextYear: 18000, sameAsProfit: true },
      payroll: { employees: 0 },
    },
  ],
  [
    "update_vat_and_bank",
    {
      turnover: { foundingYear: 60000, nextYear: 140000 },
      vat: {
        scheme: "standard",
        balance: "payable",
        balanceAmount: 3000,
        accounting: "cash",
        cashGround: "turnover",
        vatId: "apply",
      },
      special: { cases: [] },
      bank: { account: "own", iban: "DE89 3704 0044 0532 0130 00" },
    },
  ],
];

/** Calls to the corporate_tax room, without its prefix: all that `twoFounderUg` leaves open, once it is notarised. */
export const corporateTaxAfterFounding: Calls = [
  ["create_registration", {}],
  ["update_company", { company: { managedElsewhere: false, furtherEstablishments: false }, office }],
  [
    "update_details",
    {
      founding: { register: "notApplied", startsOn: "2027-01-01" },
      capital: { paidIn: 1000, hasLinks: false },
    },
  ],
  [
    "update_people",
    {
      shareholders: [
        { id: 1, taxId: "86095742719" },
        { id: 2, taxId: "47036892816" },
      ],
      trust: { heldInTrust: false },
      representation: noAdviser,
    },
  ],
  ...figures,
];

/** The same room for a GmbH of which nothing is known. Its shareholders get the ids 1 and 2, its directors 3 and 4. */
export const existingGmbh: Calls = [
  ["create_registration", {}],
  [
    "update_company",
    {
      company: {
        legalForm: "gmbh",
        name: "Elbwabe Software",
        seat: "Dresden",
        street: "Schützengasse 12a",
        postcode: "01067",
        city: "Dresden",
        managedElsewhere: false,
        activity: "Entwicklung und Vertrieb von Software für Imkereien",
        furtherEstablishments: false,
        phone: "0351 0000000",
        email: "post@example.com",
      },
      office,
    },
  ],
  [
    "update_details",
    {
      founding: {
        notarisedOn: "2026-12-07",
        notary: "Dr. Helene Brandt",
        register: "entered",
        appliedOn: "2026-12-14",
        registeredOn: "2026-12-29",
        registerCourt: "Amtsgericht Dresden",
        registerNumber: "HRB 99999",
        startsOn: "2027-01-01",
        fiscalYear: "calendar",
      },
      capital: { amount: 25000, paidIn: 12500, inKind: false, hasLinks: false },
    },
  ],
  [
    "update_people",
    {
      shareholders: [
        {
          kind: "person",
          firstName: "Łukasz",
          lastName: "Wiśniewski",
          salutation: "mr",
          birthDate: "1990-01-01",
          street: "Ostra-Allee 9",
          postcode: "01067",
          city: "Dresden",
          taxId: "86095742719",
          nominal: "60%",
        },
        {
          kind: "entity",
          entityName: "Öztürk Holding UG (haftungsbeschränkt)",
          street: "Könneritzstraße 41",
          postcode: "04229",
          city: "Leipzig",
          nominal: 10000,
        },
      ],
      trust: { heldInTrust: false },
      directors: [
        { shareholder: "Łukasz Wiśniewski" },
        {
          shareholder: "other",
          firstName: "Şebnem",
          lastName: "Öztürk-Böhm",
          salutation: "ms",
          birthDate: "1992-11-23",
          street: "Könneritzstraße 41",
          postcode: "04229",
          city: "Leipzig",
          taxId: "47036892816",
        },
      ],
      representation: noAdviser,
    },
  ],
  ...figures,
];
