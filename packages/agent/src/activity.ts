import {
  type Action,
  type Context,
  isFrozen,
  type Problem,
  type Result,
  type Room,
  type Saved,
  type Sheet,
  type SubmissionLink,
  type Text,
} from "@prokura/core";
import { joined, labelAt } from "./labels";
import type { ChatEvent } from "./protocol";
import { reportEvent } from "./records";
import type { Scope } from "./scope/scope";

const words = {
  unavailable: { de: "Nicht verfügbare Aktion", en: "Unavailable action" },
  cleared: { de: "entfernt", en: "cleared" },
  badShape: {
    de: "Die Angaben hatten nicht die erwartete Form.",
    en: "The input did not have the expected form.",
  },
  preview: { de: "Vorschau öffnen", en: "Open the preview" },
  receipt: { de: "Beleg öffnen", en: "Open the receipt" },
} satisfies Record<string, Text>;

export interface Performed {
  action: Action | undefined;
  room: Room | undefined;
  result: Result;
  /** The room's answers after the call. */
  sheet: Sheet | undefined;
}

/** What a person sees of one call: labels and values as the form shows them, never an id or a path. */
export async function eventsFor(
  context: Context,
  scope: Scope,
  { action, room, result, sheet }: Performed,
): Promise<ChatEvent[]> {
  const label = action?.label ?? words.unavailable;
  if (result.outcome === "refused") {
    const [first] = result.problems;
    if (first?.page) return [{ type: "report", report: { ...first.page, remarks: [first.message] } }];
    return [{ type: "activity", label, failed: true, details: problemLines(result.problems, sheet) }];
  }
  if (result.outcome === "proposed") return [{ type: "card", proposalId: result.proposalId }];

  const { saved = {}, url, readyToSubmit, notes } = result.data as Partial<Saved & SubmissionLink>;
  // No activity line here: a tick beside "Review the answers" would claim that they had been reviewed.
  if (typeof url === "string" && typeof readyToSubmit === "boolean") {
    const isReceipt = isFrozen(result.state?.status) && action?.id === room?.flow?.declaration.submitWith;
    const said = notes?.flatMap(({ about, says }) => says.map((one) => joined([about, one], ": ")));
    return [
      { type: "link", url, readyToSubmit, label: isReceipt ? words.receipt : words.preview, notes: said },
    ];
  }
  const details = sheet ? savedLines(Object.keys(saved), sheet) : [];
  const events: ChatEvent[] = [
    { type: "activity", label, failed: false, details, revision: result.revision },
  ];
  if (result.report) events.push(await reportEvent(context, scope, result.report, result.revision));
  return events;
}

function savedLines(paths: string[], sheet: Sheet): Text[] {
  return paths.flatMap((path) => {
    const place = sheet.locate(path);
    if (!place?.entry.fields().some(([name]) => name === place.name)) return [];
    const value = place.entry.show(place.name) ?? words.cleared;
    const isDefault = place.field.default && place.entry.stored[place.name] === undefined;
    return isDefault ? [] : [joined([labelAt(sheet, path), value], ": ")];
  });
}

function problemLines(problems: Problem[], sheet: Sheet | undefined): Text[] {
  // The schema's own messages name keys and types.
  if (problems.some(({ code }) => code === "invalidInput")) return [words.badShape];
  return problems.map(({ field = "", message }) => {
    // A refused new item does not exist, so its field is looked up in the declaration.
    const [key = "", ...rest] = field.split(".");
    const label = sheet && (labelAt(sheet, field) ?? sheet.sections[key]?.fields[rest.at(-1) ?? ""]?.label);
    return joined([label, message], ": ");
  });
}
