import { type Evaluation, evaluate, type FlowDeclaration, Sheet, type StoredValues } from "@prokura/core";
import { recordOf, today } from "../incorporation/fixtures";
import { tradeFlow } from "./flow";
import { sections, type Trade } from "./sections";

/** What a sample's calls would store. Owners get their ids by position. `changes` are by path, and null clears. */
export function evaluateCalls(calls: [string, object][], changes: StoredValues = {}): Evaluation<Trade> {
  const { owners = [], ...typed } = structuredClone(Object.assign({}, ...calls.map(([, input]) => input)));
  typed.owners = Object.fromEntries(owners.map((owner: object, index: number) => [index + 1, owner]));
  const sheet = new Sheet(sections, typed);
  for (const key of Object.keys(sections)) {
    for (const entry of sheet.entriesOf(key)) {
      for (const [name, field] of Object.entries(entry.section.fields)) {
        const path = `${entry.path}.${name}`;
        const given = (path in changes ? changes[path] : entry.stored[name]) ?? undefined;
        entry.stored[name] = given === undefined ? undefined : field.read(given, entry);
      }
    }
  }
  return evaluate(tradeFlow.declaration as FlowDeclaration<Trade>, recordOf(sheet.stored), today);
}
