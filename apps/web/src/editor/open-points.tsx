import type { Gap } from "@prokura/books/paper";
import type { Text } from "@prokura/core/pure";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import type { Draft } from "./use-draft";

export const openPointsId = "open-points";

type Point = Pick<Gap, "at" | "field"> & { message: string };

interface Props {
  draft: Draft;
  /** The person has tried to go on, so what is missing is now an error. */
  isPressed: boolean;
  goTo(path: string): void;
}

const places: Record<Gap["at"], Text> = {
  terms: { de: "Hier", en: "Here" },
  client: { de: "Beim Kunden", en: "In the client's details" },
  company: { de: "In den Unternehmensdaten", en: "In the company details" },
  settings: { de: "In den Rechnungseinstellungen", en: "In the invoice settings" },
};

/** What is missing or was refused, by where it is mended, and then what is only worth knowing. */
export function OpenPoints({ draft: { gaps, state, fields }, isPressed, goTo }: Props): ReactNode {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const { noun, id, sources } = state.view;
  const pages = {
    client: `/clients/${sources.client.id}?view=edit`,
    company: `/settings?${noun}=${id}`,
    settings: `/invoices/settings?${noun}=${id}`,
  };
  const refused = Object.entries(isPressed ? state.edits : {}).flatMap(([field, { problems = [] }]) =>
    problems.map(({ message }) => ({
      at: "terms" as const,
      field,
      message: `${fields.get(field)?.label}: ${message}`,
    })),
  );
  const points: Point[] = [...refused, ...gaps.missing];

  const point = ({ at, field, message }: Point): ReactNode => (
    <li key={field + message} className="py-1">
      {at === "terms" ? (
        <button type="button" className="link text-left" onClick={() => goTo(field)}>
          {message}
        </button>
      ) : (
        <Link href={`/companies/${companyId}${pages[at]}#${field}`} prefetch={false} className="link">
          {message}
        </Link>
      )}
    </li>
  );
  const title =
    noun === "offer"
      ? { de: "Vor dem Senden fehlt noch", en: "Still needed before you send it" }
      : { de: "Vor dem Ausstellen fehlt noch", en: "Still needed before you issue it" };

  return (
    <>
      {points.length > 0 && (
        <section
          id={openPointsId}
          tabIndex={-1}
          aria-label={t(title)}
          className={`mt-6 rounded-base p-4 ${isPressed ? "border-2 border-bad" : "border border-edge"}`}
        >
          <h3 className="font-semibold">{t(title)}</h3>
          {Object.entries(places).map(([at, place]) => {
            const there = points.filter((one) => one.at === at);
            return (
              there.length > 0 && (
                <div key={at} className="mt-2 text-sm">
                  {at !== "terms" && <p className="text-muted">{t(place)}</p>}
                  <ul>{there.map(point)}</ul>
                </div>
              )
            );
          })}
        </section>
      )}
      {gaps.warnings.length > 0 && (
        <div className="mt-6 border-warn border-l-2 pl-3 text-sm">
          <p className="font-semibold text-warn">{t({ de: "Hinweis", en: "Note" })}</p>
          <ul>{gaps.warnings.map(point)}</ul>
        </div>
      )}
    </>
  );
}
