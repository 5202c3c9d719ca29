import { defineAction, pickField, refuse } from "@prokura/core";
import { holdings } from "@prokura/db";
import { detailsForm } from "./details";
import { findOwners } from "./finding";
import {
  entityField,
  holderInput,
  holderLabel,
  holderOptions,
  pick,
  pickEntity,
  soleEntity,
  stakeForm,
} from "./holder-form";
import { holderWrite } from "./holder-write";
import { holdingsIn, loadOwnership } from "./ownership";
import { saveHolder } from "./save-holder";
import { requireSound } from "./soundness";

export const setHolder = defineAction({
  id: "roadmap.set_holder",
  label: { de: "Inhaber einer Holding eintragen", en: "Record a holding's owner" },
  summary: {
    de: "Eintragen oder ändern, wem wie viel einer beteiligten Gesellschaft oder Holding gehört",
    en: "Record or change who owns how much of a shareholder that is an entity or holding",
  },
  instructions:
    "One holder a call; ids from roadmap.list_beneficial_owners. Details only for those outside the incorporation. Ask whether a namesake is the same person.",
  collidesWith: {
    "incorporation.update_shareholder": {
      de: "Geht es um Anteile an Ihrem Unternehmen, oder darum, wem eine beteiligte Holding gehört?",
      en: "Is this about shares in your company, or about who owns a holding that has some?",
    },
  },
  input: holderInput,
  async form(context) {
    const ownership = await loadOwnership(context);
    return [
      entityField(ownership),
      pickField("holder", holderLabel, holderOptions(ownership, soleEntity(ownership)), null),
      ...stakeForm.view({}),
      ...detailsForm.view({}).map((one) => ({ ...one, optional: true })),
    ];
  },
  ...holderWrite,

  async run(context, given) {
    const ownership = await loadOwnership(context);
    if (ownership.entities.length === 0) {
      refuse("noEntities", {
        de: "Unter den Gesellschaftern ist keine Gesellschaft. Es ist nichts einzutragen.",
        en: "None of the shareholders is an entity. There is nothing to enter.",
      });
    }
    const entity = pickEntity(ownership, given.entity);
    const chosen = pick("holder", holderOptions(ownership), given.holder);
    const before = holdingsIn(ownership.holdings, entity).find(({ holder }) => holder === chosen);
    const stake =
      stakeForm.read(given, before).stake ??
      refuse("stakeNeeded", { de: "Geben Sie den Anteil ein.", en: "Enter the stake." }, { field: "stake" });
    const holder = await saveHolder(context, ownership, chosen, given);
    await context.tx
      .insert(holdings)
      .values({ companyId: context.actor.companyId, recordId: ownership.recordId, entity, holder, stake })
      .onConflictDoUpdate({ target: [holdings.recordId, holdings.entity, holdings.holder], set: { stake } });
    return findOwners(await requireSound(context));
  },
});
