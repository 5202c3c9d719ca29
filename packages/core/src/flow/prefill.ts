import type { FlowRecord } from "@prokura/db";
import type { Context } from "../action";
import { flowsBegun } from "../entitlement";
import { isRefusal } from "../refusal";
import type { FlowDeclaration } from "./declaration";
import { findRecord } from "./records";
import { type Entry, plainValue, Sheet, type Stored, type StoredValues } from "./sheet";

/** The answers that a new record starts with. */
export async function prefilled(
  context: Context,
  flow: FlowDeclaration,
): Promise<Pick<FlowRecord, "answers" | "lastItemId">> {
  const known = ((await flow.prefill?.(context)) ?? {}) as Record<string, StoredValues | StoredValues[]>;
  const ownIds = Object.values(known).flatMap((given) =>
    Array.isArray(given) ? given.map(({ id }) => Number(id ?? 0)) : [],
  );
  let lastItemId = Math.max(0, ...ownIds);
  const answers: Stored = {};
  const given = new Map<string, StoredValues>();
  for (const [key, section] of Object.entries(flow.sections)) {
    const values = known[key];
    const stored: StoredValues = {};
    answers[key] = stored;
    if (section.kind === "single") given.set(key, (values ?? {}) as StoredValues);
    for (const item of section.kind === "list" && Array.isArray(values)
      ? values.slice(0, section.maxItems)
      : []) {
      const id = Number(item.id ?? ++lastItemId);
      stored[id] = {};
      given.set(`${key}.${id}`, item);
    }
  }
  const sheet = new Sheet(flow.sections, answers);
  for (const [path, values] of given) takeKnown(sheet.entry(path) as Entry, values);
  return { answers, lastItemId };
}

/** Each field reads its value as if it were given, so that one it would refuse is asked for instead. */
function takeKnown(entry: Entry, values: StoredValues): void {
  for (const [name, field] of Object.entries(entry.section.fields)) {
    if (values[name] === undefined || values[name] === null) continue;
    try {
      entry.stored[name] = field.read(plainValue(field, values[name]), entry);
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
}

/** What the company's other flows tell, in the order of the catalog. */
export async function toldByOthers(context: Context, flowId: string): Promise<object[]> {
  const told: object[] = [];
  const others = flowsBegun(context.company).filter((id) => id !== flowId);
  for (const { flow } of context.catalog.rooms) {
    if (!flow?.declaration.tells || !others.includes(flow.declaration.id)) continue;
    const record = await findRecord(context, flow.declaration.id);
    if (record)
      told.push(flow.declaration.tells(new Sheet(flow.declaration.sections, record.answers).answers()));
  }
  return told;
}
