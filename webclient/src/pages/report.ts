import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import { find, findAll, icon } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import { subjectOf } from "../moderation/subject.ts";
import "#messages/report";

for (const item of findAll("[data-target]")) {
  const button = find<HTMLButtonElement>("button", item);
  onPress(button, async () => {
    await api("POST", "/reports", { body: subjectOf(item) });
    button.replaceChildren(icon("check"), t("report.sent"));
    button.disabled = true;
    toast(t("report.thanks"));
  });
}
