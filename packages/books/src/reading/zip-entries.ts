import { crc32, inflateRawSync } from "node:zlib";
import { refuse } from "@prokura/core/pure";
import { type UnzipFileInfo, unzipSync } from "fflate";

export interface ZipEntry {
  path: string;
  /** Unpacked, as the archive states it. No more than that is ever unpacked. */
  size: number;
  /** Undefined where it is damaged, or packed by a method other than deflate. */
  unpack(): Uint8Array | undefined;
}

/** The fields of an entry's header in the central directory, which ends the archive (APPNOTE 4.3.12). */
const central = { flags: 8, checksum: 16, sizes: [20, 24], nameLength: 28, place: 42, name: 46 };
/** Those of the header before its content (4.3.7). */
const local = { nameLength: 26, extraLength: 28, name: 30 };
const inZip64 = 0xffffffff;

/** fflate only lists them: it notices no password, compares no checksum, and inflates on past the stated size. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const listed = listingOf(bytes);
  let at = zip.length - central.name;
  const headers = listed.map(() => (at = zip.lastIndexOf("PK\x01\x02", at - 1))).reverse();
  if (headers.includes(-1)) refuseAsDamaged();
  if (headers.some((header) => zip.readUInt16LE(header + central.flags) & 1)) {
    refuse("encryptedArchive", {
      de: "Das ZIP-Archiv ist mit einem Passwort geschützt. Entpacken Sie es, und laden Sie die Dateien daraus hoch.",
      en: "The ZIP archive is protected by a password. Unpack it, and upload the files from it.",
    });
  }
  return listed.map((entry, index) => ({
    path: entry.name,
    size: entry.originalSize,
    unpack: () => contentOf(zip, headers[index] ?? 0, entry),
  }));
}

function listingOf(bytes: Uint8Array): UnzipFileInfo[] {
  const listed: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, {
      filter(entry) {
        listed.push(entry);
        return false;
      },
    });
  } catch {
    refuseAsDamaged();
  }
  return listed;
}

function contentOf(zip: Buffer, header: number, entry: UnzipFileInfo): Uint8Array | undefined {
  const { size, originalSize, compression } = entry;
  try {
    const place = placeOf(zip, header);
    const [name, extra] = [place + local.nameLength, place + local.extraLength];
    const start = place + local.name + zip.readUInt16LE(name) + zip.readUInt16LE(extra);
    const packed = zip.subarray(start, start + size);
    const content =
      compression === 0 ? packed : inflateRawSync(packed, { maxOutputLength: originalSize + 1 });
    if (content.length !== originalSize) return undefined;
    // A copy, since a view would take the whole archive along to another thread.
    return crc32(content) === zip.readUInt32LE(header + central.checksum)
      ? new Uint8Array(content)
      : undefined;
  } catch {
    return undefined;
  }
}

/** ZIP64 has it in the extra field of id 1, after those of the sizes that are there too (4.5.3). */
function placeOf(zip: Buffer, header: number): number {
  const place = zip.readUInt32LE(header + central.place);
  if (place !== inZip64) return place;
  let field = header + central.name + zip.readUInt16LE(header + central.nameLength);
  while (zip.readUInt16LE(field) !== 1) field += 4 + zip.readUInt16LE(field + 2);
  const sizes = central.sizes.filter((size) => zip.readUInt32LE(header + size) === inZip64);
  return Number(zip.readBigUInt64LE(field + 4 + 8 * sizes.length));
}

function refuseAsDamaged(): never {
  refuse("damagedArchive", {
    de: "Das ZIP-Archiv ist beschädigt oder unvollständig. Laden Sie es noch einmal von seiner Quelle herunter.",
    en: "The ZIP archive is damaged or incomplete. Download it again from where it came.",
  });
}
