import { isRefusal, refuse, type Text } from "@prokura/core/pure";
import { type FileKind, kindOf } from "./kind";
import { archiveLimits, maxUploadBytes, megabyte, tooLarge } from "./limits";
import { type ZipEntry, zipEntries } from "./zip-entries";

export type Unpacked = { name: string } & (
  | { bytes: Uint8Array; kind: Exclude<FileKind, "archive"> }
  | { problem: Text }
);

/** Folders, and what operating systems leave in them. */
const clutter = /[/\\]$|(?:^|[/\\])(?:__MACOSX[/\\]|\.[^/\\]+$|thumbs\.db$|desktop\.ini$|~\$[^/\\]*$)/i;

const words = {
  damaged: {
    de: "Diese Datei lässt sich nicht aus dem Archiv entpacken. Entpacken Sie es selbst, und laden Sie sie einzeln hoch.",
    en: "This file cannot be unpacked from the archive. Unpack it yourself, and upload the file on its own.",
  },
  tooDeep: {
    de: `Hier liegen mehr als ${archiveLimits.depth} Archive ineinander. Entpacken Sie dieses, und laden Sie die Dateien daraus hoch.`,
    en: `More than ${archiveLimits.depth} archives lie inside each other here. Unpack this one, and upload the files from it.`,
  },
  tooMuch: {
    de: `Ein Archiv darf höchstens ${archiveLimits.files} Dateien mit zusammen ${archiveLimits.megabytes} MB enthalten. Teilen Sie es auf.`,
    en: `An archive may hold at most ${archiveLimits.files} files of ${archiveLimits.megabytes} MB in all. Please split it.`,
  },
  empty: { de: "Das ZIP-Archiv enthält keine Dateien.", en: "The ZIP archive holds no files." },
} satisfies Record<string, Text>;

/** Hands over each file of an archive and of the archives in it, by name. One that cannot be had stops no other. */
export async function unzip(bytes: Uint8Array, onFile: (file: Unpacked) => unknown): Promise<void> {
  const left = { files: archiveLimits.files, bytes: archiveLimits.megabytes * megabyte };

  function admit(archive: Uint8Array): ZipEntry[] {
    const entries = zipEntries(archive).filter(({ path }) => !clutter.test(path));
    const size = entries.reduce((sum, entry) => sum + (entry.size > maxUploadBytes ? 0 : entry.size), 0);
    if (entries.length === 0) refuse("emptyArchive", words.empty);
    if (entries.length > left.files || size > left.bytes) refuse("archiveTooLarge", words.tooMuch);
    left.files -= entries.length;
    left.bytes -= size;
    return entries.sort((one, other) => one.path.localeCompare(other.path, "de", { numeric: true }));
  }

  async function walk(archive: Uint8Array, depth: number): Promise<void> {
    for (const entry of admit(archive)) {
      const name = entry.path.split(/[/\\]/).at(-1) ?? entry.path;
      try {
        if (entry.size > maxUploadBytes) refuse("tooLarge", tooLarge);
        const content = entry.unpack() ?? refuse("damagedEntry", words.damaged);
        const kind = await kindOf(content);
        if (kind !== "archive") await onFile({ name, bytes: content, kind });
        else if (depth < archiveLimits.depth) await walk(content, depth + 1);
        else refuse("nestedTooDeep", words.tooDeep);
      } catch (error) {
        if (!isRefusal(error) || !error.problems[0]) throw error;
        await onFile({ name, problem: error.problems[0].message });
      }
    }
  }

  await walk(bytes, 1);
}
