import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { memoryPages, validateXML } from "xmllint-wasm";

const schemas = {
  CrossIndustryInvoice: ["cii-d16b", "CrossIndustryInvoice_100pD16B.xsd"],
  Invoice: ["ubl-2.1", "maindoc/UBL-Invoice-2.1.xsd"],
  CreditNote: ["ubl-2.1", "maindoc/UBL-CreditNote-2.1.xsd"],
  Document: ["iso20022", "pain.001.001.09.xsd"],
};

export interface XmlFile {
  fileName: string;
  contents: string;
}

const rootName = ({ contents }: XmlFile) => /<(?:\w+:)?(\w+)[\s>]/.exec(contents)[1];

/** What is wrong with the files, each by the schema of its root element. */
export async function schemaErrors(folder: string, files: XmlFile[]): Promise<string[]> {
  const errors: string[] = [];
  for (const root of new Set(files.map(rootName))) {
    const [set, main] = schemas[root];
    const parts = readdirSync(join(folder, set), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".xsd"))
      .map((fileName) => ({ fileName, contents: readFileSync(join(folder, set, fileName), "utf8") }));
    const result = await validateXML({
      xml: files.filter((file) => rootName(file) === root),
      schema: parts.filter(({ fileName }) => fileName === main),
      preload: parts.filter(({ fileName }) => fileName !== main),
      maxMemoryPages: 256 * memoryPages.MiB,
    });
    if (!result.valid) errors.push(result.rawOutput.replace(/^.* validates\n/gm, ""));
  }
  return errors;
}
