import { defineAction, noInput } from "@prokura/core";
import { findOwners } from "./finding";
import { loadOwnership } from "./ownership";
import { reportOwners } from "./report";

export const listBeneficialOwners = defineAction({
  id: "roadmap.list_beneficial_owners",
  label: { de: "Wirtschaftlich Berechtigte ermitteln", en: "Work out the beneficial owners" },
  summary: {
    de: "Die wirtschaftlich Berechtigten für das Transparenzregister ermitteln, auch über Holdings",
    en: "Work out the beneficial owners for the Transparenzregister, also through holdings",
  },
  instructions:
    "Goes by capital; votes or agreements can differ. While incomplete, ask for what is missing and never guess.",
  input: noInput,
  writes: false,
  run: async (context) => findOwners(await loadOwnership(context)),
  report: reportOwners,
});
