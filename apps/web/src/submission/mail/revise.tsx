"use client";

import type { Localized } from "@prokura/core";
import type { Preview } from "@prokura/signoff";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { SmallForm } from "@/form/small-form";
import type { Value } from "@/form/types";
import { discardPreview } from "@/inbox/requests";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { useAction } from "@/workspace/use-action";
import type { Address } from "../address";
import { useChoice } from "./choice";

interface Props extends Address {
  title: string;
  /** Absent where its record is gone. */
  revision?: Localized<NonNullable<Preview["revision"]>>;
  /** Where discarding leads, if this is the page's only mail. */
  back?: string;
  /** The mail as it stands. */
  children?: ReactNode;
}

/** A draft, or in its place the form that changes it. */
export function Revise({ companyId, submissionId: id, title, revision, back, children }: Props): ReactNode {
  const [t, run, router] = [useText(), useAction(), useRouter()];
  const { sendable, ticked, tick, editing, edit } = useChoice();
  const box = useRef<HTMLDivElement>(null);
  /** The hash that was ticked when the person saved. Their own change keeps the tick. */
  const savedAt = useRef<string>(undefined);
  const mail = sendable.find((one) => one.id === id);
  const isOpen = editing.includes(id);

  useEffect(() => {
    if (!savedAt.current || !mail || ticked.includes(mail)) return;
    if (mail.hash !== savedAt.current) tick([mail], true);
    savedAt.current = undefined;
  });

  useEffect(() => {
    if (isOpen) box.current?.querySelector("input")?.focus();
  }, [isOpen]);

  function close(): void {
    edit(id, false);
    document.getElementById(id)?.focus();
  }

  if (revision && isOpen) {
    const { action, input, fields } = revision;
    const save = async (values: Record<string, Value>): Promise<{ problems?: Problems }> => {
      // What was left as it stood goes on following the record.
      const changed = fields.filter(({ path, value }) => path in values && values[path] !== value);
      const reply = await run(action, {
        ...input,
        ...Object.fromEntries(changed.map(({ path }) => [path, values[path]])),
      });
      if (reply.problems) return reply;
      if (changed.length > 0) savedAt.current = ticked.find((one) => one.id === id)?.hash;
      close();
      return reply;
    };
    return (
      <div ref={box}>
        <SmallForm name={title} fields={fields} button={t({ de: "Übernehmen", en: "Save" })} send={save}>
          <button type="button" className="link min-h-11" onClick={close}>
            {t({ de: "Abbrechen", en: "Cancel" })}
          </button>
        </SmallForm>
      </div>
    );
  }

  const [change, discard] = [t({ de: "Ändern", en: "Change" }), t({ de: "Verwerfen", en: "Discard" })];
  const drop = async (): Promise<{ problems?: Problems }> => {
    const reply = await discardPreview(companyId, id);
    if (!reply.problems && back) router.push(back);
    else router.refresh();
    return reply;
  };
  return (
    <>
      {children}
      <div className="mt-4 flex flex-wrap items-center gap-x-6">
        {revision && (
          <button
            type="button"
            className="button"
            aria-label={`${change}: ${title}`}
            onClick={() => edit(id, true)}
          >
            {change}
          </button>
        )}
        {revision && !mail && (
          <RequestButton className="link min-h-11" request={() => run(revision.action, revision.input)}>
            {t({ de: "Erneut prüfen", en: "Check again" })}
          </RequestButton>
        )}
        <RequestButton className="link min-h-11" label={`${discard}: ${title}`} request={drop}>
          {discard}
        </RequestButton>
      </div>
    </>
  );
}
