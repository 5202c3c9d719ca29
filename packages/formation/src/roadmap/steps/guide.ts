import type { Text } from "@prokura/core";
import type { Incorporation } from "../../incorporation/sections";
import type { StepId, StepView } from "../view";

/** What a founder needs to know about a step, fitted to their answers. */
export type Guide = (answers: Incorporation) => {
  summary: Text;
  /** The step that has to come first. */
  after?: StepId;
  turn: NonNullable<StepView["turn"]>;
  /** What does not apply is false. */
  bring: (Text | false)[];
  trap: Text;
};

export const directorsTurn = { isOwn: true, who: { de: "Die Geschäftsführung", en: "The directors" } };

export const theDeed = { de: "Die Gründungsurkunde vom Notar", en: "The deed from the notary" };

export const directorsIds = {
  de: "Ausweis oder Pass jedes Geschäftsführers",
  en: "Each director's passport or identity card",
};

export function hasEntities({ shareholders }: Incorporation): boolean {
  return shareholders.some(({ kind }) => kind !== "person");
}
