"use client";

import type { Upload } from "@prokura/signoff/desk";
import { type FormEvent, type ReactNode, useRef } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { RequestButton } from "@/ui/request-button";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import { useRequest } from "@/ui/use-request";

interface Props {
  api: string;
  uploads: Upload[];
  mostMegabytes: number;
}

export function Uploads({ api, uploads, mostMegabytes }: Props): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  const { busy, problems, run } = useRequest();
  const input = useRef<HTMLInputElement>(null);
  const limit = t({ de: `Höchstens ${mostMegabytes} MB.`, en: `At most ${mostMegabytes} MB.` });

  async function upload(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const [form, file] = [event.currentTarget, input.current?.files?.[0]];
    const isAdded = await run(async () => {
      if (file && file.size <= mostMegabytes * 2 ** 20)
        return send(`${api}/uploads?${new URLSearchParams({ name: file.name })}`, file);
      const message = file
        ? `${t({ de: "Die Datei ist zu groß.", en: "The file is too large." })} ${limit}`
        : t({ de: "Wählen Sie zuerst eine Datei.", en: "Choose a file first." });
      return { problems: [{ code: "file", message }] };
    });
    if (isAdded) form.reset();
  }

  return (
    <>
      <ul className="mb-3 empty:hidden">
        {uploads.map(({ id, fileName }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-4">
            <a href={`${api}/uploads/${id}`} target="_blank" rel="noreferrer" className="link">
              {fileName}
            </a>
            <RequestButton
              className="link hint min-h-9"
              label={`${t({ de: "Entfernen", en: "Remove" })}: ${fileName}`}
              request={() => send(`${api}/uploads/${id}/remove`)}
            >
              {t({ de: "Entfernen", en: "Remove" })}
            </RequestButton>
          </li>
        ))}
      </ul>
      <form onSubmit={upload} noValidate>
        <label htmlFor="upload" className="hint">
          {t({
            de: "Eine Datei, die der Gründer sofort sieht.",
            en: "A file that the founder sees at once.",
          })}{" "}
          {limit}
        </label>
        <input
          ref={input}
          id="upload"
          type="file"
          className="input mt-1 text-sm file:mr-3 file:font-medium"
        />
        <ProblemLines problems={problems} />
        <button type="submit" className="button mt-2" aria-disabled={busy}>
          {t(busy ? { de: "Wird hochgeladen …", en: "Uploading …" } : { de: "Hochladen", en: "Upload" })}
        </button>
      </form>
    </>
  );
}
