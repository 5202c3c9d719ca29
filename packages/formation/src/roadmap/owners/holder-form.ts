import { type FieldView, field, type Option, pickField, plainForm, type Text } from "@prokura/core";
import { detailFields } from "./details";
import type { Ownership } from "./ownership";
import { optionOf, unnamed } from "./parties";
import { stake } from "./stake";

const entityLabel = { de: "Beteiligung an", en: "Stake in" };
export const holderLabel = { de: "Gehalten von", en: "Held by" };

/** The values of `holder` that bring someone new, and what kind of party each makes. */
export const newcomers = { newPerson: "person", newEntity: "entity" } as const;

const newOptions: Option[] = [
  { value: "newPerson", label: { de: "Eine weitere Person", en: "A further person" } },
  { value: "newEntity", label: { de: "Eine weitere Gesellschaft", en: "A further entity" } },
  ...Object.entries(unnamed).map(([value, label]) => ({ value, label })),
];

function entityOptions({ parties, entities }: Ownership): Option[] {
  return entities.map((entity) => optionOf(parties, entity));
}

export function holderOptions({ parties }: Ownership, entity?: string): Option[] {
  return [...parties.filter(({ id }) => id !== entity).map((one) => optionOf(parties, one)), ...newOptions];
}

/** Where there is one entity, it need not be named. */
export function soleEntity({ entities: [only, another] }: Ownership): string | undefined {
  return another ? undefined : only?.id;
}

export function entityField(ownership: Ownership): FieldView {
  return pickField("entity", entityLabel, entityOptions(ownership), soleEntity(ownership) ?? null);
}

/** By id, or by a name that only one of them has. Otherwise it refuses, and offers them all. */
export function pick(path: "entity" | "holder", options: Option[], given: unknown): string {
  const label: Text = path === "entity" ? entityLabel : holderLabel;
  const choice = field.choice({ label, options: Object.fromEntries(options.map((one) => [one.value, one])) });
  // A blank would pass as unanswered, so something that is no option stands in for it.
  return String(plainForm({ [path]: choice }).read({ [path]: String(given ?? "").trim() || "?" })[path]);
}

export function pickEntity(ownership: Ownership, given: unknown): string {
  return pick("entity", entityOptions(ownership), given ?? soleEntity(ownership));
}

export const stakeForm = plainForm({ stake });

export const holderInput = plainForm({
  entity: field.text({ label: { de: "Gesellschaft", en: "Entity" }, forModel: "Id or name of what is held" }),
  holder: field.text({
    label: { de: "Inhaber", en: "Holder" },
    forModel: "Id or name of someone listed, or newPerson, newEntity, dispersed, untraceable",
  }),
  stake,
  ...detailFields,
}).input;
