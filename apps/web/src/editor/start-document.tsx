"use client";

import type { ReactNode } from "react";
import type { ShownField } from "@/form/types";
import { useCall } from "@/invoice/action/use-call";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { ClientPicker } from "./client-picker";
import type { Edited } from "./commands";

interface Props {
  noun: Edited["noun"];
  newClient: ShownField[];
  /** The client from whose page the person has come. */
  suggested?: { id: string; name: string };
}

/** A document needs its client, so choosing one is what makes it. */
export function StartDocument({ noun, newClient, suggested }: Props): ReactNode {
  const t = useText();
  const run = useCall();
  const start = (client: string): ReturnType<typeof run> =>
    run({ action: `${noun}.create`, input: { client, lines: [{}] }, opens: true });
  return (
    <div className="mt-6 max-w-lg">
      {suggested && (
        <div className="mb-6">
          <RequestButton className="button-primary" request={() => start(suggested.id)}>
            {t({ de: `Weiter mit ${suggested.name}`, en: `Continue with ${suggested.name}` })}
          </RequestButton>
        </div>
      )}
      <ClientPicker newClient={newClient} choose={start} autoFocus={!suggested} />
      <p className="hint mt-2">
        {t({
          de: "Wählen Sie einen Kunden, oder tippen Sie den Namen eines neuen. Danach geht es zu den Positionen.",
          en: "Choose a client, or type the name of a new one. The lines come next.",
        })}
      </p>
    </div>
  );
}
