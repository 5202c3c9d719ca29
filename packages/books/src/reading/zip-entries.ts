import { crc32 } from "node:zlib";
import { refuse } from "@prokura/core/pure";
import { unzipSync } from "fflate";

export interface ZipEntry {
  path: string;
  /** Unpacked, as the archive states it. No more than that is ever unpacked. */
  size: number;
  /** Undefined where it is damaged, or packed by a method other than deflate. */
  unpack(): Uint8Array | undefined;
}

/** The header of an entry in the central directory, which ends the archive (APPNOTE 4.3.12). */
const header = { signature: "PK\x01\x02", flags: 8, checksum: 16 };

/** fflate neither notices a password nor compares checksums, so both are taken from the headers. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const listed = listingOf(bytes);
  let at = zip.length;
  const headers = listed.map(() => (at = zip.lastIndexOf(header.signature, at - 1))).reverse();
  if (headers.includes(-1)) refuseAsDamaged();
  if (headers.some((start) => zip.readUInt16LE(start + header.flags) & 1)) {
    refuse("encryptedArchive", {
      de: "Das ZIP-Archiv ist mit einem Passwort geschützt. Entpacken Sie es, und laden Sie die Dateien daraus hoch.",
      en: "The ZIP archive is protected by a password. Unpack it, and upload the files from it.",
    });
  }
  return listed.map((entry, index) => ({
    ...entry,
    unpack() {
      const content = contentOf(bytes, index);
      const checksum = zip.readUInt32LE((headers[index] ?? 0) + header.checksum);
      return content && crc32(content) === checksum ? content : undefined;
    },
  }));
}

function listingOf(bytes: Uint8Array): Omit<ZipEntry, "unpack">[] {
  const listed: Omit<ZipEntry, "unpack">[] = [];
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        listed.push({ path: name, size: originalSize });
        return false;
      },
    });
  } catch {
    refuseAsDamaged();
  }
  return listed;
}

/** By its place, since two entries may have one name. */
function contentOf(bytes: Uint8Array, index: number): Uint8Array | undefined {
  let place = 0;
  try {
    return Object.values(unzipSync(bytes, { filter: () => place++ === index }))[0];
  } catch {
    return undefined;
  }
}

function refuseAsDamaged(): never {
  refuse("damagedArchive", {
    de: "Das ZIP-Archiv ist beschädigt oder unvollständig. Laden Sie es noch einmal von seiner Quelle herunter.",
    en: "The ZIP archive is damaged or incomplete. Download it again from where it came.",
  });
}
