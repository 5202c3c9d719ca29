import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gapsIn, makePaper, treatments, vatNoteOf } from "../index";

const today = "2027-03-10";
const line = (price, more = {}) => ({
  description: "Beratung",
  quantity: 1,
  unit: "day",
  price,
  rate: 19,
  ...more,
});
const address = { street: "Bischofsweg 32", postcode: "01099", city: "Dresden" };
const whole = {
  company: {
    ...address,
    name: "Elbwabe GmbH",
    legalForm: "gmbh",
    email: "post@example.com",
    phone: "0351 123456",
    registerCourt: "Dresden",
    registerNumber: "HRB 1",
    taxNumber: "3201012312340",
    vatId: "DE123456788",
  },
  settings: {
    smallBusiness: false,
    representatives: "Mara Lindner",
    seat: "Dresden",
    iban: "DE89370400440532013000",
  },
  client: { ...address, number: 10001, name: "Acme", email: "acme@example.com" },
  terms: { lines: [line(800_00)], suppliedFrom: "2027-03-01" },
};

function paper({ kind = "invoice", deposits = [], ...changes } = {}) {
  const parts = Object.entries(whole).map(([part, values]) => [part, { ...values, ...changes[part] }]);
  return makePaper({ kind, deposits, today, ...Object.fromEntries(parts) });
}
const codes = (changes, list = "missing") =>
  gapsIn(paper(changes), { format: changes.format, today })[list].map(({ code }) => code);

const french = { country: "FR", vatId: "FR40303265045" };
const [goods, small] = [{ supplies: "goods" }, { smallBusiness: true }];
const deposit = (net) => ({
  number: "RE-1",
  issuedOn: "2027-01-05",
  rates: [{ rate: 19, net, tax: net * 0.19 }],
});

describe("a paper", () => {
  test.each([
    ["domestic", {}],
    ["smallBusiness", { settings: small }],
    ["euService", { client: french }],
    ["euService", { client: french, settings: small }],
    ["euService", { client: { country: "GR", vatId: "EL094259216" } }],
    ["euGoods", { client: french, terms: goods }],
    ["euGoods", { client: { country: "GB", vatId: "XI123456782" }, terms: goods }],
    ["smallBusiness", { client: french, terms: goods, settings: small }],
    ["domestic", { client: { country: "FR" } }],
    ["domestic", { client: { ...french, kind: "consumer" } }],
    ["export", { client: { country: "CH", kind: "consumer" }, terms: goods }],
    ["nonEuService", { client: { country: "GB", vatId: "XI123456782" } }],
    ["domestic", { client: { country: "US", kind: "consumer" } }],
  ])("is %s, and complete, with %j", (treatment, changes) => {
    expect([paper(changes).treatment, codes(changes)]).toEqual([treatment, []]);
  });

  test("is due by its own terms, else the client's, else the settings', else in 14 days", () => {
    const [terms, client, settings] = [0, 7, 30].map((paymentDays) => ({ paymentDays }));
    const days = [{ terms, client, settings }, { client, settings }, { settings }, {}].map(
      (one) => paper(one).dueOn,
    );
    expect(days).toEqual(["2027-03-10", "2027-03-17", "2027-04-09", "2027-03-24"]);
  });

  test("names the month of issue where no supply is dated, and says so", () => {
    const terms = { suppliedFrom: undefined };
    expect(paper({ terms })).toMatchObject({ suppliedFrom: "2027-03-01", suppliedUntil: "2027-03-31" });
    expect(codes({ terms }, "warnings")).toEqual(["supplyAssumed"]);
    expect(paper({ terms, kind: "deposit" })).not.toHaveProperty("suppliedFrom");
  });

  test("calls a company that is notarised but not registered i. G.", () => {
    const company = { notarisedOn: "2027-02-01", registerNumber: null };
    expect([paper({ company }).seller.name, codes({ company })]).toEqual(["Elbwabe GmbH i. G.", []]);
  });

  test("has the statute's words for reverse charge in English too", () => {
    expect(vatNoteOf(paper({ client: { ...french, language: "en" } }))).toMatch(
      /^Reverse charge.*Steuerschuldnerschaft des Leistungsempfängers/,
    );
  });
});

