import { refuse } from "@prokura/core";

/** Germany has fewer than 7,000 notaries and 11,000 municipalities. */
export const fileLimits = { megabytes: 10, rows: 100_000, faults: 50 };

const split = {
  de: "Teilen Sie sie auf und importieren Sie jeden Teil.",
  en: "Split it and import each part.",
};

export function requireImportableSize(bytes: number, megabytes = fileLimits.megabytes): void {
  if (bytes <= megabytes * 1024 * 1024) return;
  refuse("tooLarge", {
    de: `Die Datei ist größer als ${megabytes} MB. ${split.de}`,
    en: `The file is larger than ${megabytes} MB. ${split.en}`,
  });
}

export function requireImportableRows(count: number, most = fileLimits.rows): void {
  if (count <= most) return;
  refuse("tooManyRows", {
    de: `Die Datei hat ${count} Zeilen, möglich sind ${most}. ${split.de}`,
    en: `The file has ${count} rows, and ${most} is the most. ${split.en}`,
  });
}
