import type { Text } from "@prokura/core/pure";

export const megabyte = 1024 * 1024;

/** Of a statement or an archive. A receipt is kept as a file, whose limit is lower. */
const maxUploadMegabytes = 50;
export const maxUploadBytes = maxUploadMegabytes * megabyte;

/** With all the archives inside it. */
export const archiveLimits = { files: 500, megabytes: 200, depth: 3 };

export const tooLarge: Text = {
  de: `Die Datei ist größer als ${maxUploadMegabytes} MB. Bitte verkleinern oder teilen Sie sie.`,
  en: `The file is larger than ${maxUploadMegabytes} MB. Please make it smaller or split it.`,
};
