import type { Handover, Localized } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Part } from "../answers";

export async function Limits({ limits }: { limits: string[] }): Promise<ReactNode> {
  const t = await translator();
  return (
    <section className="card mt-8 border-edge border-l-4">
      <h2 className="font-semibold text-lg">
        {t({
          de: "Was Prokura hier leistet und was nicht",
          en: "What Prokura does here, and what it does not",
        })}
      </h2>
      <Bullets lines={limits} />
    </section>
  );
}

export async function Enclosures({ enclosures }: { enclosures: string[] }): Promise<ReactNode> {
  const t = await translator();
  if (enclosures.length === 0) return null;
  return (
    <Part title={t({ de: "Das gehört dazu", en: "What has to go with it" })}>
      <p className="hint mt-2">
        {t({
          de: "Diese Unterlagen fügt Prokura nicht bei.",
          en: "Prokura does not attach these documents.",
        })}
      </p>
      <Bullets lines={enclosures} />
    </Part>
  );
}

function Bullets({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="mt-2 list-disc space-y-1 pl-5 marker:text-edge">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface Props {
  handover: Localized<Handover>;
  route?: string;
  /** The documents. */
  children: ReactNode;
}

/** What the preview of a registration has in place of a recipient and a letter. */
export async function HandoverPreview({ handover, route, children }: Props): Promise<ReactNode> {
  const t = await translator();
  const respelled = handover.sheet.flatMap(({ rows }) => rows).filter(({ original }) => original);
  return (
    <>
      {respelled.length > 0 && (
        <Part title={t({ de: "Geänderte Schreibweisen", en: "Changed spellings" })}>
          <p className="hint mt-2">
            {t({
              de: "Das Formular des Amts kennt nicht jedes Zeichen.",
              en: "The office's form does not take every character.",
            })}
          </p>
          <Bullets
            lines={respelled.map(({ original, value }) =>
              t({ de: `„${original}“ wird zu „${value}“`, en: `“${original}” becomes “${value}”` }),
            )}
          />
        </Part>
      )}
      <Enclosures enclosures={handover.enclosures} />
      <Part title={t({ de: "Der Weg zum Amt", en: "How it reaches the office" })}>
        <p className="mt-4 font-semibold">{handover.office}</p>
        <p className="text-muted">{route}</p>
        {children}
      </Part>
    </>
  );
}
