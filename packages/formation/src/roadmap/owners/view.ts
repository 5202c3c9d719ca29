import { type Context, type FieldView, pickField, type Text } from "@prokura/core";
import { beneficialOwners } from "../../law/beneficial-owners";
import { remainder } from "../../law/fractions";
import { formOfKind, nameFields } from "./details";
import { holderLabel, holderOptions, newcomers, stakeForm } from "./holder-form";
import { holdingsIn, loadOwnership, type Ownership, structureOf } from "./ownership";
import { isUnnamed, type Party, titleOf } from "./parties";
import { formatStake, storedStake } from "./stake";

export interface HolderView {
  id: string;
  name: Text;
  stake: string;
  /** What `roadmap.set_holder` can change. Empty for someone who has left the incorporation. */
  fields: FieldView[];
}

export interface EntityView {
  id: string;
  name: string;
  holders: HolderView[];
  /** The part that is not entered, and whether it matters. */
  rest?: { words: Text; isNeeded: boolean };
  /** For a further holder. Absent once the stakes add up to the whole. */
  fields?: FieldView[];
}

/** Who holds the entities, as a page. */
export interface HoldersView {
  revision: number;
  entities: EntityView[];
  /** What is asked as well, by the value of `holder`. */
  furtherFields: Record<string, FieldView[]>;
}

export async function viewHolders(context: Context): Promise<HoldersView> {
  const ownership = await loadOwnership(context);
  const { open } = beneficialOwners(structureOf(ownership));
  return {
    revision: context.revision,
    entities: ownership.entities.map((entity) => viewEntity(ownership, entity, open.includes(entity.id))),
    furtherFields: Object.fromEntries(
      Object.entries(newcomers).map(([value, kind]) => [value, detailsView(kind, {})]),
    ),
  };
}

/** Beyond the name, details are needed only of those who turn out to be beneficial owners. */
function detailsView(kind: Party["kind"], details: Party["details"]): FieldView[] {
  return formOfKind[kind]
    .view(details)
    .map((one) => ({ ...one, optional: !nameFields[kind].includes(one.path) }));
}

function viewEntity(ownership: Ownership, { id, name }: Party, isNeeded: boolean): EntityView {
  const { parties, holdings } = ownership;
  const held = holdingsIn(holdings, id);
  const holders = held.map(({ holder, stake }): HolderView => {
    const party = parties.find((one) => one.id === holder);
    const details = party && !party.isFounding ? detailsView(party.kind, party.details) : [];
    return {
      id: holder,
      name: titleOf(parties, holder),
      stake: formatStake(storedStake(stake)),
      fields: party || isUnnamed(holder) ? [...stakeForm.view({ stake }), ...details] : [],
    };
  });
  const left = remainder(held.map(({ stake }) => storedStake(stake)));
  if (left.numerator <= 0n) return { id, name, holders };

  const rest = formatStake(left);
  const words = isNeeded
    ? { de: `Noch offen: ${rest}`, en: `Still open: ${rest}` }
    : {
        de: `Die übrigen ${rest} ändern nach Kapital nichts an der Meldung.`,
        en: `By capital, the other ${rest} makes no difference to the report.`,
      };
  const options = holderOptions(ownership, id).filter(
    ({ value }) => !held.some(({ holder }) => holder === value),
  );
  const fields = [pickField("holder", holderLabel, options, null), ...stakeForm.view({})];
  return { id, name, holders, rest: { words, isNeeded }, fields };
}
