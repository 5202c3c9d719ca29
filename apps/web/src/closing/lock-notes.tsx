import { closingPath, lockNotesOn, monthOf } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { personAt } from "@/server/page";
import { asMember } from "@/workspace/rooms";

interface Props {
  companyId: string;
  of: Parameters<typeof lockNotesOn>[1];
  id: string;
}

/** On a record's page: that its month is closed, or that it counts in a later one. */
export async function LockNotes({ companyId, of, id }: Props): Promise<ReactNode> {
  const t = await translator();
  const notes = await asMember(await personAt(companyId), (context) => lockNotesOn(context, of, [id]));
  return notes.map(({ words, day, isMoved }) => (
    <p key={words.en} className="mt-3 border-line border-l-2 pl-3 text-sm">
      {t(words)}{" "}
      {!isMoved && (
        <Link href={`/companies/${companyId}${closingPath(monthOf(day))}`} prefetch={false} className="link">
          {t({ de: "Zum Abschluss", en: "Go to closing" })}
        </Link>
      )}
    </p>
  ));
}
