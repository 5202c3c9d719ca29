import { acceptInvitation, viewSubmission } from "@prokura/signoff";
import type { Cast } from "./cast";
import { accepted, type Stage } from "./stage";

/** The freelancer's details, and the advisor's access by invitation. */
export async function fillAccounts(stage: Stage, { owner, freelancer, advisor }: Cast): Promise<void> {
  await stage.act(freelancer.company, "company.update", {
    name: "Muster Übersetzungen Farid Mustermann",
    legalForm: "freelancer",
    street: "Beispielweg 7",
    postcode: "04109",
    city: "Leipzig",
    email: freelancer.email,
  });
  for (const { company } of [owner, freelancer]) {
    const id = await stage.submit(company, "member.prepare_invite", {
      email: advisor.email,
      role: "advisor",
    });
    const receipt = await viewSubmission(stage.platform, company, id);
    const token = (receipt.stage === "submitted" && receipt.guest?.url?.split("/").at(-1)) || "";
    accepted(
      "invitation",
      await acceptInvitation(stage.platform, { userId: advisor.userId, via: "form" }, token),
    );
  }
}
