import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useText } from "@/ui/locale";

/** Takes the files that are dropped anywhere on its side of the workspace, and covers that side while some hover there. */
export function DropTarget({ onFiles }: { onFiles(files: File[]): void }): ReactNode {
  const t = useText();
  const anchor = useRef<HTMLSpanElement>(null);
  const [covered, setCovered] = useState<HTMLElement>();
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const side = anchor.current?.closest<HTMLElement>("[data-side]");
    if (!side) return;
    const listening = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      side.addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && handle(event), {
        signal: listening.signal,
      });
    on("dragover", (event) => {
      event.preventDefault();
      setCovered(side);
    });
    on(
      "dragleave",
      ({ relatedTarget }) => side.contains(relatedTarget as Node | null) || setCovered(undefined),
    );
    on("drop", (event) => {
      setCovered(undefined);
      // Another zone on the page has taken them.
      if (event.defaultPrevented) return;
      event.preventDefault();
      take([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  return (
    <span ref={anchor} hidden>
      {covered &&
        createPortal(
          <p className="heading pointer-events-none absolute inset-2 z-20 grid place-items-center rounded-base border-2 border-ink border-dashed bg-page/90">
            {t({ de: "Zum Hochladen loslassen", en: "Drop to upload" })}
          </p>,
          covered,
        )}
    </span>
  );
}
