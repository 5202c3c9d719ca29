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

export function decode(bytes: Uint8Array): string {
  const [encoding = "utf8"] = analyse(bytes).flatMap(({ name }) => excelEncodings[name] ?? []);
  return iconv.decode(bytes, encoding);
}

/** What an umlaut turns into in the wrong encoding, and the "?" that Excel writes for a letter it cannot save. */
export function looksDamaged(text: string): boolean {
  return /[\ufffd\p{Cc}?Ÿ]|[ÃÅ][^\p{L} ]|\p{Ll}[§„Š]|\p{L}[”†…]\p{L}/u.test(text);
}
