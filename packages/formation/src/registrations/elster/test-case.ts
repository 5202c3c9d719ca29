// What both test cases share. Everyone in them is invented.

export const testAddress = { country: "DE", street: "Musterweg 1a", postcode: "80331", city: "München" };

export const testPerson = {
  salutation: "ms",
  firstName: "Erika",
  lastName: "Mustermann",
  birthDate: "1980-08-12",
  // One of ELSTER's own, which it takes only in a test.
  taxId: "02476291358",
  ...testAddress,
} as const;

export const sharedTestAnswers = {
  // Bavaria's office for tests.
  office: { taxOffice: "Testfinanzamt", taxOfficeNumber: "9198" },
  establishments: [],
  representation: { hasTaxAdviser: false, postTo: "us" } as const,
  adviser: {},
  recipient: {},
  payroll: { employees: 0 },
  payrollSite: {},
  turnover: { foundingYear: 100_000, nextYear: 2_000_000 },
  vat: { scheme: "kleinunternehmer", accounting: "accrual", vatId: "apply" } as const,
  special: { cases: [] },
  marketplaces: [],
};
