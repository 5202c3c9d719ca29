// Sample data for tests. The people and businesses are invented.
import type { Line, Paper, Terms } from "@prokura/db";
import { makePaper, type PaperSources } from "../paper";

export const sampleSources = {
  kind: "invoice",
  number: "RE-2027-0042",
  today: "2027-01-02",
  company: {
    name: "Nordlicht Software GmbH",
    legalForm: "gmbh",
    street: "Königsbrücker Straße 12",
    postcode: "01099",
    city: "Dresden",
    email: "rechnung@nordlicht.test",
    phone: "+49 351 1234567",
    website: "www.nordlicht.test",
    registerCourt: "Amtsgericht Dresden",
    registerNumber: "HRB 12345",
    taxNumber: "3201012312340",
    vatId: "DE136695976",
  },
  settings: {
    smallBusiness: false,
    representatives: "Mara Weber, Jonas Şahin",
    seat: "Dresden",
    iban: "DE02120300000000202051",
    bic: "BYLADEM1001",
  },
  client: {
    number: 10001,
    name: "Acme Maschinenbau GmbH",
    contactName: "Ada Kowalska",
    email: "einkauf@acme.test",
    street: "Hafenweg 7",
    postcode: "20457",
    city: "Hamburg",
  },
} satisfies Omit<PaperSources, "terms">;

export const sampleLine: Line = {
  description: "Beratung",
  quantity: 3,
  unit: "day",
  price: 800_00,
  rate: 19,
};

export function samplePaper(terms: Partial<Terms> = {}, sources: Partial<PaperSources> = {}): Paper {
  return makePaper({
    ...sampleSources,
    terms: { lines: [sampleLine], suppliedFrom: "2026-12-18", ...terms },
    ...sources,
  });
}
