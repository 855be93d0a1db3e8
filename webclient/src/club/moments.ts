import { findAll } from "../lib/dom.ts";
import { language, t } from "../lib/i18n.ts";
import "#messages/language";

/** Rewrites each <time> in the reader's zone. The date is worded as the server does, since browsers lack Khmer months. */
export function showMoments(): void {
  for (const time of findAll<HTMLTimeElement>("time[datetime]")) {
    const at = new Date(time.dateTime);
    const month = t(`language.month-${String(at.getMonth() + 1).padStart(2, "0")}`);
    const date = t("language.date", { day: at.getDate(), month, year: at.getFullYear() });
    const locale = navigator.language.startsWith(language) ? navigator.language : language;
    time.textContent = `${date}, ${at.toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit", timeZoneName: "short" })}`;
  }
}
