import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countryCodes } from "@prokura/core";
import { fitLogo } from "@prokura/services/pdf";
import { readXml } from "@prokura/services/xml";
import { sharedFile } from "@prokura/testing";
import sharp from "sharp";
import { extractText, getDocumentProxy } from "unpdf";
import { beforeAll, describe, expect, it } from "vitest";
import { formatGaps, renderPaper } from "../../packages/books/src/documents";
import { renderEInvoice } from "../../packages/books/src/documents/e-invoice";
import { samplePaper } from "../../packages/books/src/documents/sample-papers";
import { addressOf } from "../../packages/books/src/documents/xml/parties";
import { currencies, layoutOf, units } from "../../packages/books/src/paper";
import { spreadOfPapers } from "./spread";
import { schemaErrors } from "./validators/schemas";
import { loadRules } from "./validators/schematron";
import { hasVeraPdf, pdfaVerdicts } from "./validators/verapdf";

const data = sharedFile("books");
const slow = 600_000;
const ruleFiles = {
  cii: "rules/EN16931-CII-validation-preprocessed.sch",
  ubl: "rules/EN16931-UBL-validation-preprocessed.sch",
  xrechnung: "rules/xrechnung/ubl/XRechnung-UBL-validation.sch",
};
// Begun here, so that a first run compiles them while it renders.
const loading = data && Promise.all(Object.values(ruleFiles).map((file) => loadRules(join(data, file))));

const utf8 = (bytes) => new TextDecoder().decode(bytes);
const spread = [];

beforeAll(async () => {
  const blot = (channels) =>
    sharp({ create: { width: 300, height: 100, channels, background: "#1f6f5c80" } });
  const uploads = [
    blot(4).png(),
    blot(4).toColourspace("grey16").png(),
    blot(3).toColourspace("cmyk").jpeg(),
  ];
  const logos = await Promise.all(
    uploads.map(async (image) => (await fitLogo(await image.toBuffer())).bytes),
  );
  for (const [name, paper] of Object.entries(spreadOfPapers(Number(process.env.SPREAD_SEED ?? 7)))) {
    const pdf = await renderEInvoice(paper, "zugferd", logos[spread.length % 5]);
    const opened = await getDocumentProxy(pdf.slice());
    const cii = utf8((await opened.getAttachments())["factur-x.xml"].content);
    const printed = (await extractText(opened, { mergePages: true })).text;
    const canBeXRechnung = formatGaps(paper, "xrechnung").length === 0;
    const ubl = canBeXRechnung ? utf8(await renderEInvoice(paper, "xrechnung")) : undefined;
    spread.push({ name, paper, pdf, printed, cii, ubl });
  }
}, slow);

const written = (syntax) =>
  spread.flatMap((one) =>
    one[syntax] ? [{ fileName: `${one.name}.${syntax}.xml`, contents: one[syntax] }] : [],
  );

it("the spread has every treatment and kind in both formats, and all that is hard to get right", () => {
  const asXRechnung = spread.filter(({ ubl }) => ubl).map(({ paper }) => paper);
  for (const papers of [spread.map(({ paper }) => paper), asXRechnung]) {
    const count = (of) => new Set(papers.map(of)).size;
    expect([count((one) => one.treatment), count((one) => one.kind), count((one) => one.language)]).toEqual([
      8, 5, 2,
    ]);
    const traits = {
      mixedRatesWithDiscount: (one) => one.totals.rates.length > 1 && one.discount,
      lineDiscount: (one) => one.lines.some(({ discount }) => discount),
      foreignTax: (one) => one.currency !== "EUR" && one.totals.tax !== 0,
      cashDiscount: (one) => one.cashDiscountDays,
      twoDeposits: (one) => one.deposits.length > 1,
      noVatId: (one) => !one.seller.vatId,
    };
    expect(Object.keys(traits).filter((name) => !papers.some(traits[name]))).toEqual([]);
  }
});

