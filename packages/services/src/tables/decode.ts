import { isAscii, isUtf8 } from "node:buffer";
import { analyse } from "chardet";
import iconv from "iconv-lite";

/** What Excel writes on a German or English system. ISO-8859-1 is read as the Windows set that contains it. */
const excelEncodings: Record<string, string> = {
  "UTF-8": "utf8",
  "UTF-16LE": "utf16le",
  "UTF-16BE": "utf16be",
  "windows-1252": "win1252",
  "ISO-8859-1": "win1252",
};

export const saveAsUtf8 = {
  de: "Speichern Sie die Liste als „CSV UTF-8“ und importieren Sie sie erneut.",
  en: 'Save the list as "CSV UTF-8" and import it again.',
};

function encodingOf(bytes: Uint8Array): string {
  return analyse(bytes).flatMap(({ name }) => excelEncodings[name] ?? [])[0] ?? "utf8";
}

export function decode(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

const pieceSize = 32_768;

/** For files too large to hold as text. `done` is the share of the file that has been given. */
export function* decodeInPieces(bytes: Uint8Array): Generator<{ text: string; done: number }> {
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceSize) }, (_, index) =>
    bytes.subarray(index * pieceSize, (index + 1) * pieceSize),
  );
  // Plain ASCII says nothing about the encoding, and a piece may cut a letter of UTF-8 in two.
  const telling = pieces.filter((piece) => !isAscii(piece)).slice(0, 2);
  const decoder = iconv.getDecoder(isUtf8(bytes) ? "utf8" : encodingOf(Buffer.concat(telling)));
  for (const [index, piece] of pieces.entries()) {
    const done = (index + 1) / pieces.length;
    yield { text: decoder.write(Buffer.from(piece)) + (done === 1 ? (decoder.end() ?? "") : ""), done };
  }
}

/** What an umlaut turns into in the wrong encoding, and the "?" that Excel writes for a letter it cannot save. */
export function looksDamaged(text: string): boolean {
  return /[\ufffd\p{Cc}?Ÿ]|[ÃÅ][^\p{L} ]|\p{Ll}[§„Š]|\p{L}[”†…]\p{L}/u.test(text);
}
