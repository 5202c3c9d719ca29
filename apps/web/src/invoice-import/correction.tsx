import type { FieldView } from "@prokura/core";
import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { SmallForm } from "@/form/small-form";
import type { ShownField } from "@/form/types";
import { Dialog } from "@/invoice/action/dialog";
import { quietAction } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { previewTitleId, useChange, useImportApi } from "./use-change";

interface Props {
  sourceId: string;
  line: number;
  originalId?: string;
  name: string;
  className: string;
}

/** Shown whether or not they hold anything. */
const usual = ["rate", "net", "paidOn", "paid", "dueOn"];

/** A person checks one invoice of the preview, and confirms it as it is or corrected. */
export function Correction({ sourceId, line, originalId, name, className }: Props): ReactNode {
  const [t, api, change] = [useText(), useImportApi(), useChange()];
  const [fields, setFields] = useState<ShownField[]>();
  const [showsAll, setShowsAll] = useState(false);
  const close = (): void => setFields(undefined);
  const title = t({ de: `${name} prüfen`, en: `Check ${name}` });
  return (
    <>
      <RequestButton
        className={className}
        label={title}
        request={async () => {
          const reply = await post<{ fields: FieldView[] }>(`${api}/row`, { sourceId, line });
          setFields(reply.fields);
          return reply;
        }}
      >
        {t({ de: "Prüfen", en: "Check" })}
      </RequestButton>
      {fields && (
        <Dialog title={title} onClose={close}>
          <div className="text-base">
            {originalId && (
              <a href={`${api}/files/${originalId}`} target="_blank" className={quietAction} rel="noopener">
                {t({ de: "Datei in neuem Tab öffnen", en: "Open the file in a new tab" })}
              </a>
            )}
            <SmallForm
              name={title}
              fields={fields.filter(
                ({ path, optional, value }) => showsAll || !optional || value || usual.includes(path),
              )}
              button={t({ de: "Werte bestätigen", en: "Confirm the values" })}
              isPrimary
              send={async (values) => {
                const reply = await change({ sourceId, line, values });
                if (reply.problems) return reply;
                close();
                focusPath(previewTitleId);
                return reply;
              }}
            >
              <button type="button" className="button" onClick={close}>
                {t({ de: "Zurück", en: "Back" })}
              </button>
              <button
                type="button"
                className={quietAction}
                aria-expanded={showsAll}
                onClick={() => setShowsAll(!showsAll)}
              >
                {t({ de: "Weitere Angaben", en: "More details" })}
              </button>
            </SmallForm>
          </div>
        </Dialog>
      )}
    </>
  );
}
