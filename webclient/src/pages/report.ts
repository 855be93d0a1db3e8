import { onPress } from "../action.ts";
import { api } from "../api.ts";
import { find, findAll, icon } from "../dom.ts";
import { t } from "../i18n.ts";
import { subjectOf } from "../subject.ts";
import { toast } from "../toast.ts";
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
