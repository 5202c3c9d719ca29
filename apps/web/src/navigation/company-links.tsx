"use client";

import Link from "next/link";
import { useParams, usePathname } from "next/navigation";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useText } from "@/ui/locale";
import { type CompanyPage, companyPages, fitting } from "./company-pages";
import { useOfferedRooms } from "./offered-rooms";
import { sharedValue } from "./shared-value";

const [useInBar, setInBar] = sharedValue<string[]>();

/** Shown on a company's pages only. What the bar has no room for is in the menu. */
export function CompanyLinks({ place }: { place: "bar" | "menu" }): ReactNode {
  const { companyId } = useParams<{ companyId?: string }>();
  const offered = useOfferedRooms();
  const groups = useMemo(() => offered && companyPages(offered), [offered]);
  if (!companyId || !groups) return null;
  return place === "bar" ? <Bar groups={groups} /> : <InMenu groups={groups} />;
}

/** Links without room stay in it unseen, so that they can be measured. */
function Bar({ groups }: { groups: CompanyPage[][] }): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const inBar = useInBar() ?? [];
  useLayoutEffect(() => {
    const frame = bar.current;
    if (!frame) return;
    const links = new Map([...frame.querySelectorAll("a")].map((link) => [link.dataset.page, link]));
    const widthOf = (id: string): number => links.get(id)?.getBoundingClientRect().width ?? 0;
    const measure = (): void => setInBar(fitting(groups, widthOf, frame.clientWidth));
    const observer = new ResizeObserver(measure);
    for (const element of [frame, ...links.values()]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [groups]);

  const isShown = ({ id }: CompanyPage): boolean => inBar.includes(id);
  const [, ...parted] = groups.filter((pages) => pages.some(isShown));
  return (
    <div ref={bar} className="relative flex w-0 flex-1 max-md:hidden">
      {groups.map((pages, at) => (
        <div key={at} className={parted.includes(pages) ? "ml-2 flex border-line border-l pl-2" : "flex"}>
          {pages
            .filter(({ rank }) => rank)
            .map((page) => (
              <PageLink
                key={page.id}
                page={page}
                className={isShown(page) ? "" : "invisible absolute left-0"}
              />
            ))}
        </div>
      ))}
    </div>
  );
}

function InMenu({ groups }: { groups: CompanyPage[][] }): ReactNode {
  const inBar = useInBar() ?? [];
  return groups.map((pages, at) => (
    <div key={at} className="mb-2 border-line border-b pb-2 empty:hidden">
      {pages
        .filter(({ id }) => !inBar.includes(id))
        .map((page) => (
          <PageLink key={page.id} page={page} />
        ))}
    </div>
  ));
}

function PageLink({
  page: { id, title },
  className = "",
}: {
  page: CompanyPage;
  className?: string;
}): ReactNode {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const [, , , current = ""] = usePathname().split("/");
  return (
    <Link
      href={`/companies/${companyId}${id && `/${id}`}`}
      prefetch={false}
      data-page={id}
      aria-current={id === current ? "page" : undefined}
      className={`nav-item ${className}`}
    >
      {typeof title === "string" ? title : t(title)}
    </Link>
  );
}
