import { csvTable, decode, ignoredHeadings, readRows, requireImportableSize } from "@prokura/services/tables";
import { notaryLayout } from "./columns";
import { type ListedNotary, readNotary } from "./read-notary";

export interface NotaryFile {
  listed: ListedNotary[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

/** Refuses a faulty file with a problem for each bad line, naming the value and the fix. */
export function parseNotaryCsv(bytes: Uint8Array): NotaryFile {
  requireImportableSize(bytes.length);
  const table = csvTable(decode(bytes), notaryLayout);
  const listed = readRows(table, {
    read: readNotary,
    keyOf: ({ email }) => email,
    repeated: ({ email }, line) => ({
      code: "emailTwice",
      message: {
        de: `„${email}“ steht mit anderen Angaben auch in Zeile ${line}. Behalten Sie eine Zeile je E-Mail-Adresse.`,
        en: `"${email}" is also in line ${line}, with other details. Keep one line per email address.`,
      },
    }),
  });
  return { listed, ignored: ignoredHeadings(table) };
}
