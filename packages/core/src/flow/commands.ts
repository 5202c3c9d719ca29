import type { Actor } from "../actor";
import { refuse } from "../refusal";
import type { Command } from "../report";
import type { Room } from "../room";
import { orRefused, type Result } from "../runner/result";
import { type Call, type RunOptions, runAction } from "../runner/run-action";
import { type Host, reading } from "../runner/transactions";
import type { Flow } from "./define-flow";
import { sectionsEditedBy } from "./section";
import { type Sheet, type StoredValues, sectionKeyOf } from "./sheet";

/** Carries out what a control asks for, through the same actions that the model calls. */
export async function runCommand(
  host: Host,
  actor: Actor,
  room: Room,
  command: Command,
  options?: RunOptions,
): Promise<Result> {
  if ("action" in command) return runAction(host, actor, command, options);
  return orRefused(async (): Promise<Result> => {
    const flow = room.flow ?? refuseAsUnknown();
    const { record, sheet, revision } = await reading(
      host,
      { actor, roles: room.roles },
      async (context) => ({
        ...(await flow.load(context)),
        revision: context.revision,
      }),
    );
    const call = callFor(sheet, command);
    const started = record ? undefined : await runAction(host, actor, startOf(flow));
    // The values that it starts with were on screen, so replacing one of them is no conflict.
    const atStart = started?.outcome === "done" ? started.revision : undefined;
    // A whole list is built from this reading, and must not replace a newer one.
    return runAction(host, actor, call, { ...options, seen: atStart ?? options?.seen ?? revision });
  });
}

function startOf(flow: Flow): Call {
  return { action: flow.declaration.start.id, input: {} };
}

/** `answers` are to fields of one section or one item. */
export function callFor(sheet: Sheet, command: Exclude<Command, Call>): Call {
  const { path, values } = target(command);
  const key = sectionKeyOf(path);
  const section = Object.hasOwn(sheet.sections, key) ? sheet.sections[key] : undefined;
  if (!section) refuseAsUnknown();
  if (section.kind === "single") {
    if (!values || path !== key) refuseAsUnknown();
    const isShared = sectionsEditedBy(sheet.sections, section.update.id).length > 1;
    return { action: section.update.id, input: isShared ? { [key]: values } : values };
  }

  const id = Number(path.slice(key.length + 1));
  const { edit } = section;
  if ("set" in edit) {
    const others = sheet.entriesOf(key).flatMap(({ itemId }) => (itemId === id ? [] : [{ id: itemId }]));
    const changed = "add" in command ? [{ ...command.values }] : values ? [{ ...values, id }] : [];
    return { action: edit.set.id, input: { [key]: [...others, ...changed] } };
  }
  if ("add" in command) return { action: edit.add.id, input: { ...command.values } };
  return { action: (values ? edit.update : edit.remove).id, input: { ...values, id } };
}

function target(command: Exclude<Command, Call>): { path: string; values?: StoredValues } {
  if ("add" in command) return { path: command.add };
  if ("remove" in command) return { path: command.remove };
  const fields = Object.entries(command.answers).map(([path, value]) => {
    const cut = path.lastIndexOf(".");
    return { entry: path.slice(0, cut), name: path.slice(cut + 1), value };
  });
  const path = fields[0]?.entry;
  if (!path || fields.some(({ entry }) => entry !== path)) refuseAsUnknown();
  return { path, values: Object.fromEntries(fields.map(({ name, value }) => [name, value])) };
}

function refuseAsUnknown(): never {
  refuse("unknownField", { de: "Dieses Feld gibt es nicht.", en: "There is no such field." });
}