test.each([
  ["sellerAddress", { company: { postcode: null } }],
  ["sellerTaxNumber", { company: { taxNumber: null, vatId: null } }],
  ["sellerTaxNumber", { company: { taxNumber: null }, client: { country: "US" } }],
  ["smallBusiness", { settings: { smallBusiness: null } }],
  ["sellerLegalForm", { company: { legalForm: "ug", name: "Elbwabe UG" } }],
  ["sellerDirectors", { settings: { representatives: null } }],
  ["sellerSeat", { settings: { seat: null } }],
  ["sellerRegister", { company: { registerNumber: null } }],
  ["sellerVatId", { company: { vatId: null }, client: french }],
  ["sellerVatId", { company: { vatId: null }, client: { country: "CH" }, terms: goods }],
  ["buyerAddress", { client: { street: null }, terms: { lines: [line(210_09)] } }],
  ["buyerAddress", { client: { ...french, street: null }, terms: { lines: [line(100)] } }],
  ["buyerVatId", { client: { country: "FR" }, terms: { treatment: "euService" } }],
  ["buyerVatId", { terms: { treatment: "domesticReverseCharge" } }],
  ["buyerVatIdPrefix", { client: { country: "US", vatId: "123456789" }, terms: goods }],
  ["buyerVatIdPrefix", { client: { country: "KE", vatId: "SS123456789" }, terms: goods }],
  ["buyerCountry", { client: { country: "SS" } }],
  ["buyerCountry", { format: "xrechnung", client: { country: "SS" } }],
  ["notForConsumers", { client: { kind: "consumer" }, terms: { treatment: "domesticReverseCharge" } }],
  ["clientNotInEu", { terms: { treatment: "euGoods" } }],
  ["clientNotInEu", { client: { country: "CH" }, terms: { treatment: "euService" } }],
  ["clientInEu", { client: french, terms: { treatment: "nonEuService" } }],
  ["notForSmallBusiness", { settings: small, terms: { treatment: "domestic" } }],
  ["notSmallBusiness", { terms: { treatment: "smallBusiness" } }],
  ["exemptionReason", { terms: { treatment: "exempt" } }],
  ["exchangeRate", { terms: { currency: "USD" } }],
  ["lines", { terms: { lines: [] } }],
  ["lineDescription", { terms: { lines: [line(1, { description: "" })] } }],
  ["totalNotPositive", { terms: { discount: 100 } }],
  ["totalNotPositive", { terms: { lines: [line(100, { quantity: -1 })] } }],
  ["deposits", { kind: "final" }],
  ["depositsAboveTotal", { kind: "final", deposits: [deposit(900_00)] }],
  ["supplyDate", { terms: { suppliedFrom: undefined, suppliedUntil: today } }],
  ["supplyDate", { kind: "deposit", client: french, terms: { ...goods, suppliedFrom: undefined } }],
  ["supplyEndsFirst", { terms: { suppliedUntil: "2027-02-28" } }],
  ["issuedInFuture", { terms: { issuedOn: "2027-03-11" } }],
  ["cashDiscountIncomplete", { terms: { cashDiscountPercent: 2 } }],
  ["cashDiscountAfterDue", { terms: { cashDiscountPercent: 2, cashDiscountDays: 15 } }],
  ["buyerReference", { format: "xrechnung", client: { kind: "authority" } }],
  ["sellerPhone", { format: "xrechnung", company: { phone: null } }],
  ["sellerIban", { format: "xrechnung", settings: { iban: null } }],
  ["buyerEmail", { format: "xrechnung", client: { email: null } }],
])("misses %s with %j", (code, changes) => {
  expect(codes(changes)).toEqual([code]);
});

