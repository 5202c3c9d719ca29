import { decodeInPieces } from "@prokura/services/tables";

export interface Field {
  tag: string;
  lines: string[];
  line: number;
  /** The last field of a file that does not end in a line break. */
  isUnended?: boolean;
}

/** A field runs from its `:nn:` to the next one. The tag "-" ends a message. Numbers are the share that is done. */
export function* fieldsOf(bytes: Uint8Array): Generator<Field | number> {
  let field: Field | undefined;
  let [line, rest, isUnended] = [0, "", false];
  for (const { text, done } of decodeInPieces(bytes)) {
    // "@@" is the line break of files from the days of BTX.
    const lines = (rest + text).split(/\r*\n|\r(?!\r*$)|@@/);
    rest = done < 1 ? (lines.pop() ?? "") : "";
    for (const raw of lines) {
      line++;
      const content = raw.replace(/\p{Cc}/gu, "");
      isUnended = content !== "";
      const start = /^(?:\{.*\{4:|\s*):(\d\d[A-Z]?|NS):|^-(?:\}.*|\s*)$/.exec(content);
      // A time that is wrapped after its hour looks like a tag.
      if (start && (field?.tag !== "86" || !start[1] || /^(2[0158]|6[0-5]|86|90|NS)/.test(start[1]))) {
        if (field) yield field;
        field = { tag: start[1] ?? "-", lines: [content.slice(start[0].length)], line };
      } else if (content.trim()) field?.lines.push(content);
    }
    yield done;
  }
  if (field) yield { ...field, isUnended };
}
