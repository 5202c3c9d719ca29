import { join } from "node:path";
import { sharedFile } from "@prokura/testing";
import { getDocumentProxy } from "unpdf";
import { expect, it } from "vitest";
import { renderEInvoice } from "../../packages/books/src/documents/e-invoice";
import { sampleLine, samplePaper, sampleSources } from "../../packages/books/src/documents/sample-papers";
import { gapsIn, treatments } from "../../packages/books/src/paper";
import { loadRules } from "./validators/schematron";

const rulesFolder = sharedFile("books/rules");
const rulesOf = {
  zugferd: ["EN16931-CII-validation-preprocessed.sch"],
  xrechnung: ["EN16931-UBL-validation-preprocessed.sch", "xrechnung/ubl/XRechnung-UBL-validation.sch"],
};
const [french, american] = [{ country: "FR", vatId: "FR40303265045" }, { country: "US" }];
const buyers = { euService: french, euGoods: french, export: american, nonEuService: american };

/** Drops one fact after another, for as long as no gap opens. The order decides which of two alternatives stays. */
function barest(treatment, kind, format) {
  const { terms, ...sources } = structuredClone({
    company: sampleSources.company,
    settings: { ...sampleSources.settings, smallBusiness: treatment === "smallBusiness" },
    client: { ...sampleSources.client, vatId: "DE123456788", ...buyers[treatment] },
    terms: { exemptionReason: "§ 4 Nr. 21 UStG", suppliedFrom: "2026-12-01" },
  });
  const paper = () =>
    samplePaper({ ...terms, treatment, lines: [{ ...sampleLine, price: 100 }] }, { ...sources, kind });
  const isWhole = () => gapsIn(paper(), { format, today: sampleSources.today }).missing.length === 0;
  for (const part of [terms, ...Object.values(sources)]) {
    for (const [key, value] of kind === "invoice" ? Object.entries(part) : Object.entries(part).reverse()) {
      part[key] = undefined;
      if (!isWhole()) part[key] = value;
    }
  }
  expect(isWhole()).toBe(true);
  return paper();
}

async function xmlOf(paper, format) {
  const file = await renderEInvoice(paper, format);
  const attached = format === "zugferd" && (await (await getDocumentProxy(file)).getAttachments());
  return new TextDecoder().decode(attached ? attached["factur-x.xml"].content : file);
}

it.skipIf(!rulesFolder).each(Object.keys(rulesOf))(
  "the barest paper without a gap passes the official rules for %s",
  { timeout: 600_000 },
  async (format) => {
    const checks = await Promise.all(rulesOf[format].map((file) => loadRules(join(rulesFolder, file))));
    for (const treatment of Object.keys(treatments)) {
      for (const kind of ["invoice", "deposit"]) {
        const xml = await xmlOf(barest(treatment, kind, format), format);
        const fatal = checks.flatMap((check) => check(xml)).filter((found) => found.startsWith("fatal:"));
        expect(fatal, `${kind}, ${treatment}`).toEqual([]);
      }
    }
  },
);
