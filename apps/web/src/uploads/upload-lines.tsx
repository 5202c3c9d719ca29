import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { localPath } from "@/ui/post";
import type { ShownUploads } from "./context";

type Shown = ShownUploads[number];

export const isFinished = ({ state }: Shown): boolean => state === "read" || state === "failed";

/** The statements of an archive make one preview, which the archive's own line names. */
const hasOwnLine = ({ archiveId, kind, state }: Shown): boolean =>
  !archiveId || kind !== "statement" || state === "failed";

export function UploadLines({ uploads }: { uploads: ShownUploads }): ReactNode {
  const ids = new Set<string | null>(uploads.map(({ id }) => id));
  return (
    <ul className="divide-y divide-line rounded-base bg-card px-4">
      {uploads
        .filter(({ archiveId }) => !ids.has(archiveId))
        .map((upload) => (
          <UploadLine
            key={upload.id}
            upload={upload}
            inside={uploads.filter(({ archiveId }) => archiveId === upload.id)}
          />
        ))}
    </ul>
  );
}

function UploadLine({ upload, inside = [] }: { upload: Shown; inside?: ShownUploads }): ReactNode {
  const t = useText();
  const { name, state, percent, links, notes, warnings } = upload;
  const count = inside.length;
  const lines = inside.filter(hasOwnLine);
  const standing = {
    waiting: { de: "Wartet", en: "Waiting" },
    reading: { de: "Wird gelesen", en: "Being read" },
    read:
      count > 0
        ? { de: count > 1 ? `${count} Dateien` : "1 Datei", en: count > 1 ? `${count} files` : "1 file" }
        : { de: "Gelesen", en: "Read" },
    failed: { de: "Nicht gelesen", en: "Not read" },
  }[state];
  return (
    <li className="py-3">
      <div aria-live={upload.archiveId ? undefined : "polite"} aria-atomic="true">
        <p className="flex items-baseline justify-between gap-4">
          <span className="min-w-0 font-medium">{name}</span>{" "}
          <span className={`shrink-0 text-sm ${state === "failed" ? "text-bad" : "text-muted"}`}>
            {t(standing)}
          </span>
        </p>
        {links.map(({ label, url }) => (
          <p key={url} className="py-0.5">
            <Link href={localPath(url)} prefetch={false} className="link">
              {label}
            </Link>
          </p>
        ))}
        {notes.length > 0 && <p className="hint">{notes.join(" ")}</p>}
        {warnings.length > 0 && (
          <p className={`text-sm ${state === "failed" ? "text-bad" : "text-warn"}`}>{warnings.join(" ")}</p>
        )}
      </div>
      {state === "reading" && (
        <progress
          aria-label={name}
          max={100}
          value={percent || undefined}
          className="mt-1 block h-2 w-full"
        />
      )}
      {lines.length > 0 && (
        <ul className="mt-1 border-line border-l pl-4">
          {lines.map((file) => (
            <UploadLine key={file.id} upload={file} />
          ))}
        </ul>
      )}
    </li>
  );
}
