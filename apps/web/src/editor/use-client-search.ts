import { useParams } from "next/navigation";
import { useEffect, useState } from "react";
import { type Problems, post } from "@/ui/post";

export interface FoundClient {
  number: number;
  name: string;
  city?: string;
}

interface Found {
  /** What these are the hits for. */
  search?: string;
  clients: FoundClient[];
  problems?: Problems;
}

const pauseMs = 150;

/** The best hits for `search`, the first clients by name for an empty one, and nothing new while it is undefined. */
export function useClientSearch(search: string | undefined): Found {
  const { companyId } = useParams<{ companyId: string }>();
  const [found, setFound] = useState<Found>({ clients: [] });
  useEffect(() => {
    if (search === undefined) return;
    let isWanted = true;
    const pause = setTimeout(
      async () => {
        const { data, problems } = await post<{ data: Pick<Found, "clients"> }>(
          `/api/companies/${companyId}/actions/client.list`,
          { input: { search } },
        );
        if (isWanted) setFound({ search, clients: data?.clients ?? [], problems });
      },
      search ? pauseMs : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(pause);
    };
  }, [companyId, search]);
  return found;
}
