import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import type { Sending } from "./use-sending";

export function SendingLines({ sending, send, clear }: Sending): ReactNode {
  const t = useText();
  const refused = sending.filter(({ problem }) => problem);
  const [next, ...later] = sending.filter(({ problem }) => !problem);
  if (sending.length === 0) return null;
  const more =
    later.length > 0 ? t({ de: `, danach ${later.length} weitere`, en: `, then ${later.length} more` }) : "";
  return (
    <div className="my-3 space-y-2">
      {refused.map(({ key, file, problem }) => (
        <p key={key} role="alert" className="text-bad text-sm">
          <span className="font-medium">
            {t({ de: `${file.name} wurde nicht hochgeladen.`, en: `${file.name} was not uploaded.` })}
          </span>{" "}
          {problem}
        </p>
      ))}
      {refused.length > 0 && (
        <p className="flex gap-4">
          <button
            type="button"
            className="link hint min-h-11"
            onClick={() => {
              clear();
              send(refused.map(({ file }) => file));
            }}
          >
            {t({ de: "Erneut versuchen", en: "Try again" })}
          </button>
          <button type="button" className="link hint min-h-11" onClick={clear}>
            {t({ de: "Ausblenden", en: "Dismiss" })}
          </button>
        </p>
      )}
      {next && (
        <p className="hint animate-pulse">
          {t({
            de: `${next.file.name} wird hochgeladen${more} …`,
            en: `Uploading ${next.file.name}${more} …`,
          })}
        </p>
      )}
    </div>
  );
}
