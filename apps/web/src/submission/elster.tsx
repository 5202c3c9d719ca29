import type { AnswerSection, Localized, Text } from "@prokura/core";
import type { ElsterCheck, FilingStepId, FilingView } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Enclosures } from "./filing/handover";

interface Answered {
  sections: Localized<AnswerSection>[];
  /** With it, each answer that is named is a link. */
  changeUrl?(path: string): string;
}

/** On the preview: whether the answers will go through ELSTER and, if not, why. */
export async function ElsterVerdict({
  check,
  ...answered
}: Answered & { check: Localized<ElsterCheck> }): Promise<ReactNode> {
  const t = await translator();
  const { passed, text, errors, unplaced } = check;
  const tone = passed ? "border-good" : errors.length > 0 ? "border-bad" : "border-warn";
  return (
    <section className={`card mt-8 border-l-4 ${tone}`}>
      <h2 className="font-semibold text-lg">
        {t(
          passed
            ? { de: "Bereit zum Senden über ELSTER", en: "Ready to send through ELSTER" }
            : { de: "So geht es nicht über ELSTER", en: "As it stands, this will not go through ELSTER" },
        )}
      </h2>
      <p className="mt-2">{text}</p>
      <ElsterErrors errors={errors} {...answered} />
      <Unplaced paths={unplaced} {...answered} />
      {!passed && (
        <p className="hint mt-2">
          {t({
            de: "Abschließen können Sie trotzdem. Am Ende der Seite steht, wie die Angaben dann zum Amt kommen.",
            en: "You can still finish. The end of this page says how the answers then reach the office.",
          })}
        </p>
      )}
    </section>
  );
}

export function ElsterErrors({
  errors,
  sections,
  changeUrl,
}: Answered & Pick<ElsterCheck, "errors">): ReactNode {
  const rows = sections.flatMap(({ title, entries }) =>
    entries.flatMap((entry) =>
      entry.rows.map(({ path, label }) => [path, `${label} (${entry.title ?? title})`] as const),
    ),
  );
  const names = new Map(rows);
  return (
    <ul className="mt-2 space-y-2 text-bad empty:hidden">
      {errors.map(({ path, message }, index) => (
        <li key={index}>
          {path && (
            <span className="block font-medium">
              <AnswerLink url={changeUrl?.(path)}>{names.get(path)}</AnswerLink>
            </span>
          )}
          <span lang="de">{message}</span>
        </li>
      ))}
    </ul>
  );
}

/** A line for each section, since a whole section is often concerned. */
function Unplaced({ paths, sections, changeUrl }: Answered & { paths: string[] }): ReactNode {
  return (
    <ul className="mt-2 list-disc space-y-1 pl-5 marker:text-edge empty:hidden">
      {sections.map(({ title, entries }) => {
        const rows = entries.flatMap((entry) => entry.rows).filter(({ path }) => paths.includes(path));
        return (
          rows[0] && (
            <li key={title}>
              <AnswerLink url={changeUrl?.(rows[0].path)}>{title}</AnswerLink>:{" "}
              {[...new Set(rows.map(({ label }) => label))].join(", ")}
            </li>
          )
        );
      })}
    </ul>
  );
}

function AnswerLink({ url, children }: { url?: string; children: ReactNode }): ReactNode {
  if (!url) return children;
  return (
    <Link href={url} prefetch={false} className="link">
      {children}
    </Link>
  );
}

const waysOn: { id: FilingStepId; title: Text }[] = [
  { id: "filing.send_again", title: { de: "Noch einmal versuchen?", en: "Try again?" } },
  { id: "filing.reopen", title: { de: "Angaben ändern", en: "Change the answers" } },
  { id: "filing.record", title: { de: "Sind die Angaben angekommen?", en: "Did it arrive?" } },
];

/** The step that a receipt puts first after ELSTER has not confirmed it. */
export function dueAfterTrouble({
  trouble,
  steps,
}: Localized<FilingView>): (typeof waysOn)[number] | undefined {
  return trouble && waysOn.find(({ id }) => steps.some((step) => step.id === id));
}

export async function EnclosuresToFollow({ enclosures }: { enclosures: string[] }): Promise<ReactNode> {
  const t = await translator();
  if (enclosures.length === 0) return null;
  return (
    <>
      <Enclosures enclosures={enclosures} />
      <p className="mt-2 font-medium">
        {t({
          de: "Reichen Sie sie dem Finanzamt selbst nach, in Mein ELSTER oder per Post, und nennen Sie das Transferticket.",
          en: "Send them to the tax office yourself, in Mein ELSTER or by post, and quote the Transferticket.",
        })}
      </p>
    </>
  );
}
