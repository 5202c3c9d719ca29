import { type Field, mentions, type Sheet, type Text, verbatim } from "@prokura/core";
import { ifMeantAs, phrases } from "../guided/phrases";
import { type FieldsTopic, fieldsTopic } from "../guided/topics";
import { joined } from "../labels";
import { holdsAddress, isAddress, isPlace, sameAddress } from "./addresses";
import type { Intent, Situation } from "./intent";
import { withoutLeadIn } from "./lead-ins";
import { isRemark, isSmallTalk, isUnsure } from "./talk";
import { valueIn } from "./values";

/** Any words would pass as its value, so the field itself cannot tell an answer from a remark. */
export function takesAnyText({ control, schema }: Field): boolean {
  return (control === "text" && schema.type !== "integer") || control === "longText";
}

export function fieldsIn({ entry, names }: FieldsTopic): Field[] {
  return names.flatMap((name) => entry.section.fields[name] ?? []);
}

export function asksForText({ topic }: Pick<Situation, "topic">): boolean {
  return topic?.kind === "fields" && fieldsIn(topic).some(takesAnyText);
}

/** For a value that the person has assigned to the field or group at `path` themselves. */
export function answerAt(sheet: Sheet, path: string, value: string, wholeGroup = true): Intent[] {
  const place = sheet.locate(path);
  const topic = fieldsTopic(sheet, path);
  if (!place || !topic) return [{ say: phrases.gone }];
  const { field, entry } = place;
  const copied = sameAddress(sheet, topic, value);
  if (copied) return copied;
  if (field.group && wholeGroup) {
    const answers = answersIn(topic, splitAmong(topic, value));
    return isMisplaced({ field, value, answers })
      ? [{ say: phrases.notUnderstood }, { goTo: path }]
      : [{ answers }];
  }
  if (!takesAnyText(field) && isUnsure(value) && field.control !== "choice") return [{ goTo: path }];
  return [{ answers: { [path]: (takesAnyText(field) ? undefined : valueIn(value, field, entry)) ?? value } }];
}

/** Free text as the answer to the question on screen, unless it sounds like a remark. */
export function textAnswer(text: string, topic: FieldsTopic): Intent[] | undefined {
  const reading = asAnswer(text, topic);
  if (!reading) return undefined;
  const { field, value, answers } = reading;
  return isRemark(value, field.control === "longText") || isMisplaced(reading)
    ? [offer(reading, phrases.notUnderstood, field.help)]
    : [{ answers }];
}

/** For a message that was taken as a request, but could have been the answer. */
export function offerAsAnswer(text: string, { topic }: Situation): Intent[] {
  const reading = topic?.kind === "fields" ? asAnswer(text, topic) : undefined;
  return reading ? [offer(reading)] : [];
}

interface Reading {
  field: Field;
  value: string;
  answers: Record<string, string>;
}

/** A sentence where an address belongs, or the other way round. */
function isMisplaced({ field, value, answers }: Reading): boolean {
  return isAddress(field) ? !Object.values(answers).every(isPlace) : !field.group && holdsAddress(value);
}

function asAnswer(text: string, topic: FieldsTopic): Reading | undefined {
  const [field] = fieldsIn(topic);
  if (!field) return undefined;
  const name = field.group?.id ?? topic.names[0] ?? "";
  const isPerson = field.group?.id === "name";
  const value = field.control === "longText" ? text : withoutLeadIn(text, { name, isPerson });
  // Two people, or a name with a birthday, would be cut into first and last name.
  if (isPerson && /\d| (and|und|&) /.test(value)) return undefined;
  if (isSmallTalk(value) || isUnsure(value)) return undefined;
  return {
    field,
    value,
    answers: answersIn(topic, field.group ? splitAmong(topic, value) : { [name]: value }),
  };
}

function offer({ field, value, answers }: Reading, ...leadIn: (Text | undefined)[]): Intent {
  const say = joined([...leadIn, ifMeantAs((field.group ?? field).label)], " ");
  return { say, buttons: value.length <= 300 ? [{ label: verbatim(value), command: { answers } }] : [] };
}

function answersIn({ entry, names }: FieldsTopic, parts: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (parts[name] ? [[`${entry.path}.${name}`, parts[name]]] : [])),
  );
}

/** A line for a group. Once part of it is known, a short answer is the part that is missing. */
function splitAmong({ entry, names }: FieldsTopic, line: string): Record<string, string> {
  const { fields } = entry.section;
  const parts = fields[names[0] ?? ""]?.group?.split(line) ?? {};
  const open = names.filter((name) => entry.unanswered().includes(name));
  const [missing, alsoMissing] = open;
  const known = Object.keys(parts).filter((name) => entry.stored[name] !== undefined);
  const repeats = known.some((name) => mentions(line, String(entry.stored[name])));
  const isOnePart = Object.keys(parts).length === 1 || !/[\d@]/.test(line);
  const completes = missing && !alsoMissing && known.length > 0 && isOnePart;
  return completes && (!repeats || Object.keys(parts).length === 1) ? { [missing]: line } : parts;
}
