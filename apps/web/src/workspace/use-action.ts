import { useParams, useRouter } from "next/navigation";
import { post, type Reply } from "@/ui/post";

export type RunAction = (action: string, input: unknown, seen?: number) => Promise<Reply<object>>;

/** For the controls of a pane. It redraws by itself, since the live stream may be between connections. */
export function useAction(): RunAction {
  const router = useRouter();
  const { companyId } = useParams<{ companyId: string }>();
  return async (action, input, seen) => {
    const reply = await post(`/api/companies/${companyId}/actions/${action}`, {
      input,
      seen,
    });
    if (!reply.problems) router.refresh();
    return reply;
  };
}