test.each([
  ["an address up to 250 €", { client: { street: null }, terms: { lines: [line(210_08)] } }],
  ["a postcode abroad", { client: { country: "AE", postcode: null } }],
  ["a register entry of a freelancer", { company: { legalForm: "freelancer", registerNumber: null } }],
  ["anything left after its deposits", { kind: "final", deposits: [deposit(800_00)] }],
  ["a reference of a business that gets XRechnung", { format: "xrechnung" }],
  ["a tax number on an offer", { kind: "offer", company: { taxNumber: null, vatId: null } }],
])("does not ask for %s", (_, changes) => {
  expect(codes(changes)).toEqual([]);
});

test.each([
  [[], { terms: { suppliedFrom: "2026-09-10" } }],
  [["lateIssue"], { terms: { suppliedFrom: "2026-09-09" } }],
  [[], { client: french, terms: { suppliedFrom: "2027-02-01" } }],
  [["lateIssue"], { client: french, terms: { suppliedFrom: "2027-01-31" } }],
  [["euConsumer"], { client: { country: "AT", kind: "consumer" } }],
  [["euWithoutVatId"], { client: { country: "AT" } }],
  [["backdated"], { terms: { issuedOn: "2027-03-09" } }],
  [[], { terms: { suppliedFrom: "2027-03-31", suppliedUntil: "2028-03-30" } }],
  [["supplyAhead"], { terms: { suppliedFrom: "2027-12-15" } }],
  [["servicesAssumed"], { client: french, terms: { lines: [line(100, { unit: "kg" })] } }],
  [[], { client: french, terms: { supplies: "services", lines: [line(100, { unit: "piece" })] } }],
  [["negativeRate"], { terms: { lines: [line(900, { rate: 7 }), line(100, { quantity: -1 })] } }],
  [["noIban"], { settings: { iban: null } }],
])("warns of %j with %j, and blocks nothing", (warnings, changes) => {
  expect([codes(changes, "warnings"), codes(changes)]).toEqual([warnings, []]);
});

test("filling in each field that a gap names makes any invoice complete", () => {
  const lost = (values) => fc.subarray(Object.keys(values).filter((key) => key !== "legalForm"));
  const abroad = fc.constantFrom({}, french, { country: "US" }, { kind: "consumer", country: "AT" });
  const losses = fc.record({
    company: lost(whole.company),
    settings: lost(whole.settings),
    client: lost(whole.client),
  });
  fc.assert(
    fc.property(losses, abroad, fc.constantFrom("zugferd", "xrechnung"), (lacking, client, format) => {
      const blank = (part) => Object.fromEntries(lacking[part].map((key) => [key, null]));
      const changes = {
        company: blank("company"),
        settings: blank("settings"),
        client: { ...blank("client"), ...client },
      };
      for (let round = 0; round < 5; round++) {
        for (const { at, field } of gapsIn(paper(changes), { format, today }).missing) {
          changes[at][field] = whole[at][field] ?? "given";
        }
      }
      expect(codes({ ...changes, format })).toEqual([]);
    }),
    { seed: 7 },
  );
});

test("a complete invoice shows VAT only for a business that charges it, and otherwise says why not", () => {
  const client = fc.record({
    country: fc.constantFrom("DE", "FR", "US"),
    kind: fc.constantFrom("business", "consumer", "authority"),
    vatId: fc.constantFrom(null, french.vatId, "DE123456788"),
  });
  const terms = fc.record({
    treatment: fc.constantFrom(undefined, ...Object.keys(treatments)),
    supplies: fc.constantFrom("goods", "services"),
    exemptionReason: fc.constant("§ 4 Nr. 21 UStG"),
  });
  fc.assert(
    fc.property(
      fc.record({ client, terms, settings: fc.record({ smallBusiness: fc.boolean() }) }),
      (changes) => {
        const made = paper(changes);
        // What follows from the client never contradicts them.
        if (!changes.terms.treatment) expect(codes(changes)).toEqual([]);
        if (codes(changes).length > 0) return;
        expect(made.totals.tax > 0).toBe(vatNoteOf(made) === undefined);
        expect(made.totals.tax > 0 && changes.settings.smallBusiness).toBe(false);
      },
    ),
    { seed: 7, numRuns: 400 },
  );
});
