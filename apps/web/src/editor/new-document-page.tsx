import { clientForm, findClient } from "@prokura/books";
import { localize, orRefused, type Text } from "@prokura/core";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { mayWrite, RecordPage, records } from "@/invoice/record-page";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import type { Edited } from "./commands";
import { StartDocument } from "./start-document";

export interface NewDocumentProps {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<{ client?: string | string[] }>;
}

export async function NewDocumentPage(
  props: NewDocumentProps & { noun: Edited["noun"]; title: Text },
): Promise<ReactNode> {
  const { noun, title } = props;
  const [{ companyId }, { client }, locale] = await Promise.all([
    props.params,
    props.searchParams,
    currentLocale(),
  ]);
  const { canWrite, found } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      canWrite: mayWrite(context),
      found: typeof client === "string" ? await orRefused(() => findClient(context, client)) : undefined,
    })),
  );
  if (!canWrite) redirect(`/companies/${companyId}${records[noun].path}`);
  return (
    <RecordPage companyId={companyId} noun={noun} title={title}>
      <StartDocument
        noun={noun}
        newClient={localize(clientForm.view({}), locale)}
        suggested={found && "id" in found ? { id: found.id, name: found.name } : undefined}
      />
    </RecordPage>
  );
}