describe("to the cent", () => {
  const cents = (amount) => Math.round(Number(amount) * 100);
  const digits = (printed) => Number(printed.replace(/[^-\d]/g, ""));
  /** Tax is its base times its rate, rounded half away from zero. The official rules allow it to be a euro off. */
  const taxOn = (base, rate) => Math.sign(base) * Math.floor((Math.abs(base) * rate + 50) / 100) + 0;

  function inCii(xml) {
    const lists = ["ApplicableTradeTax", "TaxTotalAmount", "IncludedSupplyChainTradeLineItem"];
    const trade = readXml(xml, lists).CrossIndustryInvoice.SupplyChainTradeTransaction;
    const { ApplicableTradeTax, SpecifiedTradeSettlementHeaderMonetarySummation: sums } =
      trade.ApplicableHeaderTradeSettlement;
    return {
      lines: trade.IncludedSupplyChainTradeLineItem.map(({ SpecifiedLineTradeSettlement: line }) =>
        cents(line.SpecifiedTradeSettlementLineMonetarySummation.LineTotalAmount),
      ),
      rates: ApplicableTradeTax.map((one) => [
        Number(one.RateApplicablePercent),
        cents(one.BasisAmount),
        cents(one.CalculatedAmount),
      ]),
      sums: [
        sums.TaxBasisTotalAmount,
        sums.TaxTotalAmount[0],
        sums.GrandTotalAmount,
        sums.DuePayableAmount,
      ].map(cents),
    };
  }

  function inUbl(xml) {
    const { Invoice, CreditNote } = readXml(xml, [
      "TaxTotal",
      "TaxSubtotal",
      "InvoiceLine",
      "CreditNoteLine",
    ]);
    const { TaxTotal, LegalMonetaryTotal: sums, InvoiceLine, CreditNoteLine } = Invoice ?? CreditNote;
    const [tax] = TaxTotal;
    return {
      lines: (InvoiceLine ?? CreditNoteLine).map((line) => cents(line.LineExtensionAmount)),
      rates: tax.TaxSubtotal.map((one) => [
        Number(one.TaxCategory.Percent),
        cents(one.TaxableAmount),
        cents(one.TaxAmount),
      ]),
      sums: [sums.TaxExclusiveAmount, tax.TaxAmount, sums.TaxInclusiveAmount, sums.PayableAmount].map(cents),
    };
  }

  it("the layout, the PDF's text and both syntaxes say the same as the paper", () => {
    for (const { name, paper, printed, cii, ubl } of spread) {
      const [layout, xml] = [layoutOf(paper), inCii(cii)];
      const { net, tax, gross } = paper.totals;
      const signed = (amount) => (paper.kind === "credit" ? 0 - amount : amount);
      expect(xml.sums, name).toEqual([net, tax, gross, gross].map(signed));
      if (ubl) expect(inUbl(ubl), name).toEqual(xml);
      expect(
        xml.rates.map(([, , stated]) => stated),
        name,
      ).toEqual(xml.rates.map(([rate, base]) => taxOn(base, rate)));

      const shown =
        paper.treatment === "domestic"
          ? [xml.sums[0], ...xml.rates.map((one) => one[2]), xml.sums[2]]
          : [xml.sums[2]];
      expect(
        layout.sums.slice(-shown.length).map(({ value }) => digits(value)),
        name,
      ).toEqual(shown);
      const amounts = layout.lines.map((cells) => cells.at(-1));
      expect(amounts.map(digits), name).toEqual(xml.lines.slice(0, paper.lines.length));

      const total = layout.sums.at(-1);
      const figures = [...amounts, ...layout.sums.map(({ value }) => value), `${total.label} ${total.value}`];
      expect(
        figures.filter((figure) => !printed.includes(figure.replaceAll("\u00a0", " "))),
        name,
      ).toEqual([]);
    }
  });
});

