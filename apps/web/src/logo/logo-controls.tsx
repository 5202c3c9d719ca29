"use client";

import type { LogoChange } from "@prokura/books";
import type { Text } from "@prokura/core";
import { useRouter } from "next/navigation";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { post, type Reply } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  api: string;
  src?: string;
  limits: { megabytes: number; megapixels: number };
  mayWrite: boolean;
}

const words = {
  saved: { de: "Das Logo ist gespeichert.", en: "The logo is saved." },
  removed: { de: "Das Logo ist entfernt.", en: "The logo is removed." },
  undone: { de: "Zurückgenommen.", en: "Undone." },
  busy: { de: "Einen Moment …", en: "One moment …" },
  none: { de: "Ohne Logo steht oben Ihr Name.", en: "Without a logo, your name heads the page." },
};

export function LogoControls({ api, src, limits: { megabytes, megapixels }, mayWrite }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const act = useAction();
  const { busy, problems, run } = useRequest();
  const [done, setDone] = useState<LogoChange & { words: Text }>();

  const change = (said: Text, request: () => Promise<Reply<LogoChange>>): Promise<boolean> =>
    run(async () => {
      const reply = await request();
      // An undo has a revision too, but is not offered for undoing.
      const revision = said === words.undone ? undefined : reply.revision;
      setDone(reply.problems ? undefined : { words: said, revision });
      if (!reply.problems) router.refresh();
      return reply;
    });

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const message = t({
      de: `Die Datei ist größer als ${megabytes} MB. Speichern Sie das Logo kleiner.`,
      en: `The file is larger than ${megabytes} MB. Save the logo smaller.`,
    });
    await change(words.saved, async () =>
      file.size > megabytes * 2 ** 20 ? { problems: [{ code: "tooLarge", message }] } : post(api, file),
    );
    // Otherwise the browser would pass over the same file, chosen again once it is mended.
    target.value = "";
  }

  return (
    <fieldset className="min-w-0">
      <legend className="font-medium">Logo</legend>
      {mayWrite && (
        <p id="logo-limits" className="hint">
          {t({
            de: `PNG oder JPEG, höchstens ${megabytes} MB und ${megapixels} Megapixel. Ausgestellte Rechnungen bleiben, wie sie sind.`,
            en: `PNG or JPEG, at most ${megabytes} MB and ${megapixels} megapixels. Issued invoices stay as they are.`,
          })}
        </p>
      )}
      {src ? (
        <img
          src={src}
          alt={t({ de: "Ihr Logo", en: "Your logo" })}
          className="mt-2 h-28 w-64 rounded border border-line bg-white object-contain p-3"
        />
      ) : (
        <p className="hint mt-2">{t(words.none)}</p>
      )}
      {mayWrite && (
        <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
          <label className="button relative cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-offset-2">
            {t(
              src
                ? { de: "Logo ersetzen", en: "Replace the logo" }
                : { de: "Logo hochladen", en: "Upload a logo" },
            )}
            <input
              type="file"
              accept="image/png,image/jpeg"
              aria-describedby="logo-limits"
              className="sr-only"
              onChange={upload}
            />
          </label>
          {src && (
            <button
              type="button"
              className="link min-h-11"
              aria-disabled={busy}
              onClick={() => change(words.removed, () => post(`${api}/remove`))}
            >
              {t({ de: "Logo entfernen", en: "Remove the logo" })}
            </button>
          )}
        </div>
      )}
      <div className="mt-2 flex min-h-6 flex-wrap items-baseline gap-x-3 text-sm">
        <p role="status">{busy ? t(words.busy) : done && t(done.words)}</p>
        {done?.revision && !busy && (
          <button
            type="button"
            className="link"
            onClick={() => change(words.undone, () => act("history.undo", { revision: done.revision }))}
          >
            {t({ de: "Rückgängig", en: "Undo" })}
          </button>
        )}
      </div>
      <ProblemLines problems={problems} />
    </fieldset>
  );
}
