import { defineAction, type Option, pickField, refuse } from "@prokura/core";
import { type Holding, holders, holdings } from "@prokura/db";
import { inArray, or } from "drizzle-orm";
import { z } from "zod";
import { findOwners } from "./finding";
import { entityField, holderLabel, pick, pickEntity } from "./holder-form";
import { holderWrite } from "./holder-write";
import { holdingsIn, loadOwnership, type Ownership, withAllBehind } from "./ownership";
import { optionOf, titleOf } from "./parties";

const idOrName = z.coerce.string().max(300).optional().meta({ type: "string", description: "Id or name" });

function optionsAmong({ parties }: Ownership, held: Holding[]): Option[] {
  return [...new Set(held.map(({ holder }) => holder))].map((id) => {
    const party = parties.find((one) => one.id === id);
    return party ? optionOf(parties, party) : { value: id, label: titleOf(parties, id) };
  });
}

/** Outsiders who were named only because of this holding. */
function leftOver({ parties, holdings: held }: Ownership, removed: Holding): string[] {
  const behind = withAllBehind(held, [removed.holder], parties);
  const staying = parties.filter(({ id, isFounding }) => isFounding || !behind.has(id)).map(({ id }) => id);
  const stillNamed = withAllBehind(
    held.filter((one) => one !== removed),
    staying,
    parties,
  );
  return parties.map(({ id }) => id).filter((id) => !stillNamed.has(id));
}

export const removeHolder = defineAction({
  id: "roadmap.remove_holder",
  label: { de: "Inhaber einer Holding entfernen", en: "Remove a holding's owner" },
  summary: {
    de: "Einen eingetragenen Inhaber einer beteiligten Gesellschaft oder Holding entfernen",
    en: "Remove a recorded owner of a shareholder that is an entity or holding",
  },
  collidesWith: {
    "incorporation.remove_shareholder": {
      de: "Als Gesellschafter Ihres Unternehmens entfernen, oder als Inhaber einer beteiligten Holding?",
      en: "Remove them as a shareholder of your company, or as an owner of a holding that has shares in it?",
    },
  },
  input: z.strictObject({ entity: idOrName, holder: idOrName }),
  async form(context) {
    const ownership = await loadOwnership(context);
    const held = ownership.entities.flatMap(({ id }) => holdingsIn(ownership.holdings, id));
    return [entityField(ownership), pickField("holder", holderLabel, optionsAmong(ownership, held), null)];
  },
  ...holderWrite,

  async run(context, given) {
    const ownership = await loadOwnership(context);
    const entity = pickEntity(ownership, given.entity);
    const held = holdingsIn(ownership.holdings, entity);
    const chosen = held.length > 0 && pick("holder", optionsAmong(ownership, held), given.holder);
    const removed =
      held.find(({ holder }) => holder === chosen) ??
      refuse("noHolders", {
        de: "Für diese Gesellschaft ist niemand eingetragen.",
        en: "Nobody is entered for this entity.",
      });
    const gone = leftOver(ownership, removed);
    await context.tx
      .delete(holdings)
      .where(or(inArray(holdings.id, [removed.id]), inArray(holdings.entity, gone)));
    await context.tx.delete(holders).where(inArray(holders.id, gone));
    return findOwners(await loadOwnership(context));
  },
});