describe.skipIf(!data)("the official rules", { timeout: slow }, () => {
  const made = (name) => readFileSync(join(data, "made/einvoice", name), "utf8");
  const rules = {};
  beforeAll(async () => {
    const [cii, ubl, xrechnung] = await loading;
    Object.assign(rules, { cii, ubl, xrechnung });
  }, slow);
  /** Warnings count too, but for BR-DE-19: saxon-js miscomputes the checksum of an IBAN. */
  const broken = (set, xml) => rules[set](xml).filter((found) => !/^information:|:BR-DE-19$/.test(found));

  it("every file is valid by its schema", async () => {
    expect(await schemaErrors(join(data, "xsd"), [...written("cii"), ...written("ubl")])).toEqual([]);
  });

  it.each([
    ["cii", "cii"],
    ["ubl", "ubl"],
    ["ubl", "xrechnung"],
  ])("no %s file breaks one of the %s rules", (syntax, set) => {
    const findings = written(syntax).flatMap(({ fileName, contents }) =>
      broken(set, contents).map((rule) => `${fileName} ${rule}`),
    );
    expect(findings).toEqual([]);
  });

  it.each(["cii", "ubl"])("every country, currency and unit is in the %s code lists", (syntax) => {
    const source = readFileSync(join(data, ruleFiles[syntax]), "utf8");
    const unlisted = (id, codes) => {
      const [assertion] = new RegExp(`<assert id="${id}"[^>]+>`).exec(source);
      return codes.filter((code) => !assertion.includes(` ${code} `));
    };
    const countries = countryCodes.map(
      (country) => addressOf({ country })["cac:Country"]["cbc:IdentificationCode"],
    );
    // The official list for CII lacks South Sudan, and no other code would be true.
    expect(unlisted("BR-CL-14", countries)).toEqual(syntax === "cii" ? ["SS"] : []);
    expect(unlisted("BR-CL-04", currencies)).toEqual([]);
    expect(
      unlisted(
        "BR-CL-23",
        Object.values(units).map(({ code }) => code),
      ),
    ).toEqual([]);
  });

  it("of the sample files, they refuse the bad ones alone, by the rule in their name", () => {
    const names = readdirSync(join(data, "made/einvoice"));
    expect(names.filter((name) => name.startsWith("invalid-"))).toHaveLength(4);
    for (const name of names) {
      const [, rule] = /^invalid-([^.]+)/.exec(name) ?? [];
      const fatal = rules[name.split(".")[1]](made(name)).filter((found) => found.startsWith("fatal:"));
      expect(fatal, name).toEqual(rule ? [`fatal:${rule}`] : []);
    }
  });

  it("XRechnung's rules refuse a file without a buyer's reference, and the schemas an unknown element", async () => {
    const ubl = made("standard-19.ubl.xml");
    expect(broken("xrechnung", ubl)).toEqual([]);
    expect(broken("xrechnung", ubl.replace(/<cbc:BuyerReference>.*/, ""))).toEqual(["fatal:BR-DE-15"]);
    const misspelt = ["standard-19.ubl.xml", "credit-note-381.ubl.xml", "standard-19.cii.xml"].map(
      (fileName) => ({
        fileName,
        contents: made(fileName).replaceAll("BuyerReference", "BuyersReference"),
      }),
    );
    expect(await schemaErrors(join(data, "xsd"), misspelt)).toEqual(
      Array(3).fill(expect.stringContaining("BuyersReference': This element is not expected")),
    );
  });
});

it.skipIf(!hasVeraPdf())(
  "every PDF is a PDF/A-3b by veraPDF, and a plain one is not",
  { timeout: slow },
  async () => {
    const files = Object.fromEntries(spread.map(({ name, pdf }) => [name, pdf]));
    expect(await pdfaVerdicts({ ...files, plain: await renderPaper(samplePaper()) })).toEqual({
      ...Object.fromEntries(spread.map(({ name }) => [name, "PASS"])),
      plain: expect.stringMatching(/^FAIL 6\./),
    });
  },
);
