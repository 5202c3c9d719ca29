import type { ReactNode } from "react";
import type { Problems } from "./post";
import { localPath } from "./post";

/** `isQuiet`: a summary announces them already. */
export function ProblemLines({ problems, isQuiet }: { problems?: Problems; isQuiet?: boolean }): ReactNode {
  if (!problems?.length) return null;
  const page = problems.find(({ code }) => code === "periodClosed")?.page;
  return (
    <p role={isQuiet ? undefined : "alert"} className="mt-2 font-medium text-bad text-sm">
      {problems.map((problem) => problem.message).join(" ")}
      {page && (
        <>
          {" "}
          <a href={localPath(page.url)} className="link">
            {page.title}
          </a>
        </>
      )}
    </p>
  );
}
