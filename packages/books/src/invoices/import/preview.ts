import {
  type Cents,
  type Context,
  type Day,
  type FieldView,
  fingerprint,
  formatDay,
  pickField,
  sum,
  type Text,
  verbatim,
} from "@prokura/core";
import { grouped } from "../../grouped";
import { formatMoney, treatments } from "../../paper";
import { columnNames, columns } from "./list/columns";
import { columnPath, unread } from "./list/mapping";
import { type ImportPlan, type Planned, planImport } from "./plan";
import { grossOf } from "./rates";
import { type ReadSources, readSources } from "./sources";
import type { VerdictKind } from "./stated";
import { type Added, addedIn } from "./store";

export interface ShownRow {
  sourceId: string;
  file: string;
  line: number;
  originalId?: string;
  storedId?: string;
  number?: string;
  client?: string;
  issuedOn?: Day;
  amount?: string;
  /** What it would be booked as, and what has been paid. */
  facts: Text[];
  /** The cause of its verdict, or what to look out for. */
  notes: Text[];
  mayBeCorrected: boolean;
}

export interface ShownSource {
  id: string;
  name: string;
  questions: FieldView[];
  /** Of a list: what each column is read as, and those that it still needs. */
  columns: FieldView[];
  unreadColumns: string[];
  missing: Text[];
}

export interface ImportSums {
  count: number;
  newClients: number;
  /** In euros. */
  gross: Cents;
  tax: Cents;
  paid: Cents;
}

export interface InvoiceImportPreview {
  /** What `invoice.import` takes. Absent where nothing would be added. */
  preview?: string;
  sums: ImportSums;
  sources: ShownSource[];
  rows: Record<VerdictKind, { count: number; first: ShownRow[] }>;
}

export function sumsOf(plan: ImportPlan): ImportSums {
  const added = addedIn(plan);
  const postings = plan.bookings
    .flatMap(({ entries }) => entries.filter(({ paymentId }) => !paymentId))
    .flatMap((one) => one.postings);
  return {
    count: added.length,
    newClients: new Set(added.map(({ buyer }) => buyer.account).filter(({ number }) => !number)).size,
    gross: sum(added.map(({ document }) => document.grossEuros)),
    tax: 0 - sum(postings.filter(({ account }) => account === "outputVat").map(({ amount }) => amount)),
    paid: sum(added.flatMap(({ payments }) => payments.map(({ euros }) => euros))),
  };
}

/** Changes whenever anything that would be stored does. */
export function fingerprintOf(added: readonly Added[]): string {
  return fingerprint(
    added.map(({ document, payments, candidate }) => [document.paper, payments, candidate.originalId]),
  );
}

const paymentWords = {
  payment: { de: "bezahlt", en: "paid" },
  refund: { de: "erstattet", en: "refunded" },
  cashDiscount: { de: "Skonto", en: "cash discount" },
  writeOff: { de: "ausgebucht", en: "written off" },
};

export function factsOf({ document: { paper, grossEuros }, payments, buyer }: Added): Text[] {
  const { currency, totals, treatment, corrects } = paper;
  const vat = totals.rates
    .map(({ rate, tax }) => `${formatMoney(tax, currency)} (${rate}\u00a0%)`)
    .join(", ");
  const paid = payments.map(({ kind, amount, paidOn }): Text => {
    const [money, day] = [formatMoney(Math.abs(amount), currency), formatDay(paidOn)];
    return {
      de: `${money} ${paymentWords[kind].de} am ${day}`,
      en: `${money} ${paymentWords[kind].en} on ${day}`,
    };
  });
  const facts = [
    corrects && { de: `Gutschrift zu ${corrects.number}`, en: `Credit note for ${corrects.number}` },
    treatment === "domestic" ? { de: `USt. ${vat}`, en: `VAT ${vat}` } : treatments[treatment].label,
    currency !== "EUR" && verbatim(`= ${formatMoney(grossEuros)}`),
    ...(paid.length > 0 || corrects ? paid : [{ de: "nicht bezahlt", en: "not paid" }]),
    !buyer.account.number && { de: "neuer Kunde", en: "new client" },
  ];
  return facts.filter((fact) => typeof fact === "object");
}

