import { refuse } from "@prokura/core/pure";
import { decodeInPieces } from "@prokura/services/tables";
import { downloadAgain, refuseAsCutOff } from "../faults";

export interface XmlListener {
  /** The name comes without its prefix. */
  open(name: string, attributes: string, line: number): void;
  text(text: string): void;
  close(): void;
}

const [deepest, longestToken] = [40, 1_000_000];
const entities = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const startTag = /<([^\s<>/!?]+)((?:\s+[^\s<>=]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>/y;
const otherMarkup = /<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(.*?)\]\]>|<!DOCTYPE[^[>]*>/sy;

export function refuseAsBroken(line: number): never {
  refuse("brokenXml", {
    de: `Das XML ist in Zeile ${line} beschädigt. ${downloadAgain.de}`,
    en: `The XML is damaged in line ${line}. ${downloadAgain.en}`,
  });
}

/** Only XML's own entities: one that a file declares is never expanded. */
function unescaped(text: string, line: number): string {
  return text.replace(/&(?:#x([\da-f]{1,5});|#(\d{1,6});|(\w+);)?/gi, (_, hex, decimal, name) => {
    if (hex || decimal) return String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal));
    return entities.get(name) ?? refuseAsBroken(line);
  });
}

/**
 * Scanned by hand, since sax goes letter by letter and alone takes longer than a whole import may.
 * Yields the share that is done.
 */
export function* scanXml(bytes: Uint8Array, listener: XmlListener): Generator<number> {
  const open: string[] = [];
  let [text, line] = ["", 1];

  /** Where the markup that begins at `at` ends, or 0 if the text does not hold all of it. */
  function markupAt(at: number): number {
    if (text[at + 1] === "/") {
      const end = text.indexOf(">", at);
      if (end < 0) return 0;
      if (text.slice(at + 2, end).trimEnd() !== open.pop()) refuseAsBroken(line);
      listener.close();
      return end + 1;
    }
    if (text[at + 1] === "!" || text[at + 1] === "?") {
      if (text.startsWith("<!DOCTYPE", at) && /^[^>]*\[/.test(text.slice(at))) refuseAsBroken(line);
      otherMarkup.lastIndex = at;
      const literal = otherMarkup.exec(text)?.[1];
      if (literal) listener.text(literal);
      return otherMarkup.lastIndex;
    }
    startTag.lastIndex = at;
    const tag = startTag.exec(text);
    if (!tag) return text.includes("<", at + 1) ? refuseAsBroken(line) : 0;
    const name = tag[1] ?? "";
    listener.open(name.slice(name.indexOf(":") + 1), tag[2] ?? "", line);
    if (tag[3]) listener.close();
    else if (open.push(name) > deepest) refuseAsBroken(line);
    return startTag.lastIndex;
  }

  for (const piece of decodeInPieces(bytes)) {
    text += piece.text;
    let [from, lineEnd] = [0, text.indexOf("\n")];
    const advance = (to: number): void => {
      for (from = to; lineEnd >= 0 && lineEnd < to; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    };
    for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", from)) {
      if (at > from) {
        const between = text.slice(from, at);
        listener.text(between.includes("&") ? unescaped(between, line) : between);
        advance(at);
      }
      const end = markupAt(at);
      if (end === 0) break;
      advance(end);
    }
    text = text.slice(from);
    if (text.length > longestToken) refuseAsBroken(line);
    yield piece.done;
  }
  if (open.length > 0 || text.includes("<")) refuseAsCutOff(line);
}
