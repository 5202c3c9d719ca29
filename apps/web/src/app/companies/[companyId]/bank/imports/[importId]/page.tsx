import {
  importLabels,
  importRowFilter,
  isWorking,
  needsMapping,
  readImportRows,
  reviewAbout,
  viewImport,
  viewListWords,
  viewMapping,
} from "@prokura/books";
import { localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { mayWrite } from "@/clients/access";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { AccountCard } from "@/statements/account-card";
import { ChangeButton, Renew } from "@/statements/buttons";
import { ImportFiles } from "@/statements/files";
import { KeepCurrent } from "@/statements/keep-current";
import { MappingForm } from "@/statements/mapping-form";
import { NextSteps } from "@/statements/next-steps";
import { ImportRows } from "@/statements/rows";
import { ImportStanding } from "@/statements/standing";
import { statementsTitle } from "@/statements/words";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; importId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export const generateMetadata = titled(importLabels.file);

export default async function ImportPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, importId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const filter = importRowFilter.parse(query);
  const { isBookkeeper, view, review, page, file, words } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const view = await viewImport(context, importId);
      const hasRows = view.status !== "mapping" && !isWorking(view);
      const page = hasRows && (await readImportRows(context, importId, filter));
      const file = view.files.find(needsMapping) ?? view.files.find(({ id }) => id === query.map);
      const words = file && (await viewListWords(context, file));
      return {
        isBookkeeper: mayWrite(context),
        view,
        page,
        file,
        words,
        review: await reviewAbout(context, view),
      };
    }),
  );
  const bank = toBank(companyId).href;
  const [list, path] = [`${bank}/imports`, `${bank}/imports/${importId}`];
  const mayChange = isBookkeeper && (view.status === "waiting" || view.status === "mapping");
  const unmapped = view.files.find(needsMapping);
  const mapping = mayChange && file && viewMapping(file);
  const isAlone = view.files.length === 1;

  return (
    <RoomPage companyId={companyId} room="bank" title={importLabels.file} isWide>
      <Heading back={{ href: list, label: statementsTitle }} title={view.name} />
      <KeepCurrent isWorking={isWorking(view)} />
      {isBookkeeper && view.needsRenewal && <Renew key={view.version} />}
      <ImportStanding view={view} />
      {mapping ? (
        <MappingForm
          key={`${mapping.fileId} ${view.version}`}
          view={localize(mapping, locale)}
          list={words && localize(words, locale)}
          next={query.map ? path : undefined}
        >
          {unmapped ? (
            <ChangeButton
              change={{ do: "leaveOut", fileId: mapping.fileId }}
              next={isAlone ? list : undefined}
            >
              {t(
                isAlone
                  ? { de: "Verwerfen", en: "Discard" }
                  : { de: "Diese Datei weglassen", en: "Leave this file out" },
              )}
            </ChangeButton>
          ) : (
            <Link href={path} prefetch={false} className="link">
              {t({ de: "Abbrechen", en: "Cancel" })}
            </Link>
          )}
        </MappingForm>
      ) : (
        <>
          {page && view.status !== "removed" && view.warnings.length > 0 && (
            <ul className="mt-4 space-y-2 rounded-base bg-tint p-4">
              {view.warnings.map((warning, at) => (
                <li key={at}>{t(warning)}</li>
              ))}
            </ul>
          )}
          {page &&
            view.accounts.map((account) => (
              <AccountCard key={account.accountKey} account={account} mayChoose={mayChange} />
            ))}
          {isBookkeeper && <NextSteps {...{ companyId, view, review }} />}
          {page && <ImportRows {...{ bank, view, filter, ...page }} />}
          <ImportFiles companyId={companyId} view={view} mayMap={mayChange} />
        </>
      )}
    </RoomPage>
  );
}
