"use client";

import type { Localized } from "@prokura/core";
import type { EntityView, HoldersView } from "@prokura/formation";
import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { useAct } from "@/members/notice";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { HolderForm } from "./holder-form";

type Entity = Localized<EntityView>;
type Holder = Entity["holders"][number];

const buttonId = (entity: Entity, holder?: Holder): string => `holder-${entity.id}-${holder?.id ?? "new"}`;

/** One form is open at a time, known by the id of the button that opened it. */
export function HolderLists({ view }: { view: Localized<HoldersView> }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState<string>();

  const opener = (entity: Entity, holder?: Holder): object => {
    const id = buttonId(entity, holder);
    return { id, "aria-expanded": open === id, onClick: () => setOpen(open === id ? undefined : id) };
  };
  const form = (entity: Entity, holder?: Holder): ReactNode =>
    open === buttonId(entity, holder) && (
      <HolderForm
        view={view}
        entity={entity}
        holder={holder}
        onSaved={() => setOpen(undefined)}
        onCancel={() => {
          setOpen(undefined);
          focusPath(open);
        }}
      />
    );

  return view.entities.map((entity) => (
    <div key={entity.id} className="mt-6">
      <h5 className="border-line border-b pb-2 font-medium">{entity.name}</h5>
      <ul className="empty:hidden">
        {entity.holders.map((holder) => (
          <li key={holder.id} className="flex flex-wrap items-center gap-x-4 border-line border-b py-1">
            <span className="flex grow basis-full justify-between gap-4 pt-2 sm:basis-0 sm:pt-0">
              {holder.name} <span className="whitespace-nowrap">{holder.stake}</span>
            </span>
            {holder.fields.length > 0 && (
              <button type="button" className="link min-h-11 text-sm" {...opener(entity, holder)}>
                {t({ de: "Ändern", en: "Change" })}
                <span className="sr-only">{`: ${holder.name}, ${entity.name}`}</span>
              </button>
            )}
            <RemoveButton entity={entity} holder={holder} seen={view.revision} />
            {form(entity, holder)}
          </li>
        ))}
      </ul>
      {entity.rest && (
        <p className={`mt-2 ${entity.rest.isNeeded ? "font-medium text-sm text-warn" : "hint"}`}>
          {entity.rest.words}
        </p>
      )}
      {entity.fields && (
        <>
          <button type="button" className="button mt-3" {...opener(entity)}>
            {t({ de: "Inhaber hinzufügen", en: "Add an owner" })}
            <span className="sr-only">: {entity.name}</span>
          </button>
          {form(entity)}
        </>
      )}
    </div>
  ));
}

function RemoveButton({ entity, holder, seen }: { entity: Entity; holder: Holder; seen: number }): ReactNode {
  const t = useText();
  const act = useAct();
  const label = t({ de: "Entfernen", en: "Remove" });
  const words = t({
    de: `Bei ${entity.name} entfernt: ${holder.name}.`,
    en: `Removed from ${entity.name}: ${holder.name}.`,
  });
  const input = { entity: entity.id, holder: holder.id };
  return (
    <RequestButton
      className="link min-h-11 text-sm"
      label={`${label}: ${holder.name}, ${entity.name}`}
      request={() =>
        act("actions/roadmap.remove_holder", { input, seen }, ({ revision }) => ({ words, undo: revision }))
      }
    >
      {label}
    </RequestButton>
  );
}
