import { XMLBuilder, XMLParser } from "fast-xml-parser";

/** Children by name, in order. A key that begins with `@` is an attribute, and `#text` the text beside them. */
export interface XmlTree {
  [name: string]: string | XmlTree | XmlTree[] | undefined;
}

/** `declared` adds to the XML declaration, or names another encoding there. Encoding it is up to the caller. */
export function writeXml(tree: XmlTree, declared: XmlTree = {}): string {
  const builder = new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: "@" });
  return builder.build({ "?xml": { "@version": "1.0", "@encoding": "UTF-8", ...declared }, ...tree });
}

/** Every value stays text, without the space around it. The elements named in `lists` are arrays even alone. */
export function readXml(xml: string, lists: readonly string[] = []): unknown {
  const isArray = (name: string): boolean => lists.includes(name);
  return new XMLParser({ parseTagValue: false, removeNSPrefix: true, isArray }).parse(xml);
}
