import type { PreviewChange } from "@prokura/books";
import { useParams, useRouter } from "next/navigation";
import { post, type Reply } from "@/ui/post";

/** On an import's page. Afterwards it goes to `next`, or is drawn again: a refusal may mean that it was out of date. */
export function useChange(): (change: PreviewChange, next?: string) => Promise<Reply<object>> {
  const router = useRouter();
  const { companyId, importId } = useParams<{ companyId: string; importId: string }>();
  return async (change, next) => {
    const reply = await post(`/api/companies/${companyId}/imports/${importId}`, change);
    if (next && !reply.problems) router.replace(next);
    else if (reply.problems?.[0]?.code !== "unreachable") router.refresh();
    return reply;
  };
}
