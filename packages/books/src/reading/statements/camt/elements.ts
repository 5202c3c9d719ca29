import { tidy } from "@prokura/services/tables";
import { refuseAsBroken, scanXml, type XmlListener } from "./scan-xml";

export interface Element {
  name: string;
  text: string;
  currency?: string;
  line: number;
  children: Element[];
}

const mostElements = 2_000_000;

/** Each child of a statement once it is complete, and then forgets it. Numbers are the share that is done. */
export function* elementsOf(bytes: Uint8Array, statement: RegExp): Generator<Element | number> {
  const open: Element[] = [];
  const complete: Element[] = [];
  let [depth, held] = [Number.POSITIVE_INFINITY, 0];
  const listener: XmlListener = {
    open(name, attributes, line) {
      if (++held > mostElements) refuseAsBroken(line);
      const currency = attributes ? /\sCcy\s*=\s*["'](\w+)/.exec(attributes)?.[1] : undefined;
      const element = { name, text: "", currency, line, children: [] };
      if (open.length > depth) open.at(-1)?.children.push(element);
      open.push(element);
      if (open.length < depth && statement.test(name)) depth = open.length;
    },
    text(text) {
      const element = open.at(-1);
      if (element && open.length > depth && element.children.length === 0) element.text += text;
    },
    close() {
      const element = open.pop();
      if (!element || open.length > depth) return;
      if (open.length === depth) complete.push(element);
      held = 0;
    },
  };
  for (const done of scanXml(bytes, listener)) {
    yield* complete.splice(0);
    yield done;
  }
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
