import type { Drop } from "@prokura/books";
import { maxUploadBytes, tooLarge } from "@prokura/books/reading/limits";
import { useParams } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";

export type Target = Omit<Drop, "name">;

export interface Sending {
  /** The files that the server does not have: those on their way, and those that it did not take. */
  sending: { key: number; file: File; problem?: string }[];
  send(files: File[]): void;
  /** Forgets those that were not taken. */
  clear(): void;
}

const unreadable = {
  de: "Die Datei lässt sich nicht öffnen. Ist es ein Ordner, wählen Sie die Dateien darin, oder packen Sie ihn als ZIP.",
  en: "The file cannot be opened. If it is a folder, choose the files in it, or pack it as a ZIP.",
};

/** Sends files one after another, so that they keep their order and leave the page its connections. */
export function useSending(target: Target): Sending {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const [sending, setSending] = useState<Sending["sending"]>([]);
  const line = useRef({ count: 0, last: Promise.resolve() });

  const isBusy = sending.some(({ problem }) => !problem);
  useEffect(() => {
    if (!isBusy) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isBusy]);

  async function problemSending(file: File): Promise<string | undefined> {
    if (file.size > maxUploadBytes) return t(tooLarge);
    if (
      !(await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => undefined))
    )
      return t(unreadable);
    const query = new URLSearchParams({ name: file.name });
    for (const [name, value] of Object.entries(target))
      if (value !== undefined) query.set(name, String(value));
    const { problems } = await post(`/api/companies/${companyId}/uploads?${query}`, file);
    return problems?.map(({ message }) => message).join(" ");
  }

  return {
    sending,
    send(files) {
      for (const file of files) {
        const key = line.current.count++;
        setSending((all) => [...all, { key, file }]);
        line.current.last = line.current.last.then(async () => {
          const problem = await problemSending(file);
          setSending((all) =>
            all.flatMap((one) => (one.key !== key ? one : problem ? { ...one, problem } : [])),
          );
        });
      }
    },
    clear: () => setSending((all) => all.filter(({ problem }) => !problem)),
  };
}
