import { type Change, type FlowRecord, flowRecords, removesItem, changes as trail } from "@prokura/db";
import { and, desc, inArray } from "drizzle-orm";
import type { FlowDeclaration } from "../flow/declaration";
import type { Field } from "../flow/field";
import { Entry, Sheet, type StoredValues } from "../flow/sheet";
import type { ChangeLine } from "../report";
import { isObject } from "../runner/json-path";
import { eachLocale, type Text } from "../text";
import { type Describer, rowIdsOf, touchedColumns } from "./describer";

const stages: Record<FlowRecord["stage"], Text> = {
  draft: { de: "Entwurf", en: "Draft" },
  submitted: { de: "Abgeschlossen", en: "Submitted" },
  abandoned: { de: "Verworfen", en: "Abandoned" },
};

export const describeFlowRecords: Describer = async ({ tx, catalog, role }, changes) => {
  const records = await tx
    .select()
    .from(flowRecords)
    .where(inArray(flowRecords.id, rowIdsOf(changes)));
  // An entry goes on naming someone who has been removed since.
  const removals = await tx
    .select({ rowId: trail.rowId, path: trail.path, item: trail.before })
    .from(trail)
    .where(and(inArray(trail.rowId, rowIdsOf(changes)), removesItem))
    .orderBy(desc(trail.revision));
  for (const {
    rowId,
    path: [, key = "", id = ""],
    item,
  } of removals) {
    const list = records.find((record) => record.id === rowId)?.answers[key];
    if (list && isObject(item)) list[id] ??= item;
  }
  const flowNamed = (id: unknown): FlowDeclaration | undefined =>
    catalog.rooms.find(({ flow }) => flow?.declaration.id === id)?.flow?.declaration;
  const known = new Map(
    records.map(({ id, flow, answers }) => [
      id,
      { flow: flowNamed(flow), sheet: new Sheet(flowNamed(flow)?.sections ?? {}, answers) },
    ]),
  );
  return (change) => {
    const [before, after] = touchedColumns(change);
    const { flow = flowNamed(before.flow ?? after.flow), sheet } = known.get(change.rowId) ?? {};
    const record = flow?.title ?? { de: "Formular", en: "Form" };
    // Submit is in everyone's history, and may store answers with it.
    const mayRead = catalog.rooms.some(
      (room) => room.flow?.declaration === flow && role && room.roles.includes(role),
    );
    if (change.path[0] === "answers")
      return { record, lines: sheet && mayRead ? answerLines(sheet, change) : [] };
    const [was, is] = [before, after].map(({ stage }) => stages[stage as FlowRecord["stage"]]);
    return {
      record,
      lines: was || is ? [{ label: { de: "Stand", en: "Status" }, before: was, after: is }] : [],
    };
  };
};

/** A change is to one answer, or to a whole item that came or went. */
function answerLines(sheet: Sheet, { path: [, key = "", ...rest], before, after }: Change): ChangeLine[] {
  const section = sheet.sections[key];
  if (!section) return [];
  const itemId = section.kind === "list" ? Number(rest.shift()) : undefined;
  const [name] = rest;
  const sides = [before, after].map(
    (value): StoredValues => (name ? { [name]: value } : isObject(value) ? value : {}),
  );
  const current = sheet.entry(itemId ? `${key}.${itemId}` : key);
  const entry =
    name && current ? current : new Entry(sheet, key, section, { ...sides[0], ...sides[1] }, itemId);
  const whose =
    section.kind === "list" ? (section.name(entry.values(), entry.show) ?? section.noun) : undefined;

  const line = (field: Field, [was, is]: unknown[]): ChangeLine => ({
    label: eachLocale((locale) => field.label[locale] + (whose && name ? ` (${whose[locale]})` : "")),
    before: was == null ? undefined : field.show(was, entry),
    after: is == null ? undefined : field.show(is, entry),
  });
  const lines = Object.entries(section.fields)
    .filter(([one]) => sides.some((side) => side[one] != null))
    .map(([one, field]) =>
      line(
        field,
        sides.map((side) => side[one]),
      ),
    );
  if (name || section.kind !== "list") return lines;
  return [{ label: section.noun, [before ? "before" : "after"]: whose }, ...lines];
}
