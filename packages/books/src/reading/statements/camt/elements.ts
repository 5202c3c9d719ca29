import { refuse } from "@prokura/core/pure";
import { decodeInPieces, tidy } from "@prokura/services/tables";
import sax from "sax";
import { downloadAgain, refuseAsCutOff } from "../faults";

export interface Element {
  name: string;
  text: string;
  currency?: string;
  line: number;
  children: Element[];
}

const [deepest, mostElements] = [40, 2_000_000];

function refuseAsBroken(line: number): never {
  refuse("brokenXml", {
    de: `Das XML ist in Zeile ${line} beschädigt. ${downloadAgain.de}`,
    en: `The XML is damaged in line ${line}. ${downloadAgain.en}`,
  });
}

/** Each child of a statement once it is complete, and then forgets it. Numbers are the share that is done. */
export function* elementsOf(bytes: Uint8Array, statement: RegExp): Generator<Element | number> {
  const parser = sax.parser(true);
  const open: Element[] = [];
  const complete: Element[] = [];
  let [depth, held] = [Number.POSITIVE_INFINITY, 0];
  // sax expands no entity that a file declares: using one is an error.
  parser.onerror = () => refuseAsBroken(parser.line + 1);
  parser.onopentag = ({ name, attributes }) => {
    if (open.length > deepest || ++held > mostElements) refuseAsBroken(parser.line + 1);
    const currency = attributes.Ccy as string | undefined;
    const element = {
      name: name.slice(name.indexOf(":") + 1),
      text: "",
      currency,
      line: parser.line + 1,
      children: [],
    };
    if (open.length > depth) open.at(-1)?.children.push(element);
    open.push(element);
    if (open.length < depth && statement.test(element.name)) depth = open.length;
  };
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1);
    if (element && open.length > depth && element.children.length === 0) element.text += text;
  };
  parser.onclosetag = () => {
    const element = open.pop();
    if (!element || open.length > depth) return;
    if (open.length === depth) complete.push(element);
    held = 0;
  };
  for (const { text, done } of decodeInPieces(bytes)) {
    parser.write(text);
    yield* complete.splice(0);
    yield done;
  }
  if (open.length > 0) refuseAsCutOff(parser.line + 1);
}

export function at(element: Element | undefined, ...path: string[]): Element | undefined {
  let found = element;
  for (const name of path) found = found?.children.find((child) => child.name === name);
  return found;
}

export function all(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

export function textAt(element: Element | undefined, ...path: string[]): string | undefined {
  const text = at(element, ...path)?.text;
  return (text && tidy(text)) || undefined;
}
