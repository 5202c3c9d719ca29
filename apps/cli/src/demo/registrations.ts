import { listCompanies } from "@prokura/accounts";
import { type Person, takeFilingStep } from "@prokura/signoff";
import { claimCase } from "./cases";
import type { Cast } from "./cast";
import { daysAgo } from "./founding";
import { accepted, type Stage } from "./stage";

type Edits = Record<string, object>;

const born = { birthPlace: "Musterstadt", birthCountry: "DE" };

/** What every new shop answers alike. */
const shop = {
  basics: { inRegister: false, reason: "new" },
  business: { sectors: ["commerce"], sideline: false, hasStaff: false, establishment: "headOffice" },
  permits: { licence: "notNeeded" },
};

/** Drafts, one that is ready to hand in, one that is handed in, and a case at the desk. */
export async function fillRegistrations(stage: Stage, { founder, freelancer, ops }: Cast): Promise<void> {
  const alone = stage.withoutDesk();
  async function fill(company: Person, room: string, edits: Edits = {}): Promise<void> {
    await stage.act(company, `${room}.create_registration`);
    for (const [action, input] of Object.entries(edits)) await stage.act(company, `${room}.${action}`, input);
  }
  const held = await listCompanies(stage.platform.db, founder.userId);
  function founded(name: string): Person {
    const company = held.find((one) => one.name === name);
    if (!company) throw new Error(`The sample has no ${name}.`);
    return { ...founder.company, companyId: company.id };
  }

  // These two start with what their incorporation knows.
  const notarised = founded("Muster Gartenbedarf GmbH");
  await fill(notarised, "corporate_tax");
  await fill(notarised, "trade", { update_basics: { basics: shop.basics } });

  const deposited = founded("Muster Möbel GmbH");
  await fill(deposited, "trade", companyTrade());
  await alone.submit(deposited, "trade.get_submission_link");

  await fill(freelancer.company, "freelancer_tax", translator());
  const submissionId = await alone.submit(freelancer.company, "freelancer_tax.get_submission_link");
  await handIn(alone, freelancer.company, submissionId);

  const trader = await stage.newCompany(await stage.signUp("Greta Beispiel", "greta.beispiel"));
  await fill(trader, "trade", soleTrade());
  await stage.submit(trader, "trade.get_submission_link");
  await claimCase(stage, trader, ops);
}

/** Records that a submission has been handed in today. */
export async function handIn({ platform }: Stage, company: Person, submissionId: string): Promise<void> {
  const values = { handedInOn: daysAgo(0), proof: "Beispiel, kein echtes Transferticket" };
  const record = { submissionId, step: "filing.record", values } as const;
  accepted(record.step, await takeFilingStep(platform, company, record));
}

const companyTrade = (): Edits => ({
  update_basics: {
    basics: { ...shop.basics, startsOn: daysAgo(-10) },
    office: { tradeOffice: "Gewerbeamt München" },
  },
  update_business: { business: shop.business, permits: shop.permits },
  update_owner: { owners: [{ id: 1, ...born }] },
});

function soleTrade(): Edits {
  const home = { street: "Beispielweg 5", postcode: "20095", city: "Hamburg" };
  const person = { firstName: "Greta", lastName: "Beispiel", gender: "female", birthDate: "1993-06-21" };
  return {
    update_basics: {
      basics: {
        ...shop.basics,
        legalForm: "soleTrader",
        tradingName: "Beispiel Wolle",
        startsOn: daysAgo(-14),
      },
      office: { tradeOffice: "Gewerbeamt Hamburg-Mitte" },
    },
    update_business: {
      business: { ...shop.business, activity: "Handel mit Wolle und Strickzubehör über das Internet" },
      premises: home,
      permits: shop.permits,
    },
    update_owner: { owners: [{ ...person, ...born, nationalities: ["DE"], ...home }] },
  };
}

/** The IdNr and the IBAN are published specimens. */
const translator = (): Edits => ({
  update_activity: {
    work: { activity: "Übersetzer für Arabisch und Deutsch", startsOn: daysAgo(12) },
    business: { atHome: true, furtherEstablishments: false, origin: "new", cases: [] },
  },
  update_person: {
    person: {
      firstName: "Farid",
      lastName: "Mustermann",
      salutation: "mr",
      birthDate: "1987-09-02",
      occupation: "Übersetzer",
      religion: "none",
      taxId: "86095742719",
      maritalStatus: "single",
      street: "Beispielweg 7",
      postcode: "04109",
      city: "Leipzig",
      movedRecently: false,
    },
    taxHistory: { hasTaxNumber: false },
    office: { taxOffice: "Leipzig I", taxOfficeNumber: "3232" },
    representation: { hasTaxAdviser: false, postTo: "us" },
  },
  update_income: {
    income: {
      profitFoundingYear: 15_000,
      profitNextYear: 19_000,
      hasOtherIncome: false,
      hasDeductions: false,
    },
    profit: { method: "cashBasis" },
    payroll: { employees: 0 },
  },
  update_vat: {
    vatStatus: { cases: [] },
    turnover: { foundingYear: 18_000, nextYear: 23_000 },
    vat: { scheme: "kleinunternehmer", accounting: "cash", cashGround: "liberalProfession", vatId: "apply" },
    special: { cases: [] },
  },
  update_bank: { bank: { account: "own", iban: "DE89 3704 0044 0532 0130 00", secondAccount: false } },
});
