import { formatDay, type Option, sameWords, type Text, verbatim } from "@prokura/core";
import type { Holder } from "@prokura/db";
import { nameOf } from "../../incorporation/people";
import type { Incorporation } from "../../incorporation/sections";
import type { Details } from "./details";

/** A person or entity that can hold a stake. */
export interface Party {
  id: string;
  kind: Holder["kind"];
  name: string;
  details: Details;
  /** Their details stand in the incorporation, and are changed only there. */
  isFounding: boolean;
}

export function partiesOf({ shareholders, directors }: Incorporation, holders: Holder[]): Party[] {
  const party = (id: number | string, kind: Party["kind"], details: Details): Party => ({
    id: String(id),
    kind,
    name: nameOf(details),
    details,
    isFounding: typeof id === "number",
  });
  return [
    ...shareholders.flatMap((one) =>
      one.kind ? party(one.id, one.kind === "person" ? "person" : "entity", one) : [],
    ),
    ...directors.filter((one) => one.shareholder === "other").map((one) => party(one.id, "person", one)),
    ...holders.map(({ id, kind, details }) => party(id, kind, details)),
  ];
}

/** Stakes that are nobody's by name. */
export const unnamed = {
  dispersed: {
    de: "Streubesitz, oder keine Anteilseigner (Verein, Stiftung)",
    en: "Widely held, or without holders (association, foundation)",
  },
  untraceable: { de: "Trotz Nachfrage nicht zu ermitteln", en: "Cannot be found out despite asking" },
};

export function isUnnamed(id: string): id is keyof typeof unnamed {
  return Object.hasOwn(unnamed, id);
}

const former = { de: "Nicht mehr an der Gründung beteiligt", en: "No longer part of the incorporation" };

/** Namesakes are told apart by their birthdays. */
export function titleOf(parties: Party[], id: string): Text {
  if (isUnnamed(id)) return unnamed[id];
  const party = parties.find((one) => one.id === id);
  if (!party) return former;
  const { name, details } = party;
  const hasNamesake = parties.some((other) => other !== party && sameWords(other.name, name));
  return verbatim(hasNamesake && details.birthDate ? `${name} (${formatDay(details.birthDate)})` : name);
}

export function optionOf(parties: Party[], { id, name }: Party): Option {
  return { value: id, label: titleOf(parties, id), cues: [name] };
}
