import type { Localized } from "@prokura/core";
import type { EntityView, HoldersView } from "@prokura/formation";
import { type FormEvent, type ReactNode, useState } from "react";
import { useAct } from "@/members/notice";
import { type Edits, PlainFields } from "@/settings/plain-fields";
import { useText } from "@/ui/locale";
import { useRequest } from "@/ui/use-request";

interface Props {
  view: Localized<HoldersView>;
  entity: Localized<EntityView>;
  /** Absent for a new one. */
  holder?: Localized<EntityView>["holders"][number];
  onSaved(): void;
  onCancel(): void;
}

export function HolderForm({ view, entity, holder, onSaved, onCancel }: Props): ReactNode {
  const t = useText();
  const act = useAct();
  const { busy, problems, run } = useRequest();
  const [edits, setEdits] = useState<Edits>({});
  const [opened] = useState(view.revision);
  const fields = holder?.fields ?? [
    ...(entity.fields ?? []),
    ...(view.furtherFields[String(edits.holder)] ?? []),
  ];
  const words = t({ de: `Für ${entity.name} gespeichert.`, en: `Saved for ${entity.name}.` });

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const shown = Object.entries(edits).filter(([path]) => fields.some((one) => one.path === path));
    const input = { entity: entity.id, holder: holder?.id, ...Object.fromEntries(shown) };
    // After a conflict the page shows what stands now, so that saving again replaces it knowingly.
    const seen = problems?.[0]?.code === "conflict" ? view.revision : opened;
    const request = () =>
      act("actions/roadmap.set_holder", { input, seen }, ({ revision }) => ({ words, undo: revision }));
    if (await run(request)) onSaved();
  }

  return (
    <form
      onSubmit={save}
      noValidate
      aria-label={holder?.name ?? entity.name}
      className="card my-3 basis-full"
    >
      <PlainFields fields={fields} edits={edits} onEdit={setEdits} problems={problems} />
      <div className="mt-6 flex gap-4">
        <button type="submit" className="button-primary" aria-disabled={busy}>
          {t({ de: "Speichern", en: "Save" })}
        </button>
        <button type="button" className="link" onClick={onCancel}>
          {t({ de: "Abbrechen", en: "Cancel" })}
        </button>
      </div>
    </form>
  );
}
