import type { Paper } from "@prokura/db";
import fc from "fast-check";
import { samplePaper, sampleSources } from "../../packages/books/src/documents/sample-papers";
import { cancellationOf } from "../../packages/books/src/invoices/issuing/correction-paper";
import { creditFor } from "../../packages/books/src/invoices/issuing/credit-paper";
import { sharesOf } from "../../packages/books/src/ledger/shares";
import { currencies, gapsIn, percentOf, treatments, units } from "../../packages/books/src/paper";

const { today, company, settings, client } = sampleSources;
const kinds = ["invoice", "deposit", "final", "cancellation", "credit"];

const sometimes = (value, oneIn = 3) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary: value, weight: 1 });
const mostly = (value) => fc.option(value, { nil: undefined, freq: 6 });

export const oddTexts = [
  "Beratung",
  'Müller & Söhne <GmbH> "Süd"',
  "R&D; &amp; &#60; ]]> <!-- -->",
  "Łukasz Şahin, Nguyễn Thị Hằng, Ярослава",
  "李明 🚀 مرحبا",
  "Ticket #123# und #SKONTO#",
  "Steuer\u0001zeichen \uffff",
  `Donau${"dampfschifffahrts".repeat(8)}gesellschaft`,
];
const text = fc.constantFrom(...oddTexts);
const paragraphs = fc.array(text, { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n"));
const percent = fc.oneof(
  fc.constantFrom(3, 10, 33.33, 100),
  fc.integer({ min: 1, max: 99_99 }).map((n) => n / 100),
);

const line = fc.record({
  description: paragraphs,
  quantity: fc.oneof(
    fc.integer({ min: -1, max: 12 }),
    fc.integer({ min: 1, max: 999_999 }).map((n) => n / 1000),
  ),
  unit: fc.constantFrom(...Object.keys(units)),
  price: fc.oneof(fc.nat(99), fc.nat(2000_00), fc.nat(999_999_99)),
  discount: sometimes(percent, 4),
  rate: fc.constantFrom(19, 7),
});

const inEu = [
  { country: "FR", vatId: "FR40303265045" },
  { country: "GR", vatId: "EL094259216" },
  { country: "IE", vatId: "IE6388047V", postcode: undefined },
];
const beyond = [{ country: "US" }, { country: "CH", vatId: "CHE116281710MWST" }, { country: "XK" }];
const atHome = [
  {},
  { vatId: "DE123456788" },
  { kind: "consumer" },
  { kind: "authority", buyerReference: "04011000-1234512345-06" },
];
const buyers = { euService: inEu, euGoods: inEu, export: beyond, nonEuService: beyond };

const sellers = [
  company,
  { ...company, vatId: undefined },
  { ...company, taxNumber: undefined },
  {
    ...company,
    name: oddTexts[2],
    legalForm: "freelancer",
    registerCourt: undefined,
    registerNumber: undefined,
  },
];

function choices(treatment: string, lineCount?: number) {
  return fc.record({
    terms: fc.record({
      lines: fc.array(line, { minLength: lineCount ?? 1, maxLength: lineCount ?? 5 }),
      discount: sometimes(percent),
      currency: sometimes(fc.constantFrom(...currencies)),
      exchangeRate: fc.constantFrom(1.0856, 0.83215, 398.456789),
      exemptionReason: text,
      suppliedFrom: mostly(fc.constant("2026-12-01")),
      suppliedUntil: sometimes(fc.constant("2026-12-31")),
      paymentDays: fc.constantFrom(0, 14, 30),
      subject: sometimes(text),
      intro: sometimes(paragraphs),
      closing: sometimes(paragraphs),
      orderReference: sometimes(text),
    }),
    early: sometimes(fc.constant({ cashDiscountDays: 7, cashDiscountPercent: 2.5 })),
    seller: fc.constantFrom(...sellers),
    account: fc.constantFrom({}, {}, {}, { bic: undefined, accountHolder: oddTexts[3] }, { iban: undefined }),
    footer: sometimes(paragraphs),
    buyer: fc.constantFrom(...(buyers[treatment] ?? atHome)),
    name: text,
    language: fc.constantFrom("de", "en"),
    depositShares: fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 2 }),
    corrected: fc.constantFrom("invoice", "invoice", "deposit", "final"),
  });
}

function issued(kind: string, treatment: string, chosen): Paper {
  const { terms, early, seller, account, footer, buyer, name, language } = chosen;
  const paperWith = (deposits) =>
    samplePaper(
      { ...terms, ...early, treatment },
      {
        kind,
        deposits,
        company: seller,
        settings: { ...settings, ...account, footer, smallBusiness: treatment === "smallBusiness" },
        client: { ...client, ...buyer, name, language },
      },
    );
  const whole = paperWith([]);
  if (kind !== "final") return whole;
  const deposits = chosen.depositShares.map((share, index) => ({
    number: `RE-2026-000${index + 1}`,
    issuedOn: "2026-11-02",
    rates: whole.totals.rates
      .map(({ rate, net }) => ({ rate, net: percentOf(net, share) }))
      .map((part) => ({ ...part, tax: percentOf(part.net, part.rate) })),
  }));
  return paperWith(deposits);
}

const isWhole = (paper: Paper) => gapsIn(paper, { today }).missing.length === 0;

function made(kind: string, treatment: string, chosen): Paper | undefined {
  const originalKind = { cancellation: chosen.corrected, credit: "invoice" }[kind] ?? kind;
  const original = issued(originalKind, treatment, chosen);
  if (!isWhole(original)) return undefined;
  if (kind === originalKind) return original;
  const number = "2027/43";
  if (kind === "cancellation") return { ...cancellationOf(original, today), number };
  if (original.lines.some(({ quantity }) => quantity < 0)) return undefined;
  const creditable = { original, earlier: [], left: sharesOf(original) };
  return { ...creditFor(creditable, original, today), number };
}

/** Each kind under each treatment, more with German VAT, and one of 200 lines. `gapsIn` finds nothing in any. */
export function spreadOfPapers(seed: number): Record<string, Paper> {
  const cases = [...Object.keys(treatments), "domestic", "domestic", "domestic"].flatMap((treatment) =>
    kinds.map((kind) => ({ kind, treatment, lineCount: undefined })),
  );
  const entries = [...cases, { kind: "invoice", treatment: "domestic", lineCount: 200 }].map(
    ({ kind, treatment, lineCount }, index) => {
      const papers = choices(treatment, lineCount)
        .map((chosen) => made(kind, treatment, chosen))
        .filter((paper) => paper !== undefined);
      const [paper] = fc.sample(papers, { seed: seed * 1000 + index, numRuns: 1, unbiased: true });
      return [`${index}-${kind}-${treatment}`, paper];
    },
  );
  const papers = Object.fromEntries(entries);
  const credit = Object.values<Paper>(papers).find(({ kind }) => kind === "credit");
  return { ...papers, "cancelled-credit": { ...cancellationOf(credit, today), number: "2027/44" } };
}
