import { addDays, type Day } from "@prokura/core";
import { sharedTestAnswers, testAddress, testPerson } from "../../registrations/elster";
import type { CorporateTax } from "../sections";

export function testCase(today: Day): CorporateTax {
  const { country, ...germanAddress } = testAddress;
  return {
    ...sharedTestAnswers,
    company: {
      legalForm: "gmbh",
      name: "Mustermann Testfall GmbH",
      seat: testAddress.city,
      ...germanAddress,
      managedElsewhere: false,
      activity: "Entwicklung von Software",
      furtherEstablishments: false,
      phone: "089 99998100",
    },
    management: {},
    founding: {
      notarisedOn: addDays(today, -20),
      notary: "Max Musternotar",
      register: "entered",
      appliedOn: addDays(today, -15),
      registeredOn: addDays(today, -5),
      registerCourt: "München",
      registerNumber: "HRB 999999",
      startsOn: addDays(today, -5),
      fiscalYear: "calendar",
    },
    capital: { amount: 2_500_000, paidIn: 2_500_000, inKind: false, hasLinks: false },
    links: [],
    shareholders: [{ id: 1, kind: "person", ...testPerson, nominal: 2_500_000 }],
    trust: { heldInTrust: false },
    directors: [{ id: 2, shareholder: "1" }],
    prepayments: { profitFirstYear: 50_000, profitNextYear: 1_000_000, sameAsProfit: true },
    bank: { account: "noneYet" },
  };
}
