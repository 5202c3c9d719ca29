"use client";

import { useParams, useRouter } from "next/navigation";
import { type ReactNode, use, useEffect, useRef } from "react";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { UploadsContext } from "@/uploads/context";
import { isFinished, UploadLines } from "@/uploads/upload-lines";

/** Counts the files that are being read and names those that failed. The others show in the preview, which it has redrawn. */
export function Arrivals(): ReactNode {
  const [t, router] = [useText(), useRouter()];
  const { companyId } = useParams<{ companyId: string }>();
  const all = use(UploadsContext) ?? [];
  const uploads = all.filter(({ place }) => place === "invoices");
  const waiting = uploads.filter((upload) => !isFinished(upload)).length;
  const troubled = uploads.filter(({ warnings }) => warnings.length > 0);

  // A file in the chat may come here too.
  const finished =
    waiting > 0
      ? undefined
      : all
          .filter(isFinished)
          .map(({ id }) => id)
          .join();
  const drawn = useRef(finished);
  useEffect(() => {
    if (finished === undefined || finished === drawn.current) return;
    drawn.current = finished;
    router.refresh();
  }, [finished, router]);

  const ids = uploads.filter(isFinished).map(({ id }) => id);
  return (
    <>
      <p role="status" className="hint empty:hidden">
        {waiting > 0 &&
          t({ de: `Dateien, die noch gelesen werden: ${waiting}`, en: `Files still being read: ${waiting}` })}
      </p>
      {troubled.length > 0 && (
        <div className="mt-2">
          <UploadLines uploads={troubled} />
          {waiting === 0 && (
            <RequestButton
              className="link hint min-h-11"
              request={() => post(`/api/companies/${companyId}/uploads/dismiss`, { ids })}
            >
              {t({ de: "Ausblenden", en: "Dismiss" })}
            </RequestButton>
          )}
        </div>
      )}
    </>
  );
}