const taxedByExempt = {
  de: "Als Kleinunternehmer schulden Sie die Steuer, die Sie hier ausgewiesen haben (§ 14c UStG).",
  en: "As a Kleinunternehmer you owe the VAT that you have shown here (§ 14c UStG).",
};

export function remarksOn({ document: { paper }, buyer }: Added): Text[] {
  return [...buyer.remarks, ...(paper.seller.smallBusiness && paper.totals.tax > 0 ? [taxedByExempt] : [])];
}

function shown(planned: Planned): ShownRow {
  const { candidate, verdict, storedId, buyer } = planned;
  const { source, line, originalId, values, rates } = candidate;
  const added = verdict.kind === "new" ? (planned as Added) : undefined;
  const gross = rates?.length ? grossOf(rates) : values.gross;
  return {
    ...{ sourceId: source?.id ?? "", file: source?.name ?? "", line, originalId, storedId },
    number: values.number,
    client: buyer?.account.name ?? values.client ?? values.description,
    issuedOn: values.issuedOn,
    amount:
      gross === undefined ? undefined : formatMoney(values.creditNote ? 0 - gross : gross, values.currency),
    facts: added ? factsOf(added) : [],
    notes: added ? remarksOn(added) : verdict.problems.map(({ message }) => message),
    mayBeCorrected: verdict.kind !== "known" && verdict.kind !== "skipped",
  };
}

const columnOptions = [
  { value: unread, label: { de: "Nicht lesen", en: "Do not read" } },
  ...columnNames.map((value) => ({ value, label: columns[value].label })),
];

function shownSource(
  { id, name, list, read }: ReadSources["sources"][number],
  planned: Planned[] = [],
): ShownSource {
  const onVat = new Map(
    planned.flatMap(({ question }) => (question ? [[question.path, question] as const] : [])),
  );
  const filled = (list?.headings ?? []).flatMap((heading, at) => {
    const example = list?.rows.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 40);
    const label = heading ? verbatim(heading) : { de: `Spalte ${at + 1}`, en: `Column ${at + 1}` };
    const field = pickField(columnPath(at), label, columnOptions, read?.mapping[at] ?? unread);
    return example ? { ...field, help: verbatim(example) } : [];
  });
  return {
    id,
    name,
    questions: [...(read?.questions ?? []), ...onVat.values()],
    columns: filled,
    unreadColumns: filled.filter(({ value }) => value === unread).map(({ label }) => label.de),
    missing: read?.missing ?? [],
  };
}

/** What importing the person's files now would come to. Of each verdict, the first `most` rows are spelled out. */
export async function previewInvoiceImport(context: Context, most = 50): Promise<InvoiceImportPreview> {
  const { sources, candidates } = await readSources(context);
  const plan = await planImport(context, candidates);
  const [added, ofSource] = [addedIn(plan), grouped(plan.planned, ({ candidate }) => candidate.source?.id)];
  const rowsOf = (kind: VerdictKind): InvoiceImportPreview["rows"]["new"] => {
    const some = plan.planned.filter(({ verdict }) => verdict.kind === kind);
    return { count: some.length, first: some.slice(0, most).map(shown) };
  };
  return {
    preview: added.length > 0 ? fingerprintOf(added) : undefined,
    sums: sumsOf(plan),
    sources: sources.map((source) => shownSource(source, ofSource.get(source.id))),
    rows: {
      unsure: rowsOf("unsure"),
      faulty: rowsOf("faulty"),
      new: rowsOf("new"),
      known: rowsOf("known"),
      skipped: rowsOf("skipped"),
    },
  };
}
