import {
  type ChangeLine,
  type DescribedChange,
  dayOf,
  defineAction,
  describeChanges,
  eachLocale,
  formatDay,
  type HistoryEntry,
  lineInWords,
  type Option,
  pickField,
  planUndo,
  readHistory,
  storedPath,
  type Text,
  takeBack,
  type Undo,
  verbatim,
} from "@prokura/core";
import { channels } from "@prokura/db";
import { z } from "zod";

const revision = z.coerce.number().pipe(z.int32().positive()).meta({ type: "integer" });
const day = z
  .string()
  .pipe(z.iso.date())
  .refine((given) => given >= "1900")
  .meta({ format: "date" });

const commonFilter = z.strictObject({
  via: z.enum(channels).optional(),
  action: z
    .string()
    .max(100)
    .regex(/^[\w.]+$/)
    .optional()
    .describe("An action's id"),
  from: day.optional(),
  to: day.optional(),
  before: revision.optional().describe("A revision, to read further back"),
});

/** The history page can also narrow by ids, which a model has no use for. */
export const historyFilter = commonFilter.extend({
  recordId: z.guid().optional(),
  userId: z.guid().optional(),
  conversationId: z.guid().optional(),
});

const [mostEntries, mostLines, mostToPick] = [10, 12, 6];

const inOneLine = (parts: Text[]): Text =>
  eachLocale((locale) => parts.map((part) => part[locale]).join(" · "));

function linesOf({ records }: HistoryEntry): Text[] {
  return records.flatMap(({ lines }) => lines.map(lineInWords)).slice(0, mostLines);
}

export const listHistory = defineAction({
  id: "history.list",
  label: { de: "Verlauf ansehen", en: "Look at the history" },
  summary: {
    de: "Die letzten Änderungen zeigen: wer, wann, vorher und nachher",
    en: "List the latest changes: who, when, before and after",
  },
  input: commonFilter,
  writes: false,
  async run(context, filter) {
    const entries = await readHistory(context, { ...filter, limit: mostEntries });
    return {
      url: context.url("/history"),
      entries: entries.map((entry) => {
        const { revision, label, by, via, at, undo } = entry;
        return { revision, label, by, via, day: dayOf(at), undo, changes: linesOf(entry) };
      }),
    };
  },
  report: ({ entries }) => ({
    title: { de: "Letzte Änderungen", en: "Latest changes" },
    rows: entries.map(({ label, by, day, changes }) => ({
      label,
      detail: inOneLine([by, ...changes.slice(0, 2)]),
      value: verbatim(formatDay(day)),
    })),
  }),
});

const undoInput = z.strictObject({
  revision: revision.describe("From history.list"),
  field: z.string().max(200).optional().describe("One answer's path, to leave the rest of that edit"),
});

const asUndo = ({ revision, field }: z.infer<typeof undoInput>): Undo => ({
  revision,
  only: field ? storedPath(field) : undefined,
});

function optionFor(entry: HistoryEntry): Option {
  const { revision, label, by, at } = entry;
  const details = [verbatim(formatDay(dayOf(at))), by, ...linesOf(entry).slice(0, 2)];
  return { value: String(revision), label, help: inOneLine(details) };
}

/** A counter-entry puts no values back, so its card says what it answers. */
function recordRows(described: DescribedChange[]): ChangeLine[] {
  return [...new Map(described.map(({ rowId, record }) => [rowId, record]))].map(([id, label]) => {
    const lines = described.flatMap(({ rowId, lines }) => (rowId === id ? lines : []));
    return { label, after: inOneLine(lines.slice(0, mostLines).map(lineInWords)) };
  });
}

export const undoChange = defineAction({
  id: "history.undo",
  label: { de: "Änderung zurücknehmen", en: "Undo a change" },
  summary: {
    de: "Eine frühere Änderung zurücknehmen, als neuen Eintrag im Verlauf",
    en: "Take back an earlier change, as a new entry in the history",
  },
  instructions: "Find the revision with history.list. Submissions and decisions cannot be undone.",
  collidesWith: {
    "incorporation.abandon": {
      de: "Nur die letzte Änderung zurücknehmen, oder den ganzen Entwurf verwerfen?",
      en: "Undo just the last change, or abandon the whole draft?",
    },
  },
  input: undoInput,
  async form(context) {
    const entries = await readHistory(context, { limit: mostEntries });
    const options = entries
      .filter(({ undo }) => undo === "possible")
      .slice(0, mostToPick)
      .map(optionFor);
    return [pickField("revision", { de: "Welche Änderung", en: "Which change" }, options, null)];
  },
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: {
    kind: "restore",
    run: (context, [change]) => takeBack(context, { revision: change?.revision ?? 0 }),
  },

  async deskCase(context, input) {
    return (await planUndo(context, asUndo(input))).action.deskCase?.(context, undefined);
  },

  async preview(context, input) {
    const { action, revert, changes } = await planUndo(context, asUndo(input));
    const described = await describeChanges(context, changes);
    const swapped = described.flatMap(({ lines }) =>
      lines.map(({ label, before, after }) => ({ label, before: after, after: before })),
    );
    return {
      title: { de: `„${action.label.de}“ zurücknehmen`, en: `Undo “${action.label.en}”` },
      rows: revert.kind === "restore" ? swapped : recordRows(described),
      consequence:
        revert.kind === "compensate"
          ? revert.outcome
          : {
              de: "Die früheren Werte gelten wieder. Beide Änderungen bleiben im Verlauf.",
              en: "The earlier values apply again. Both changes stay in the history.",
            },
    };
  },

  async run(context, input) {
    return { undone: input.revision, ...(await takeBack(context, asUndo(input))) };
  },
});
