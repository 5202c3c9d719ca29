import { isUtf8 } from "node:buffer";
import { refuse } from "@prokura/core/pure";
import { decode } from "@prokura/services/tables";
import sax from "sax";

/** Names are without their prefix, which each sender chooses freely. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

const mostElements = 1_000_000;
/** Those that `decode` does not know. */
const declaredEncoding = /encoding=["'](iso-8859-(?:[2-8]|1[345])|windows-125[013-8])["']/i;

function textIn(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const declared = declaredEncoding.exec(Buffer.from(bytes.subarray(0, 100)).toString("latin1"))?.[1];
  return declared ? new TextDecoder(declared).decode(bytes) : decode(bytes);
}

/** The root element. The parser knows no DTD, so nothing is expanded or fetched. */
export function parseXml(bytes: Uint8Array): Element | undefined {
  const document: Element = { name: "", attributes: {}, text: "", children: [] };
  const open = [document];
  let elements = 0;
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }: sax.Tag) => {
    if (++elements > mostElements) refuseAsTooLong();
    const element = { name: name.slice(name.indexOf(":") + 1), attributes, text: "", children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  };
  parser.ontext = parser.oncdata = (text) => {
    (open.at(-1) ?? document).text += text;
  };
  parser.onclosetag = () => void open.pop();
  parser.ondoctype = (doctype) => doctype.includes("<!ENTITY") && refuseEntities();
  parser.onerror = () => refuseAsBroken(parser.line + 1);
  parser.write(textIn(bytes)).close();
  return document.children[0];
}

/** The elements at a path such as `Party/Name|Title`, where `|` separates the names that one step may have. */
export function all(from: Element | undefined, path: string): Element[] {
  return path.split("/").reduce(
    (found, step) => {
      const names = step.split("|");
      return found.flatMap(({ children }) => children.filter(({ name }) => names.includes(name)));
    },
    from ? [from] : [],
  );
}

export function one(from: Element | undefined, path: string): Element | undefined {
  return all(from, path)[0];
}

function refuseAsBroken(line: number): never {
  refuse("brokenXml", {
    de: `Die E-Rechnung ist beschädigt oder unvollständig: Ihr XML hat in Zeile ${line} einen Fehler. Bitten Sie den Absender, sie erneut zu schicken.`,
    en: `The e-invoice is damaged or incomplete: its XML has a fault in line ${line}. Ask the sender to send it again.`,
  });
}

function refuseEntities(): never {
  refuse("xmlEntities", {
    de: "Das XML definiert eigene Entitäten (DOCTYPE), die Prokura nicht auflöst. Bitten Sie den Absender um eine gültige E-Rechnung.",
    en: "The XML defines entities of its own (DOCTYPE), which Prokura does not expand. Ask the sender for a valid e-invoice.",
  });
}

function refuseAsTooLong(): never {
  refuse("xmlTooLong", {
    de: "Die E-Rechnung hat mehr als eine Million XML-Elemente. Bitten Sie den Absender, sie aufzuteilen.",
    en: "The e-invoice has more than a million XML elements. Ask the sender to split it.",
  });
}
