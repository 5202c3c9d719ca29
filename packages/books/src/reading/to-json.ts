import { Refusal, refuse, type Text } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { type FileKind, kindOf } from "./kind";
import { refuseIfPrintedStatement } from "./statement-pdf";
import type { StatementEntry, StatementSummary } from "./statements";
import { unzip } from "./unzip";

export interface StatementJson extends Pick<StatementSummary, "accounts" | "skipped" | "warnings"> {
  format: string;
  entries: StatementEntry[];
}

export type DocumentJson = ReturnType<typeof documentJson>;

interface ArchiveJson extends StatementJson {
  documents: (DocumentJson & { file: string })[];
  /** The files in it that could not be read. */
  problems: { file: string; cause: Text }[];
}

export type FileJson = StatementJson | DocumentJson | ArchiveJson;

/** What `prokura read` prints. Amounts have the signs that the file gives them. */
export async function readToJson(bytes: Uint8Array): Promise<FileJson> {
  const kind = await kindOf(bytes);
  return kind === "archive" ? readArchive(bytes) : readOne(bytes, kind);
}

async function readOne(bytes: Uint8Array, kind: FileKind): Promise<StatementJson | DocumentJson> {
  if (kind === "document") {
    const examined = await (await import("./receipts")).examineDocument(bytes);
    refuseIfPrintedStatement(examined);
    const { reading } = examined;
    if (reading.readBy !== "xml" && reading.gross === undefined && !reading.issuedOn) refuseAsIllegible();
    return documentJson(reading);
  }
  const { readStatement } = await import("./statements");
  const entries: StatementEntry[] = [];
  const { layout, ...summary } = await readStatement(bytes, { onEntry: (entry) => entries.push(entry) });
  if (layout?.questions.length) throw new Refusal(layout.questions);
  return { ...summary, entries };
}

/** An upload keeps such a file for a person to fill in. Here there is nothing to print. */
function refuseAsIllegible(): never {
  refuse("nothingLegible", {
    de: "In der Datei ist weder ein Datum noch ein Gesamtbetrag zu erkennen. Ist es ein Beleg, fotografieren Sie ihn scharf und aus der Nähe.",
    en: "Neither a date nor a total can be made out in the file. If it is a receipt, take a sharp picture of it from close by.",
  });
}

/** What could not be read is null. */
function documentJson({
  number,
  typeCode,
  issuedOn,
  gross,
  due,
  net,
  currency,
  rates,
  lines,
  ...others
}: ReadDocument) {
  return {
    number: number ?? null,
    typeCode: typeCode ?? null,
    date: issuedOn ?? null,
    grossCents: gross ?? null,
    dueCents: due ?? null,
    netCents: net ?? null,
    currency: currency ?? null,
    merchant: others.seller.name ?? null,
    vat: rates.map(({ net, tax, ...rate }) => ({ ...rate, netCents: net, taxCents: tax })),
    lines: lines.map(({ net, ...line }) => ({ ...line, netCents: net })),
    ...others,
  };
}

async function readArchive(bytes: Uint8Array): Promise<FileJson> {
  const statements: StatementJson[] = [];
  const [documents, problems]: [ArchiveJson["documents"], ArchiveJson["problems"]] = [[], []];
  // A refusal in here comes back as that file's problem.
  await unzip(bytes, async (unpacked) => {
    const file = unpacked.name;
    if ("problem" in unpacked) return problems.push({ file, cause: unpacked.problem });
    const read = await readOne(unpacked.bytes, unpacked.kind);
    return "entries" in read ? statements.push(read) : documents.push({ file, ...read });
  });
  if (statements.length + documents.length === 0) {
    const named = problems.map(({ file, cause: { de, en } }) => ({
      de: `${file}: ${de}`,
      en: `${file}: ${en}`,
    }));
    throw new Refusal(named.map((message) => ({ code: "unreadableFile", message })));
  }
  const [only] = documents;
  if (only && statements.length + documents.length + problems.length === 1) return only;
  return {
    format: "zip",
    accounts: statements.flatMap(({ accounts }) => accounts),
    skipped: statements.flatMap(({ skipped }) => skipped),
    warnings: statements.flatMap(({ warnings }) => warnings),
    entries: statements.flatMap(({ entries }) => entries),
    documents,
    problems,
  };
}
