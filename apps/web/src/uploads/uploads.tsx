"use client";

import { useParams } from "next/navigation";
import { type ReactNode, use } from "react";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { UploadsContext } from "./context";
import type { Spot } from "./drop-zone";
import { isFinished, UploadLines } from "./upload-lines";

/** The progress and the results of the files that the person has lately given to this spot's `<DropZone>`. */
export function Uploads({ place, transactionId, className = "" }: Spot & { className?: string }): ReactNode {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const uploads = (use(UploadsContext) ?? []).filter((upload) =>
    transactionId ? upload.transactionId === transactionId : upload.place === place && !upload.transactionId,
  );
  if (uploads.length === 0) return null;
  const ids = uploads.map(({ id }) => id);
  const finished = uploads.filter(isFinished).length;
  const title = t({ de: "Hochgeladene Dateien", en: "Uploaded files" });
  return (
    <section aria-label={title} className={`my-4 ${className}`}>
      <div className="flex min-h-11 items-center justify-between gap-4">
        <p className="hint">
          {title}
          {finished < ids.length &&
            t({
              de: ` · ${finished} von ${ids.length} fertig`,
              en: ` · ${finished} of ${ids.length} finished`,
            })}
        </p>
        {finished === ids.length && (
          <RequestButton
            className="link hint min-h-11"
            request={() => post(`/api/companies/${companyId}/uploads/dismiss`, { ids })}
          >
            {t({ de: "Ausblenden", en: "Dismiss" })}
          </RequestButton>
        )}
      </div>
      <UploadLines uploads={uploads} />
    </section>
  );
}
