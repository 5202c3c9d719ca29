import type { ReactNode } from "react";
import { SmallForm } from "@/form/small-form";
import type { ShownField } from "@/form/types";
import { Dialog } from "@/invoice/action/dialog";
import { useText } from "@/ui/locale";
import type { Reply } from "@/ui/post";
import { useAction } from "@/workspace/use-action";

interface Props {
  name: string;
  fields: ShownField[];
  onAdded(number: string): void;
  close(): void;
}

/** What a document needs. The client's own page has the rest. */
const asked = ["name", "kind", "email", "country", "street", "postcode", "city", "vatId", "language"];

export function NewClient({ name, fields, onAdded, close }: Props): ReactNode {
  const t = useText();
  const run = useAction();
  const title = t({ de: "Neuer Kunde", en: "New client" });
  return (
    <Dialog title={title} onClose={close}>
      <SmallForm
        name={title}
        fields={fields
          .filter(({ path }) => asked.includes(path))
          .map((field) => ({
            ...field,
            optional: false,
            isCompact: true,
            value: field.path === "name" ? name : field.value,
          }))}
        button={t({ de: "Anlegen und auswählen", en: "Add and choose" })}
        isPrimary
        send={async (values) => {
          const reply: Reply<{ data: { number: number } }> = await run("client.create", values);
          if (!reply.data) return reply;
          close();
          onAdded(String(reply.data.number));
          return reply;
        }}
      >
        <button type="button" className="button" onClick={close}>
          {t({ de: "Zurück", en: "Back" })}
        </button>
      </SmallForm>
    </Dialog>
  );
}
