import type { Handover, Localized } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  files: string;
  upload: Localized<NonNullable<Handover["upload"]>>;
}

export async function Upload({ files, upload }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <ol className="mt-4 list-decimal space-y-2 pl-6">
        {upload.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <a href={`${files}/documents/${upload.document}`} download className="button-primary mt-6">
        {t({ de: "Datei herunterladen (XML)", en: "Download the file (XML)" })}
      </a>
    </>
  );
}
