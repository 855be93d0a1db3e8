import { act } from "../api/action.ts";
import { ApiError } from "../api/api.ts";
import { confirmed } from "../lib/confirm.ts";
import { find } from "../lib/dom.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import "#messages/refusal";

/** Runs a control's work, and leaves the reason for a refusal in the alert of its card. */
export function attempt(control: HTMLElement, work: () => Promise<void>): Promise<void> {
  const notice = find("[role=alert]", control.closest(".stack") ?? document);
  notice.replaceChildren();
  return act(
    control,
    () => work().catch(reword),
    (reason) => notice.replaceChildren(reason),
  );
}

/** The words for refusals that only these pages meet are kept out of the group that every page loads. */
function reword(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const key = [`refusal.${error.code}-${error.reason}`, `refusal.${error.code}`].find(hasMessage);
  throw key ? new ApiError(error.status, "reworded", t(key)) : error;
}

export function wireButton(button: HTMLElement, work: () => Promise<void>): void {
  button.addEventListener("click", async () => {
    if (await confirmed(button)) await attempt(button, work);
  });
}

export function wireForm(form: HTMLElement, work: () => Promise<void>): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt(find("button", form), work);
  });
}
