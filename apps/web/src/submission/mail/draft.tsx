import type { Localized } from "@prokura/core";
import type { Preview } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Address } from "../address";
import { Contents } from "./contents";
import { Revise } from "./revise";

/** An open point's path is the company's page on which it is mended, or empty where that is here. */
export function Draft({
  view,
  back,
  ...address
}: Address & { view: Localized<Preview>; back?: string }): ReactNode {
  const { missing, warnings, title, revision } = view;
  return (
    <>
      <ul className="mt-3 space-y-2 empty:hidden">
        {missing.map(({ code, path, message }) => (
          <li key={code + message} className="border-bad border-l-2 pl-4 font-medium text-bad">
            {path ? (
              <Link
                href={`/companies/${address.companyId}/${path}`}
                prefetch={false}
                className="link decoration-bad"
              >
                {message}
              </Link>
            ) : (
              message
            )}
          </li>
        ))}
        {warnings.map((warning) => (
          <li key={warning} className="border-warn border-l-2 pl-4">
            {warning}
          </li>
        ))}
      </ul>
      <Revise {...address} title={title} revision={revision} back={back}>
        <Contents {...address} view={view} />
      </Revise>
    </>
  );
}
